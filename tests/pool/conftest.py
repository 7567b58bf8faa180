import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import NamedTuple

import pytest

from hpdeck.cards.importers import client, download


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a data folder of its own, and no way to the real sources."""
    monkeypatch.setenv("HPDECK_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("no_proxy", "*")
    for game in download.ADDRESSES:
        monkeypatch.setitem(download.ADDRESSES, game, "unset:")
    return tmp_path / "home"


@pytest.fixture
def saved(tmp_path):
    """Write card data to a file: bytes as they are, anything else as JSON."""

    def save(content, name="cards.json"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return path

    return save


@pytest.fixture
def waits(monkeypatch):
    """The pauses that the client asked for, which are not sat through."""
    asked = []
    monkeypatch.setattr(client, "sleep", asked.append)
    return asked


class Reply(NamedTuple):
    body: object = b""
    status: int = 200
    headers: tuple = ()
    promised: int | None = None
    """A Content-Length other than the body's; 0 sends none."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = (self.path, json.loads(sent) if sent else None)
        self.server.requests.append(request)
        reply = self.server.script.pop(0) if self.server.script else self.server.answer(*request)
        if reply is None:  # say nothing until the client hangs up
            self.rfile.read()
            return
        body = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        self.send_response(reply.status)
        for name, value in reply.headers:
            self.send_header(name, value)
        if reply.promised != 0:
            self.send_header("Content-Length", str(reply.promised or len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self):
        self.do_GET()

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(waits):
    """A loopback server that gives the replies in `script` first, then whatever `answer(path, body)` returns."""
    with HTTPServer(("127.0.0.1", 0), Handler) as running:
        running.url = f"http://127.0.0.1:{running.server_port}"
        running.requests, running.script = [], []
        running.answer = lambda path, body: Reply(status=404)
        thread = threading.Thread(target=running.serve_forever, kwargs={"poll_interval": 0.005})
        thread.start()
        yield running
        running.shutdown()
        thread.join()
