import errno
import shutil
import signal
import threading
import uuid
from pathlib import Path

import pytest

from lsq_video.errors import InputError
from lsq_video.render.cache import checksum
from lsq_video.render.output import OUR_FOLDER, Edition, claim

FULL, DRAFT, PART = Edition(whole=True), Edition(whole=True, draft=True), Edition()
OLD = {"film.mp4": "old film", "slides/a.mp4": "old clip", "manifest.json": "old manifest"}
NEW = {"film.mp4": "new film", "chapters/b.mp4": "new chapter", "manifest.json": "new manifest"}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / 'the "film" 映像'


def publish(folder, contents, edition=FULL):
    files, told = {}, []
    for name, content in contents.items():
        source = folder.parent / uuid.uuid4().hex
        source.write_text(content)
        files[name] = source, checksum(source)
    with claim(folder, may_rename=False, tell=told.append) as output:
        output.publish(edition, files)
    return told


def held(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and OUR_FOLDER not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def test_older_files_of_ours_go_and_the_users_stay(folder):
    publish(folder, OLD | {"stills/a.png": "old still"})
    (folder / "slides/notes.txt").write_text("mine")
    publish(folder, NEW)
    assert held(folder) == NEW | {"slides/notes.txt": "mine"}
    assert not (folder / "stills").exists()


@pytest.mark.parametrize("name", ["film.mp4", "chapters"])
def test_a_strangers_file_is_never_replaced(folder, name):
    folder.mkdir()
    (folder / name).write_text("mine")
    with pytest.raises(InputError, match=f"{name}: is in the way"):
        publish(folder, NEW)
    assert held(folder) == {name: "mine"}


def test_a_file_that_the_user_edited_is_kept_aside(folder):
    publish(folder, OLD)
    (folder / "film.mp4").write_text("my cut")
    (told,) = publish(folder, NEW)
    assert held(folder) == NEW | {"film.edited-1.mp4": "my cut"}
    assert "film.edited-1.mp4" in told


@pytest.mark.parametrize(("first", "second"), [(FULL, DRAFT), (FULL, PART), (DRAFT, PART)])
def test_a_lesser_render_does_not_replace_a_full_film(folder, first, second):
    publish(folder, OLD, first)
    with pytest.raises(InputError, match="holds a full film"):
        publish(folder, NEW, second)
    assert held(folder) == OLD


@pytest.mark.parametrize(("first", "second"), [(DRAFT, DRAFT), (DRAFT, FULL), (PART, PART), (PART, DRAFT)])
def test_an_equal_or_better_render_does(folder, first, second):
    publish(folder, OLD, first)
    publish(folder, NEW, second)
    assert held(folder) == NEW


def test_a_full_disk_leaves_the_earlier_film_whole(folder, monkeypatch):
    publish(folder, OLD)

    def copy(source, target):
        Path(target).write_text("half")
        if Path(target).name == "manifest.json":
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfile", copy)
    with pytest.raises(OSError, match="No space"):
        publish(folder, NEW)
    assert held(folder) == OLD
    assert not (folder / OUR_FOLDER / "staging").exists()


def on_moving(monkeypatch, name, act):
    move = Path.replace
    monkeypatch.setattr(Path, "replace", lambda path, to: (path.name == name and act()) or move(path, to))


def test_ctrl_c_waits_until_the_files_agree(folder, monkeypatch):
    publish(folder, OLD)
    on_moving(monkeypatch, "b.mp4", lambda: signal.raise_signal(signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        publish(folder, NEW)
    assert held(folder) == NEW


def test_a_death_between_two_renames_leaves_no_manifest_and_the_next_run_mends_it(folder, monkeypatch):
    publish(folder, OLD)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        on_moving(patch, "b.mp4", exit)
        publish(folder, NEW)
    assert held(folder) == {"film.mp4": "new film", "slides/a.mp4": "old clip"}
    assert publish(folder, OLD) == []
    assert held(folder) == OLD


def test_a_second_render_goes_beside_a_default_folder_that_is_busy(folder):
    with claim(folder, may_rename=True, tell=print), claim(folder, may_rename=True, tell=print) as second:
        assert second.folder == folder.with_name(f"{folder.name}-2")


def test_a_second_render_waits_for_a_chosen_folder_that_is_busy(folder):
    waiting, entered = threading.Event(), threading.Event()

    def second():
        with claim(folder, may_rename=False, tell=lambda _: waiting.set()):
            entered.set()

    with claim(folder, may_rename=False, tell=print):
        threading.Thread(target=second, daemon=True).start()
        assert waiting.wait(30) and not entered.is_set()
    assert entered.wait(30)
