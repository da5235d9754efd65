"""Gives a browser the page and the files of a position, with no site behind them."""

import threading
from functools import cache
from http.server import BaseHTTPRequestHandler
from urllib.parse import urlsplit

from kibitz import table
from kibitz.table import pictures
from kibitz.table.assets import CSP, asset
from tests.publish.host import Host


class Files(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        path = urlsplit(self.path).path
        if path == "/t/shown":
            self.answer(self.server.page, "text/html", {"Content-Security-Policy": CSP})
        elif found := asset(path.removeprefix("/table/")) or self.picture(path.rpartition("/")[2]):
            self.answer(found[0], found[1], {"Cache-Control": "max-age=3600"})
        else:
            self.send_error(404)

    def picture(self, name):
        return pictures.file(pictures.uploads(self.server.rows), name)

    def answer(self, body, type, headers):
        self.send_response(200)
        for name, value in {"Content-Type": type, "Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@cache
def _host():
    host = Host(("127.0.0.1", 0), Files)
    threading.Thread(target=host.serve_forever, daemon=True).start()
    return host


def address_of(match, seat, lang, sitting):
    """Where this page is, until the next is asked for."""
    host = _host()
    host.page, host.rows = table.page(match, seat, lang, sitting).encode(), match.content.rows
    return f"{host.address}/t/shown"
