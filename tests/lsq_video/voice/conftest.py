"""A pretend hub on this machine, and a new user whose environment names no other."""

import hashlib
import os
import subprocess
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

# This import also turns telemetry off before any test imports an engine by itself.
from lsq_video.voice.piper_models import REVISION

ROOT = Path(__file__).parents[3]
FIND = """
import sys
from lsq_video.voice import VoiceUnavailable, piper_models
piper_models.PATIENCE_SECONDS = int(sys.argv[2])
try:
    print(piper_models.find_model(sys.argv[1]).weights.read_text(errors="replace")[:20])
except VoiceUnavailable as error:
    print(error)
"""


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append((self.path, self.headers))
        content = self.server.files.get(self.path.rpartition("/")[2])
        if self.server.redirect:
            self.send_response(302)
            self.send_header("Location", self.server.redirect)
        else:
            self.send_response(404 if content is None else self.server.status)
        content = content or b""
        self.send_header("X-Repo-Commit", REVISION)
        self.send_header("X-Xet-Hash", "0" * 64)  # invites the client's other way to download
        self.send_header("X-Xet-Refresh-Route", f"{self.server.url}/xet")
        self.send_header("ETag", hashlib.sha256(content).hexdigest())
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return content

    def do_GET(self):
        with suppress(ConnectionError):
            self.wfile.write(self.do_HEAD()[: self.server.breaks_after])

    def log_message(self, *_):
        pass


@pytest.fixture
def serve():
    servers = []

    def start(handler):
        servers.append(server := ThreadingHTTPServer(("127.0.0.1", 0), handler))
        server.url, server.requests = f"http://127.0.0.1:{server.server_port}", []
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def hub(serve):
    server = serve(Hub)
    server.status, server.redirect, server.breaks_after = 200, None, None
    server.files = {"de_DE-anna-low.onnx": b"weights", "de_DE-anna-low.onnx.json": b"{}"}
    return server


class User:
    def __init__(self, home, hub):
        self.home = home
        # Nothing else is inherited: CI=true, for one, would turn onnxruntime's telemetry off for us.
        self.environment = {
            "HOME": str(home),
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(ROOT),
            "HF_ENDPOINT": hub.url,
        }

    def python(self, *words, under=(), **variables):
        done = subprocess.run(
            [*under, sys.executable, "-X", "utf8", *words],
            cwd=self.home.parent,
            env=self.environment | variables,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )
        assert done.returncode == 0, done.stderr
        return done

    def find(self, name="de_DE-anna-low", patience=300, **how):
        """The start of the model's weights, or the reason why there are none."""
        return self.python("-c", FIND, name, str(patience), **how).stdout.strip()


@pytest.fixture
def user(tmp_path, hub):
    (tmp_path / "home").mkdir()
    return User(tmp_path / "home", hub)


@pytest.fixture(scope="session")
def working():
    """Returns a command to run others under, or skips where this system does not allow it."""

    def check(*command):
        with suppress(FileNotFoundError):
            if subprocess.run([*command, "true"], capture_output=True).returncode == 0:
                return command
        pytest.skip(f"cannot run {' '.join(command)}")

    return check
