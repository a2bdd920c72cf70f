"""A new user's voiced render, watched from outside, since libraries in C can do what Python never sees."""

import json

import pytest

from lsq_video.voice.piper_models import find_model

VOICE = "en_US-ljspeech-medium"
OURS = (".cache/lsq-video/", ".cache/huggingface/hub/")
FONT_INDEX = ".cache/fontconfig/"  # any program that lists fonts writes it, where the system's is out of date


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_voiced_render_opens_no_connection_and_leaves_only_its_cache(user, hub, working, tmp_path, language):
    trace = tmp_path / "trace"
    # With no network in the namespace, a fault shows in the trace and sends nothing.
    watched = working(
        *("unshare", "--map-root-user", "--net"),
        *("strace", "--follow-forks", "--seccomp-bpf", "--trace=socket,execve", f"--output={trace}"),
    )
    if language == "en":
        model = find_model(VOICE)
        hub.files = {path.name: path.read_bytes() for path in (model.settings, model.weights)}
        user.find(VOICE)

    options = ("--lang", language, "--chapters", "three_points", "-q", "l", "-j", "1", "-o", "out")
    user.python("-m", "lsq_video", "render", *options, under=watched)

    assert json.loads((tmp_path / "out/manifest.json").read_text(encoding="utf-8"))["voiced"]
    calls = trace.read_text(encoding="utf-8", errors="replace").splitlines()
    assert any("multiprocessing" in call for call in calls), "the workers were not traced"
    assert [call for call in calls if "AF_INET" in call] == []
    left = [path.relative_to(user.home).as_posix() for path in user.home.rglob("*") if path.is_file()]
    assert left
    assert [path for path in left if not path.startswith((*OURS, FONT_INDEX))] == []
