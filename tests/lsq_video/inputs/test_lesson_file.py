from pathlib import Path

import pytest

from lsq_video.inputs.resolve import resolve
from lsq_video.inputs.settings import from_options

POINTS = "points = [[0, 1], [1, 3], [2, 5]]\n"


@pytest.fixture
def lesson(tmp_path):
    def write(text, encoding="utf-8"):
        path = tmp_path / "my lesson.toml"
        path.write_bytes(text.encode(encoding))
        return path

    return write


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (POINTS, "utf-8"),
        (POINTS.replace("\n", "\r\n"), "utf-8-sig"),
        (POINTS, "utf-16"),
        ('points = "0,1 1,3 2,5"', "utf-8"),
        ("＃ 授業の例\npoints\u3000＝ [[０，１], [１, ３], [−１, −１]]", "utf-8"),
        ('title = "ばねの伸び"\npoints = [["０", "１"], [1, 3], [2, 5]]', "cp932"),
        ("points = [[0.1, 1.2], [0.2, 1.4], [0.30000000000000000001, 1.60000000000000000002]]", "utf-8"),
        (f"```toml\n{POINTS}```\n", "utf-8"),
    ],
)
def test_reads_points_exactly(fit, lesson, text, encoding):
    assert fit(lesson(text, encoding)).line == (3, "2", "1")


def test_every_setting_reaches_the_request_and_options_win(lesson, tmp_path):
    (tmp_path / "d.csv").write_text("id,a,b\n1,0,1\n2,1,3\n3,2,5\n4,,7")
    path = lesson(
        'data = "d.csv"\nx = "a"\ny = 3\ntitle = "第１回 #1"\ny-label = "B"\nlanguage = "ja"\n'
        'theme = "light"\n'
        'degree = 3\nchapters = ["plane", "sweep"]\nquality = "l"\nno_voice = true\nslides = false\n'
        'captions = false\ngif = true\noutput = "out"\njobs = 3\n[words]\nquestion = "なぜ？"'
    )
    request = resolve(str(path), from_options({})).request
    film = request.lesson
    assert (film.title, film.x_label, film.y_label) == ("第１回 #1", "a", "B")
    assert (film.language, film.theme, film.degree, film.captions) == ("ja", "light", 3, False)
    assert film.words == {"question": ("なぜ？",)}
    assert (request.name, request.skipped_rows, request.selection.chapters) == ("my lesson", 1, ("plane", "sweep"))
    assert (request.voice, request.slides, request.gif) == (False, False, True)
    assert (request.quality, request.jobs, request.output) == ("l", 3, tmp_path / "out")

    options = from_options({"theme": "dark", "output": "here", "points": "0,0 1,1 2,2 3,3", "degree": "0"})
    request = resolve(str(path), options).request
    assert (request.lesson.theme, request.output, len(request.lesson.points)) == ("dark", Path("here"), 4)
    assert (request.lesson.title, request.lesson.degree) == ("第１回 #1", 0)


def test_a_selection_on_the_command_line_replaces_the_files_either_way(lesson):
    def selection(text, **options):
        found = resolve(str(lesson(text)), from_options(options)).request.selection
        return found.chapters, found.beats, found.skip

    assert selection('chapters = [4]\nskip = "sweep"', beats="question") == ((), ("question",), ("sweep",))
    assert selection('beats = ["question"]\nskip = "sweep"', chapters="4", skip="") == (("4",), (), ())


def test_words_for_a_cue_stand_beside_plain_lists(lesson):
    path = lesson('[words]\nquestion = ["One.", "Two."]\n[words.sphere_touches]\nfoot = "Here."')
    words = resolve(str(path), from_options({})).request.lesson.words
    assert words == {"question": ("One.", "Two."), "sphere_touches": {"foot": ("Here.",)}}


def test_degree_means_what_the_option_means(fit, lesson):
    assert fit(lesson(POINTS)).report["degree"] == 1
    assert fit(lesson(POINTS + "degree = 2")).report["degree"] == 2
    assert fit(lesson(POINTS + "degree = 2"), "--degree", 1).report["degree"] == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('titel = "A"', 'unknown key "titel". Did you mean "title"?'),
        ("title = A", "line 1"),
        ("title = [1]", "title: must be text"),
        (f'title = "{"a" * 201}"', "200"),
        ("degree = 2.5", "degree: must be a whole number"),
        ("degree = true", "degree: must be a whole number"),
        ('voice = "no"', "true or false"),
        ("voice = true\nno_voice = true", "twice"),
        ('lang = "jp"', "ja"),
        ('chapters = ["plain"]', 'Did you mean "plane"?'),
        ('beats = ["questoin"]', 'Did you mean "question"?'),
        ("skip = [[1]]", "must be a list of ids"),
        ('beats = ["question"]\nchapters = [1]', "both chapters and beats"),
        ('scenes = "mine.py"', "never runs code"),
        ("[words.question]", "must be a sentence"),
        ("[words.sphere_touches]\nfoot = 3", '"sphere_touches.foot" must be a sentence'),
        ('[words.sphere_touches]\nfot = "Here."', 'no cue is called "fot". Did you mean "foot"?'),
        ('[words.sphere_touches]\nfoot = "It is {nothing}."', '"{nothing}"'),
        ('[words.sphere_touches]\ntheme = "dark"', "above [words]"),
        (f"[words.sphere_touches]\nfoot = {['Hi.'] * 21}", "limit is 20"),
        ("points = 3", "list of pairs"),
        ("points = [[0, 1], [1], [2, 5]]", "point 2"),
        ("points = [[0, 1], [1, true], [2, 5]]", "point 2"),
        ("points = [[0, 1], [1, nan], [2, 5]]", "finite"),
        ("points = [[0, 1], [1, 1e999999999], [2, 5]]", "1e50"),
        ("points = []", "three points"),
        (POINTS + 'data = "d.csv"', "both data and points"),
        (POINTS + 'x = "time"', "applies to a table"),
        ('words = "hello"', "must be a table"),
        ("[words]\nquestion = 3", "must be a sentence"),
        ('[words]\nquestoin = "Why?"', 'Did you mean "question"?'),
        ('[words]\ntheme = "dark"', "above [words]"),
        ('[words]\nsphere_touches = "It is {nothing}."', '"{nothing}"'),
    ],
)
def test_names_the_file_and_the_fault(fit, lesson, text, cause):
    message = fit(lesson(text)).refusal
    assert "my lesson.toml" in message
    assert cause in message


def test_refuses_too_many_points_before_parsing_them(fit, lesson):
    assert "100,000" in fit(lesson("points = [" + "[1, 2], " * 200_000 + "not parsed")).refusal


def test_names_a_missing_table(fit, lesson):
    assert "absent.csv: no such file" in fit(lesson('data = "absent.csv"')).refusal


def test_a_format_is_refused_but_other_braces_are_text(fit, tmp_path):
    path = tmp_path / "lesson.toml"
    path.write_text('[words]\nthe_bottom = "Slope {a:.2f}"')
    assert 'unknown placeholder "{a:.2f}"' in fit(path).refusal
    path.write_text('[words]\nthe_bottom = "`m` is {a} on {x: x > 0} and {1, 2}"')
    assert fit(path).status == 0


def test_an_empty_label_is_the_columns_name(fit, tmp_path):
    (tmp_path / "t.csv").write_text("Week,Score\n0,1\n1,3\n2,5")
    (tmp_path / "lesson.toml").write_text('data = "t.csv"\nx_label = ""')
    assert fit(tmp_path / "lesson.toml").report["x"] == "Week"


@pytest.mark.parametrize("english", ["not = toml", "[labels]"])
def test_fit_needs_no_beats(fit, tmp_path, monkeypatch, english):
    from scenes.script import words

    (tmp_path / "ja.toml").write_bytes((words.WORDS_FOLDER / "ja.toml").read_bytes())
    (tmp_path / "en.toml").write_text(english)
    monkeypatch.setattr(words, "WORDS_FOLDER", tmp_path)
    (tmp_path / "lessons").mkdir()
    (path := tmp_path / "lessons/a.toml").write_text('points = "0,1 1,3 2,5"\n[words]\nquestion = "Why?"')
    assert fit(path).line == (3, "2", "1")


@pytest.mark.parametrize(
    ("sentences", "cause"),
    [(["word " * 1000], "4,999 characters, and the limit is 500"), (["Hi."] * 21, "limit is 20")],
)
def test_words_past_a_limit_are_refused(fit, tmp_path, sentences, cause):
    (tmp_path / "long.toml").write_text(f"[words]\nquestion = {sentences}")
    assert cause in fit(tmp_path / "long.toml").refusal
