"""Serving the preview or the desk to this computer alone."""

import contextlib
import errno
import socket
import threading
from collections.abc import Iterator
from typing import Any
from wsgiref.types import WSGIApplication

from werkzeug import Request
from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from generator.problems import Place, mistake

LOOPBACK = "127.0.0.1"
_OWN_NAMES = (LOOPBACK, "localhost")


def local_server(app: WSGIApplication, port: int, remedy: str = "") -> BaseWSGIServer:
    """Listening, but not yet answering. `remedy` is for a port that cannot be had."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        in_use = error.errno == errno.EADDRINUSE
        message = f"port {port} is already in use" if in_use else f"cannot use port {port}: {error.strerror}"
        raise mistake(message, remedy, Place("--port"), code="system") from None
    # Left to make its own socket, the server would ask the network for this computer's name.
    with listener:
        port = listener.getsockname()[1]
        return make_server(LOOPBACK, port, app, threaded=True, request_handler=_Handler, fd=listener.fileno())


def address_of(server: BaseWSGIServer) -> str:
    return f"http://{LOOPBACK}:{server.port}/"


def is_for_us(request: Request) -> bool:
    """A stranger's domain can be pointed at 127.0.0.1, but its requests still carry its own name."""
    return request.headers.get("Host", "").partition(":")[0].lower() in _OWN_NAMES


@contextlib.contextmanager
def in_background(server: BaseWSGIServer) -> Iterator[None]:
    threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    try:
        yield
    finally:
        server.shutdown()


class _Handler(WSGIRequestHandler):
    disable_nagle_algorithm = True  # or a small answer waits 40 ms for its header to be acknowledged
    timeout = 60  # seconds of silence from a browser

    def log(self, type: str, message: str, *args: Any) -> None:
        """The terminal is kept for faults, and for mistakes in the content."""
