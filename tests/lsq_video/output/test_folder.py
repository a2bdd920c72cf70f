import errno
import json
import shutil
import signal
import threading
import uuid
from functools import partial
from pathlib import Path

import pytest

from lsq_video.checksum import checksum
from lsq_video.errors import InputError, RenderError
from lsq_video.inputs.origin import Origin
from lsq_video.output import claim as claiming
from lsq_video.output.claim import claim
from lsq_video.output.ledger import Edition
from lsq_video.render.film_folder import FilmFolder

FULL, DRAFT, PART = Edition(whole=True), Edition(whole=True, draft=True), Edition()
OLD = {"film.mp4": "old film", "slides/a.mp4": "old clip", "manifest.json": "old manifest"}
NEW = {"film.mp4": "new film", "chapters/b.mp4": "new chapter", "manifest.json": "new manifest"}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / 'the "film" 映像'


def fit(*exact):
    return {"n": 3, "x": "x", "exact": list(exact), "sse": 1.5}


def film_folder(origin=None, edition=FULL, fitted=None):
    return partial(FilmFolder, origin=origin or Origin(), edition=edition, fit=fitted or fit("0", "1"))


def publish(folder, contents, edition=FULL, *, by_default=False, **whose):
    with claim(folder, film_folder(edition=edition, **whose), by_default=by_default) as output:
        files = {}
        for name, content in contents.items():
            source = output.staging / uuid.uuid4().hex
            source.write_text(content)
            files[name] = source, checksum(source)
        output.publish(files)
    return output.path


def held(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and FilmFolder.RECORDS not in path.parts)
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


def test_a_file_that_the_user_edited_is_kept_aside(folder, capsys):
    publish(folder, OLD)
    (folder / "film.mp4").write_text("my cut")
    publish(folder, NEW)
    assert held(folder) == NEW | {"film.edited-1.mp4": "my cut"}
    assert "film.edited-1.mp4" in capsys.readouterr().err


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
    with pytest.raises(RenderError, match=r"the output folder .* has no room .* -o"):
        publish(folder, NEW)
    assert held(folder) == OLD
    assert not (folder / FilmFolder.RECORDS / "staging").exists()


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
    corpse = folder.with_name("as a kill would leave it")
    with monkeypatch.context() as patch:
        on_moving(patch, "b.mp4", lambda: shutil.copytree(folder, corpse) and None)
        publish(folder, NEW)
    assert held(corpse) == {"film.mp4": "new film"}
    assert publish(corpse, OLD, by_default=True) == corpse
    assert held(corpse) == OLD


@pytest.mark.parametrize("name", ["film.mp4", "a.mp4", "b.mp4"])
def test_a_file_that_will_not_move_as_when_windows_has_it_open_undoes_the_rest(folder, monkeypatch, name):
    publish(folder, OLD)
    (folder / "manifest.json").write_text("edited")
    ledger = (folder / FilmFolder.RECORDS / "ledger.json").read_bytes()

    def refuse():
        raise PermissionError(errno.EACCES, "in use", folder / name)

    on_moving(monkeypatch, name, refuse)
    with pytest.raises(InputError, match=f"{name}: in use"):
        publish(folder, NEW, origin=Origin(typed_points=True))
    assert held(folder) == OLD | {"manifest.json": "edited"}
    assert (folder / FilmFolder.RECORDS / "ledger.json").read_bytes() == ledger


def test_a_second_render_goes_beside_a_default_folder_that_is_busy(folder):
    with claim(folder, film_folder(), by_default=True), claim(folder, film_folder(), by_default=True) as second:
        assert second.path == folder.with_name(f"{folder.name}-2")


def test_a_second_render_waits_for_a_chosen_folder_that_is_busy(folder, monkeypatch):
    waiting, entered = threading.Event(), threading.Event()
    monkeypatch.setattr(claiming, "tell", lambda _: waiting.set())

    def second():
        with claim(folder, film_folder(), by_default=False):
            entered.set()

    with claim(folder, film_folder(), by_default=False):
        threading.Thread(target=second, daemon=True).start()
        assert waiting.wait(30) and not entered.is_set()
    assert entered.wait(30)


USUAL = Path("media/data-en")


@pytest.fixture
def project(tmp_path, monkeypatch):
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")
    return tmp_path / "project"


def goes_to(origin, contents=NEW, **more):
    origin = origin if isinstance(origin, Origin) else Origin(Path(origin))
    return publish(USUAL, contents, by_default=True, origin=origin, **more).name


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("week1/data.csv", "week2/data.csv"),
        ("data.csv", "data.xlsx"),
        ("data.csv", "../data.csv"),
        (Origin(), Origin(typed_points=True)),
        (Origin(), "least-squares.csv"),
        ("data.toml", Origin(Path("data.toml"), typed_points=True)),
    ],
)
def test_each_input_keeps_a_default_folder_of_its_own(project, capsys, first, second):
    assert [goes_to(first, OLD), goes_to(second)] == ["data-en", "data-en-2"]
    assert held(USUAL) == OLD
    assert "this goes to media/data-en-2" in capsys.readouterr().err
    assert [goes_to(second, fitted=fit("5", "7")), goes_to(first)] == ["data-en-2", "data-en"]
    assert held(USUAL) == NEW


def test_an_input_stays_with_its_folder_when_an_earlier_one_is_freed(project):
    assert [goes_to(f"{week}/data.csv") for week in "abc"] == ["data-en", "data-en-2", "data-en-3"]
    shutil.rmtree(USUAL)
    assert [goes_to(f"{week}/data.csv") for week in "cd"] == ["data-en-3", "data-en"]


def test_a_file_is_the_same_by_any_path(project):
    (project / "week1").mkdir()
    (project / "latest").symlink_to("week1")
    paths = ["week1/data.csv", project / "week1/data.csv", "../project/week1/data.csv", "latest/data.csv"]
    assert set(map(goes_to, paths)) == {"data-en"}


def test_a_moved_project_keeps_its_own_files_but_not_its_neighbours(project, tmp_path, monkeypatch):
    assert [goes_to("data.csv"), goes_to("../data.csv")] == ["data-en", "data-en-2"]
    (tmp_path / "archive").mkdir()
    monkeypatch.chdir(project.rename(tmp_path / "archive/renamed"))
    assert list(map(goes_to, ["data.csv", "../../data.csv", "../data.csv"])) == ["data-en", "data-en-2", "data-en-3"]


def test_projects_that_share_one_media_folder_do_not_share_a_film(tmp_path, monkeypatch):
    (tmp_path / "films").mkdir()
    for name, expected in (("one", "data-en"), ("two", "data-en-2")):
        (tmp_path / name).mkdir()
        monkeypatch.chdir(tmp_path / name)
        Path("media").symlink_to("../films")
        assert goes_to("data.csv") == expected


def test_no_path_is_stored_beside_the_film(project, tmp_path):
    goes_to(tmp_path / "private/data.csv")
    assert "private" not in (USUAL / FilmFolder.RECORDS / "ledger.json").read_text()


def test_a_chosen_folder_is_replaced_and_then_belongs_to_the_new_input(project):
    goes_to("a/data.csv", OLD)
    publish(USUAL, NEW, origin=Origin(Path("b/data.csv")))
    assert held(USUAL) == NEW
    assert [goes_to("a/data.csv"), goes_to("b/data.csv")] == ["data-en-2", "data-en"]


def test_a_numbered_folder_that_the_user_named_is_theirs(project):
    origin, chosen, archive = Origin(Path("data.csv")), Path("media/data-en-2"), Path("media/data-en-2026")
    publish(chosen, OLD, origin=origin)
    assert goes_to(origin, OLD) == "data-en"
    USUAL.rename(archive)
    assert goes_to(origin) == "data-en"
    assert held(chosen) == held(archive) == OLD


def test_a_numbered_folder_of_the_users_own_files_is_passed_over(project):
    goes_to("a/data.csv")
    Path("media/data-en-2").mkdir()
    Path("media/data-en-2/film.mp4").write_text("mine")
    assert goes_to("b/data.csv") == "data-en-3"


@pytest.fixture
def unrecorded(project):
    """A folder as version 0.1 wrote it."""
    files = {"film.mp4": "old film", "manifest.json": json.dumps({"fit": fit("1", "1/2")})}
    (USUAL / ".lsq-video").mkdir(parents=True)
    for name, content in files.items():
        (USUAL / name).write_text(content)
    ledger = {"edition": {"whole": True, "draft": False}, "files": {name: [checksum(USUAL / name)] for name in files}}
    (USUAL / ".lsq-video/ledger.json").write_text(json.dumps(ledger))
    return files


def test_a_folder_that_records_no_input_is_replaced_only_for_the_same_fit(unrecorded):
    assert goes_to("a/data.csv", fitted=fit("1", "1/3")) == "data-en-2"
    assert goes_to("a/data.csv", fitted=fit("1", "1/2")) == "data-en-2"
    assert held(USUAL) == unrecorded
    assert goes_to("b/data.csv", unrecorded | {"film.mp4": "new"}, fitted=fit("1", "1/2") | {"x": "t"}) == "data-en"
    assert held(USUAL) == unrecorded | {"film.mp4": "new"}
    assert goes_to("c/data.csv", fitted=fit("1", "1/2")) == "data-en-3"


def test_a_folder_that_records_neither_input_nor_fit_is_left_alone(unrecorded):
    (USUAL / "manifest.json").unlink()
    assert goes_to("data.csv", fitted=fit("1", "1/2")) == "data-en-2"


def test_a_numbered_folder_that_records_no_input_is_left_alone(unrecorded):
    chosen = USUAL.rename("media/data-en-2")
    assert goes_to("data.csv", fitted=fit("1", "1/2")) == "data-en"
    assert held(chosen) == unrecorded
