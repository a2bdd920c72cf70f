"""Folders that are full, read-only or out of reach, met by the real command."""

import os
import shutil
import subprocess
import sys

import pytest

BARE = ("--no-voice", "--no-slides")


@pytest.fixture
def unprivileged():
    """A launcher under which permissions bind root too."""
    if os.geteuid():
        return ()
    launcher = ("setpriv", "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all")
    if not shutil.which("setpriv") or subprocess.run([*launcher, "true"]).returncode:
        pytest.skip("root cannot give up its privileges here")
    return launcher


def advice(said):
    assert "Traceback" not in said
    return said.splitlines()[-1]


@pytest.mark.parametrize(
    ("command", "cache", "place", "way_out"),
    [
        ("render", "empty", "the cache", "LSQ_VIDEO_CACHE"),
        ("render", "cache", "the output folder out", "-o"),
        ("check", "cache", "the output folder out", "-o"),
    ],
)
def test_the_place_that_has_no_room_is_named(product, command, cache, place, way_out):
    small_files = ("sh", "-c", 'ulimit -f 4; exec "$@"', "sh")
    said = product.render(*BARE, "-o", "out", command=command, cache=cache, launcher=small_files, status=1)
    assert advice(said).startswith(f"lsq-video: {place}") and "has no room" in said
    assert way_out in advice(said).partition("Free some space")[2]
    assert product.files("out") == {}


@pytest.mark.parametrize(
    ("command", "locked", "status", "way_out"),
    [
        ("render", "cache/lsq-renders/scratch", 1, "set LSQ_VIDEO_CACHE to another folder"),
        ("render", "first", 2, "choose another folder with -o"),
        ("render", "first/stills", 2, "choose another folder with -o"),
        ("check", "first/.lsq-video", 2, "choose another folder with -o"),
    ],
)
def test_a_read_only_folder_is_named_and_the_film_is_untouched(product, unprivileged, command, locked, status, way_out):
    before = product.files("first")
    (product.folder / locked).chmod(0o555)
    said = product.render(*BARE, "--x-label", "t", "-o", "first", command=command, launcher=unprivileged, status=status)
    assert advice(said).endswith(f"Make it writable, or {way_out}.")
    assert product.files("first") == before


def test_a_cache_that_cannot_be_cleared_is_not_said_to_be(product, unprivileged):
    (product.folder / "cache/lsq-renders/entries").chmod(0o555)
    done = subprocess.run(
        [*unprivileged, sys.executable, "-m", "lsq_video", "clear-cache"],
        env=os.environ | {"LSQ_VIDEO_CACHE": str(product.folder / "cache")},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout) == (1, "")
    assert "cannot be deleted" in advice(done.stderr)


def test_an_unreadable_home_and_a_long_tmpdir_make_no_difference(product, unprivileged, tmp_path):
    home, temporary = tmp_path / "home", tmp_path / ("long" * 50)
    home.mkdir(0o000)
    temporary.mkdir()
    variables = {"HOME": str(home), "TMPDIR": str(temporary)}
    product.render(*BARE, "-o", "out", cache="empty", launcher=unprivileged, variables=variables)
    home.chmod(0o700)
    assert product.files("out") == product.files("first")
    assert list(temporary.iterdir()) == []


def test_a_current_folder_that_is_gone_is_named(product):
    in_a_deleted_folder = ("sh", "-c", 'mkdir gone; cd gone; rmdir ../gone; exec "$@"', "sh")
    assert "the current folder" in advice(product.render(*BARE, launcher=in_a_deleted_folder, status=2))
