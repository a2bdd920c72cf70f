"""Every letter of the film comes from the one table."""

import re
import tomllib
from dataclasses import fields, replace
from types import SimpleNamespace

import pytest

from lsq_math import Points
from lsq_video.engine.playback import chapter_class, play_through
from lsq_video.fit import describe, report
from lsq_video.inputs.request import Request
from lsq_video.lecture.wording import results
from lsq_video.render.command import _film
from scenes import CHAPTERS
from scenes.kit.lesson import Lesson
from scenes.kit.notation import maths
from scenes.kit.typesetting import typeset
from scenes.script.symbols import Notation
from scenes.script.words import Script, languages, words_text

ROLES = [field.name for field in fields(Notation)]
OTHER = Notation(**dict(zip(ROLES, "бвгджзиклмнптфцчшщэюяБГДЖЗИЛП", strict=True)))
USUAL = set(vars(Notation()).values())
FAR = Points.of([(1990, 6100), (2000, 6103), (2010, 6102), (2020, 6107), (2030, 6117)])


def bare_letters(text):
    """Of the usual notation, standing by themselves. English has the words a and A."""
    return set(re.findall(r"(?<![A-Za-z'°])[A-Za-zθαλ](?![A-Za-z])", text)) & USUAL - {"a", "A"}


@pytest.mark.parametrize("chapter", CHAPTERS)
@pytest.mark.parametrize("lesson", [Lesson(), Lesson(FAR, language="ja")], ids=["near", "far"])
def test_with_other_letters_none_of_the_usual_is_seen_or_heard(chapter, lesson):
    fonts, seen = Script(lesson.language).language.fonts, {}
    in_maths = {
        typeset(maths(form.format(letter)), fonts).glyphs[0].key: letter
        for letter in USUAL
        for form in ("{}", "bold({})")
    }

    def look(step):
        for tag in {shape.tag for shape in step.shapes(step.frames) if shape.tag.kind == "text"}:
            if tag.name != "caption":
                glyphs = step.stage.typeset(tag.text).glyphs
                seen[tag.text] = {in_maths[glyph.key] for glyph in glyphs if glyph.key in in_maths}
                seen[tag.text] |= bare_letters(" ".join(re.findall(r'"([^"]*)"', tag.text)))

    timeline = play_through(chapter_class(chapter), replace(lesson, notation=OTHER), 30, look)
    for beat in timeline.beats:
        seen |= {text: bare_letters(text) for u in beat.utterances for text in (u.sentence.text, u.sentence.spoken)}
    assert len(seen) > 20
    assert {text: letters for text, letters in seen.items() if letters} == {}


def test_the_lecture_files_and_the_fit_use_the_table_too():
    request = Request(Lesson(FAR, y_label="Height", notation=OTHER))
    film = _film(request, SimpleNamespace(runs=()), (), report(request, 1), voiced=False)
    rows = " ".join(cell for row in results(film) for cell in row)
    for text in (rows, describe(request, 1), describe(request, 2)):
        assert OTHER.x in text
        assert not set(re.findall(r"(?<![A-Za-z])[A-Za-z](?![A-Za-z])", text)) & USUAL


def test_a_symbol_is_written_and_spoken_by_its_letter():
    sentence = Script("en", notation=Notation(slope="b", intercept="a", distance="D")).sentence("`a`, `b`, `d²`")
    assert (sentence.text, sentence.spoken) == ("b, a, D²", "b, eigh, D squared")
    assert Script("en", notation=Notation(x="t")).sentence("`x̄`, `Sxy`, `→x′`").spoken == "t bar, S t y, t prime"


@pytest.mark.parametrize("language", languages())
def test_every_usual_symbol_has_a_reading_of_its_own(language):
    assert Notation().symbols.keys() - tomllib.loads(words_text(language))["symbols"].keys() == set()
