import os
import socket
import struct
from socketserver import StreamRequestHandler

import pytest

from lsq_video.voice.piper_models import REVISION

STORE = ".cache/huggingface/hub/models--rhasspy--piper-voices"
FOLDER = "de/de_DE/anna/low"


@pytest.fixture
def closed():
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{port.getsockname()[1]}"


@pytest.fixture
def mute():
    """The system accepts connections, and nobody reads them."""
    with socket.create_server(("127.0.0.1", 0)) as port:
        yield f"127.0.0.1:{port.getsockname()[1]}"


@pytest.fixture
def without_privilege(working):
    return working("unshare", "--user") if os.getuid() == 0 else ()


def test_a_voice_is_fetched_once_at_the_fixed_revision(user, hub):
    assert user.find() == "weights"
    assert {path.rpartition("/")[0] for path, _ in hub.requests} == {
        f"/rhasspy/piper-voices/resolve/{REVISION}/{FOLDER}"
    }
    hub.requests.clear()
    assert user.find() == "weights"
    assert hub.requests == []


def test_no_token_and_nothing_about_the_user_is_sent(user, hub):
    (user.home / ".cache/huggingface").mkdir(parents=True)
    (user.home / ".cache/huggingface/token").write_text("hf_private")
    (user.home / ".netrc").write_text("default login private password private")
    assert user.find(HF_HUB_DISABLE_TELEMETRY="0", AI_AGENT="private") == "weights"
    for path, headers in hub.requests:
        assert FOLDER in path
        assert "Authorization" not in headers
        assert "private" not in str(headers) and "agent/" not in str(headers)


def test_a_voice_that_an_earlier_release_took_from_main_is_used(user, hub):
    folder = user.home / STORE / "snapshots" / ("a" * 40) / FOLDER
    folder.mkdir(parents=True)
    for name in hub.files:
        (folder / name).write_text("earlier")
    (user.home / STORE / "refs").mkdir()
    (user.home / STORE / "refs/main").write_text("a" * 40)
    assert user.find() == "earlier"
    assert hub.requests == []


def test_offline_the_cause_is_given_and_nothing_is_retried(user, closed):
    said = user.find(HF_ENDPOINT=f"http://{closed}")
    assert "could not be downloaded" in said and "refused" in said and "proxy" not in said


@pytest.mark.parametrize("silent", ["hub", "file server", "proxy"])
def test_a_server_that_never_answers_is_given_up(user, hub, mute, silent):
    hub.redirect = f"http://{mute}/file"
    variables = {"hub": {"HF_ENDPOINT": f"http://{mute}"}, "proxy": {"ALL_PROXY": f"socks5://{mute}"}}
    assert "no answer in 1 s" in user.find(patience=1, **variables.get(silent, {}))


def test_a_server_in_trouble_is_asked_once(user, hub):
    hub.status = 503
    assert "HTTP 503" in user.find()
    assert len(hub.requests) == 1


def test_a_broken_download_is_not_kept(user, hub):
    hub.breaks_after = 3
    assert "could not be downloaded" in user.find()
    hub.breaks_after = None
    assert user.find() == "weights"


def test_a_socks_proxy_carries_the_download(user, hub, serve, closed):
    class Proxy(StreamRequestHandler):
        def handle(self):
            self.rfile.read(self.rfile.read(2)[1])
            self.wfile.write(b"\5\0")
            self.server.requests.append(struct.unpack("!8xH", self.rfile.read(10))[0])
            self.wfile.write(b"\5\0\0\1" + bytes(6))
            hub.finish_request(self.request, self.client_address)

    proxy = serve(Proxy)
    assert user.find(HF_ENDPOINT=f"http://{closed}", ALL_PROXY=proxy.url.replace("http", "socks5")) == "weights"
    assert {f"127.0.0.1:{port}" for port in proxy.requests} == {closed}


@pytest.mark.parametrize(("scheme", "cause"), [("socks5", "refused"), ("socks", "Unknown scheme")])
def test_a_proxy_that_does_not_work_is_named(user, closed, scheme, cause):
    said = user.find(ALL_PROXY=f"{scheme}://me:private@{closed}")
    assert cause in said and "proxy settings" in said and "private" not in said


@pytest.mark.parametrize(("name", "cause"), [("de_DE-nobody-low", "has no voice"), ("anna", "not a Piper voice")])
def test_a_wrong_name_is_not_blamed_on_the_network(user, name, cause):
    said = user.find(name)
    assert cause in said and "voice_model" in said and "network" not in said


@pytest.mark.parametrize(("place", "mode"), [(".", 0o555), (".", 0), (STORE, 0o555), (STORE, 0)])
def test_a_closed_folder_is_not_blamed_on_the_network(user, without_privilege, place, mode):
    (user.home / place).mkdir(parents=True, exist_ok=True)
    (user.home / place).chmod(mode)
    said = user.find(under=without_privilege)
    (user.home / place).chmod(0o755)
    assert "Permission denied" in said and "HF_HUB_CACHE" in said and "network" not in said


def test_a_voice_need_only_be_readable(user, without_privilege):
    user.find()
    for path in user.home.rglob("*"):
        path.chmod(0o555)
    assert user.find(under=without_privilege) == "weights"
    (user.home / STORE / "snapshots" / REVISION / FOLDER / "de_DE-anna-low.onnx").chmod(0)
    assert "Permission denied" in user.find(under=without_privilege)
