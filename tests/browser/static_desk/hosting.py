"""A static host on this computer."""

import contextlib
import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote


class PlainHost(SimpleHTTPRequestHandler):
    """It knows no type for .wasm, and answers nothing while `is_down`."""

    extensions_map = {".wasm": "application/octet-stream", ".js": "text/javascript"}  # noqa: RUF012

    def do_GET(self):
        if not self.server.is_down:
            super().do_GET()

    def log_message(self, *arguments):
        pass


@contextlib.contextmanager
def hosting(site):
    handler = functools.partial(PlainHost, directory=site.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.is_down, server.folder = False, site
        server.origin = f"http://127.0.0.1:{server.server_port}"
        server.address = f"{server.origin}/{quote(site.name)}/"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
