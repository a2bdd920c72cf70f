import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from lsq_math import DegenerateDataError
from lsq_video.cli import main
from lsq_video.errors import InputError, RenderError
from lsq_video.programme.selection import Selection
from scenes.kit.errors import MissingGlyphError

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def plug(monkeypatch):
    """Puts a function in the place of a command's work."""
    return lambda module, **functions: monkeypatch.setitem(
        sys.modules, f"lsq_video.{module}", SimpleNamespace(**functions)
    )


@pytest.fixture
def request_of(plug):
    def run(command, *options):
        seen = []
        plug(command, run=lambda request: seen.append(request) or 7)
        assert main([command, *options]) == 7
        return seen[0]

    return run


@pytest.mark.parametrize("command", ["render", "check", "beats"])
def test_defaults(request_of, command):
    request = request_of(command)
    assert (request.name, request.selection, request.quality) == ("least-squares", Selection(), None)
    assert (request.voice, request.slides, request.gif, request.json) == (True, True, False, False)
    lesson = request.lesson
    assert (lesson.language, lesson.theme, lesson.degree, lesson.captions) == ("en", "dark", 2, True)


def test_every_option_reaches_the_request(request_of, capsys):
    switches = "--lang ja --theme light --degree 3 -q l --chapters correlation,4 --no-voice --no-captions"
    request = request_of(
        "render",
        str(EXAMPLES / "heater.csv"),
        *f"{switches} --no-slides --gif -j 2 --x 2 --y time".split(),
        *("-o", "my films", "--title", "<b>a&b</b>", "--x-label", "-log(p)"),
    )
    lesson = request.lesson
    assert (lesson.title, lesson.x_label, lesson.y_label) == ("<b>a&b</b>", "-log(p)", "Time [min]")
    assert (lesson.language, lesson.theme, lesson.degree, lesson.captions) == ("ja", "light", 3, False)
    assert (request.name, request.selection, request.quality) == ("heater", Selection(("correlation", "4")), "l")
    assert (request.voice, request.slides, request.gif) == (False, False, True)
    assert (request.output, request.jobs, lesson.points[0]) == (Path("my films"), 2, (20, 0))
    assert "used 7 rows" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("error", "status", "said"),
    [
        (InputError("why"), 2, "why"),
        (DegenerateDataError("why"), 2, "why"),
        (MissingGlyphError("why"), 2, "why"),
        (RenderError("why"), 1, "why"),
        (PermissionError(13, "Denied", "a.ttf"), 1, "a.ttf: Denied. Put that right, and run the command again."),
        (KeyboardInterrupt(), 130, "interrupted"),
    ],
)
def test_failures_become_a_line_and_a_status(plug, capsys, error, status, said):
    def fail(request):
        raise error

    plug("render", run=fail)
    assert main(["render"]) == status
    assert capsys.readouterr().err.splitlines()[-1] == f"lsq-video: {said}"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("absent.csv", "absent.csv: no such file"),
        (".", "cannot be read"),
        ("a.csv --points 1,1", "both a table and --points"),
        ("--x time", "applies to a table"),
        ("--degree 11", "from 0 to 10"),
        ("--degree -1", "from 0 to 10"),
        ("-j 0", "--jobs"),
        ("-q x", "l, m, h, p, k"),
        ("--theme lite", 'Did you mean "light"?'),
        ("--chapters plane,corelation", 'Did you mean "correlation"?'),
        ("--beats sphere_tuches", 'Did you mean "sphere_touches"?'),
        ("--beats plane", "name it with --chapters"),
        ("--chapters question", "name it with --beats"),
        ("--chapters 9", 'no chapter is called "9"'),
        ("--skip corelation", 'Did you mean "correlation"?'),
        ("--beats question,closest,Question", "more than once"),
        ("--beats question --chapters plane", "both --chapters and --beats"),
        ("--beats ,", "one or more"),
        ("--encoding klingon", "--encoding"),
        (f"--title {'a' * 201}", "200"),
        ("--colour red", "--colour"),
        ("a.csv --x time --x 2", '--x is given twice ("time", then "2")'),
        ("a.csv --y=a --x b --y -c", '--y is given twice ("a", then "-c")'),
        ("--chapters plane --chapters sweep", "--chapters is given twice"),
        ("-o a --output b", "-o/--output is given twice"),
    ],
)
def test_bad_options_stop_before_any_work(plug, capsys, options, cause):
    plug("render", run=lambda request: pytest.fail("started to render"))
    assert main(["render", *options.split()]) == 2
    message = capsys.readouterr().err
    assert cause in message
    assert len(message.splitlines()) <= 2


def test_a_switch_may_be_repeated(request_of):
    assert request_of("render", "--no-voice", "--no-voice").voice is False


def test_typed_points_and_the_built_in_ones_are_two_inputs(request_of):
    assert request_of("render").origin != request_of("render", "--points", "1,1 2,3 3,2").origin


def test_clear_cache_says_how_much_it_freed(plug, capsys):
    plug("render.cache", clear=lambda: 12_300_000)
    assert main(["clear-cache"]) == 0
    assert "12.3 MB" in capsys.readouterr().out


@pytest.mark.parametrize(
    "arguments", [["--help"], ["fit", EXAMPLES / "heater.toml"], ["fit", EXAMPLES / "heater.xlsx"]]
)
def test_quick_commands_import_neither_manim_nor_numpy(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "lsq_video", *arguments]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "lsq_video.cli" in imported
    assert not imported & {"manim", "numpy"}


@pytest.mark.parametrize("command", ["check", "render"])
def test_a_broken_words_file_is_bad_input(command, tmp_path, monkeypatch, capsys):
    from scenes.script import words

    (tmp_path / "en.toml").write_text("[language]\n[labels\n")
    monkeypatch.setattr(words, "WORDS_FOLDER", tmp_path)
    assert main([command, "-o", str(tmp_path / "out")]) == 2
    said = capsys.readouterr().err
    assert "en.toml: not valid TOML" in said
    assert "line 2" in said
