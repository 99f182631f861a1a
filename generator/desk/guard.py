"""Keeps other sites away from a desk that is served, since they run in the same browser."""

from flask import Flask, Response, request

from generator.publish.server import is_for_us

POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "connect-src 'self'",
    "style-src 'self'",
    "style-src-attr 'unsafe-inline'",  # the widths of a printed table's columns
    "img-src 'self' data:",
    "font-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-src 'self'",  # for printing
    "frame-ancestors 'self'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(POLICY),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask) -> None:
    app.before_request(_refuse_strangers)
    app.after_request(_add_headers)


def _refuse_strangers() -> Response | None:
    if not is_for_us(request):
        return Response("Open the desk at the address that `gen desk` printed.", 403, mimetype="text/plain")
    host = request.headers["Host"].lower()
    # GET gives only the page's own files. For all else a browser names the page that asks, port and all.
    if request.method not in ("GET", "HEAD") and request.headers.get("Origin") != f"http://{host}":
        return Response("The desk answers only its own page.", 403, mimetype="text/plain")
    return None


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
