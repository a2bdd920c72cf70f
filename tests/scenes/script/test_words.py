import subprocess
import sys
from fractions import Fraction

import pytest

from lsq_math.figures import figure, rounded
from scenes.script import words
from scenes.script.words import Script, beat_placeholders, languages

CHAPTER = """
[demo]
title = "The plane `H`"
[demo.demo_touch]
headline = ["[exact] On the plane", "Off by {gap}"]
say = ["`d²` is {d2}.", "[exact] A hit.", "[!exact, many] {n} misses."]
"""


@pytest.fixture(autouse=True)
def words_folder(tmp_path, monkeypatch):
    """The real tables of English with one made-up chapter, as a language of its own."""
    english = (words.WORDS_FOLDER / "en.toml").read_text(encoding="utf-8")
    (tmp_path / "xx.toml").write_text(english + CHAPTER, encoding="utf-8")
    monkeypatch.setattr(words, "WORDS_FOLDER", tmp_path)


def said(template, **values):
    cues = Script("xx", {"demo_touch": (template,)}).say("demo", "demo_touch", values, own={})
    return next((sentence for sentences in cues.values() for sentence in sentences), None)


def test_a_new_language_is_one_file():
    assert languages() == ("xx",)
    assert Script("xx").language.code == "xx"
    assert Script("xx").title("demo") == "The plane H"


@pytest.mark.parametrize(
    ("exact", "many", "expected"), [(True, True, ["A hit."]), (False, True, ["5 misses."]), (False, False, [])]
)
def test_a_sentence_whose_condition_fails_is_not_said(exact, many, expected):
    (sentences,) = Script("xx").say("demo", "demo_touch", {"d2": 3, "n": 5, "exact": exact, "many": many}).values()
    assert [sentence.text for sentence in sentences] == ["d² is 3.", *expected]


def test_the_headline_is_the_first_that_holds():
    def headline(exact):
        return Script("xx").headline("demo", "demo_touch", {"exact": exact, "gap": rounded(2 / 3)}).text

    assert (headline(True), headline(False)) == ("On the plane", "Off by about 0.6667")


def test_one_source_gives_the_caption_and_the_speech():
    sentence = said("`→x` gives `d²` = {d2}.", d2=figure(Fraction(-92, 181)))
    assert sentence.text == "x gives d² = −92/181."
    assert sentence.spoken == "x gives d squared = minus 92 over 181."
    marked = [(piece.kind, piece.text) for piece in sentence.pieces if piece.kind != "text"]
    assert marked == [("symbol", "→x"), ("symbol", "d²"), ("number", "−92/181")]


def test_neighbouring_symbols_are_spoken_apart():
    assert said("2`a``x`").spoken == "2 eigh x"


@pytest.mark.parametrize(
    "text", ["[note] Read this.", "[exact, other] Hm.", "[n] is a count", "`lstsq`", "{gone} {} { {0} {exact}", "→ on"]
)
def test_what_only_looks_like_notation_stays_text(text):
    assert said(text, exact=True, n=3).text == text


def test_a_users_value_is_never_parsed():
    name = "[exact] `a` {n} </script>"
    sentence = said("{name}", name=name, n=3, exact=False)
    assert [(piece.kind, piece.text) for piece in sentence.pieces] == [("text", name)]


def test_a_raw_float_is_refused():
    with pytest.raises(TypeError, match="Figure"):
        said("{slope}", slope=0.1)


def test_a_blank_sentence_is_not_said():
    assert said("  ") is None


def test_placeholders_cover_the_headline_and_the_sentences():
    assert beat_placeholders("xx")["demo_touch"] == {"gap", "d2", "n"}


def test_reading_time_follows_the_length_but_is_never_under_a_second():
    script = Script("xx")
    assert script.reading_time(said("x" * 3 * script.language.reading_speed)) == 3
    assert script.reading_time(said("So.")) == 1


def test_the_script_imports_nothing_slow():
    probe = "import sys, scenes.script.words, scenes.script.captions; print({'manim', 'budoux'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set()"
