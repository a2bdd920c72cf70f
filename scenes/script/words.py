"""The words files, and the sentences that they give for the data at hand."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from types import MappingProxyType

from scenes.script.errors import WordsError
from scenes.script.language import Language
from scenes.script.numerals import Numerals
from scenes.script.older_files import STILL_OFFERED
from scenes.script.proofreading import mistake_in
from scenes.script.sentence import Sentence
from scenes.script.template import Value, Values, fill, if_it_holds, placeholders
from scenes.script.words_file import WordsFile

WORDS_FOLDER = Path(__file__).parent.parent / "words"
_NUMBERS = dict.fromkeys(("about", "minus", "decimal", "digit_gap", "fraction", "power"), str)
_LANGUAGE: dict[str, type] = {
    **dict.fromkeys(("name", "line_breaks", "clause_marks", "sentence_gap"), str),
    **dict.fromkeys(("voice_engine", "voice_model", "voice_credit"), str),
    "fonts": list,
    "line_length": int,
    "reading_speed": float,
}
_SHORTEST_READING = 1.0  # seconds; no caption is shown for less


def languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in WORDS_FOLDER.glob("*.toml")))


def words_text(language: str) -> str:
    """A words file as it is written."""
    return (WORDS_FOLDER / f"{language}.toml").read_text(encoding="utf-8-sig")


def beat_placeholders(language: str) -> dict[str, frozenset[str]]:
    """For each beat, the names that its sentences may put in braces."""
    found = _beat_placeholders(language)
    # The chapters give every language the same, so a beat that one file lacks is still a beat.
    for other in set(languages()) - {language}:
        with suppress(WordsError):
            found |= {beat: names.union(found.get(beat, ())) for beat, names in _beat_placeholders(other).items()}
    return {beat: names.union(STILL_OFFERED.get(beat, ())) for beat, names in found.items()}


class Script:
    """The film's words in one language. `overrides` gives beats new sentences, by their ids."""

    def __init__(self, language: str, overrides: Mapping[str, Sequence[str]] = MappingProxyType({})) -> None:
        self._file = _file(language)
        self._file.require_limits()
        self._overrides = overrides
        self._symbols = self._file.readings("symbols")
        self._numerals = Numerals(**self._file.settings("numbers", _NUMBERS), readings=self._file.readings("readings"))
        settings = self._file.settings("language", _LANGUAGE)
        self.language = Language(**{**settings, "code": language, "fonts": tuple(settings["fonts"])})

    def title(self, chapter_id: str) -> str:
        return self._first_that_holds((chapter_id, "title"), {}).text

    def label(self, key: str, /, **values: Value) -> Sentence:
        return self._first_that_holds(("labels", key), values)

    def lecture(self, key: str, /, **values: Value) -> str:
        return self._first_that_holds(("lecture", key), values).text

    def headline(self, chapter_id: str, beat_id: str, values: Values) -> Sentence:
        return self._first_that_holds((chapter_id, beat_id, "headline"), values)

    def say(self, chapter_id: str, beat_id: str, values: Values) -> tuple[Sentence | None, ...]:
        """One entry for each listed sentence: None where its condition fails, so places stay fixed."""
        listed = self._overrides.get(beat_id) or self._proofread((chapter_id, beat_id, "say"), values)
        said = (if_it_holds(template, values) for template in listed)
        return tuple(self._fill(text, values) if text and text.strip() else None for text in said)

    def sentence(self, template: str, /, **values: Value) -> Sentence:
        """A sentence that is not in the words file, but is written in its notation."""
        return self._fill(template, values)

    def reading_time(self, sentence: Sentence) -> float:
        """Seconds to read the sentence as a caption, with no voice."""
        return max(_SHORTEST_READING, len(sentence.text) / self.language.reading_speed)

    def _first_that_holds(self, place: tuple[str, ...], values: Values) -> Sentence:
        for choice in self._proofread(place, values):
            if (template := if_it_holds(choice, values)) is not None:
                return self._fill(template, values)
        raise self._file.error(place, "no condition holds for these data. End the list with a choice that has none.")

    def _proofread(self, place: tuple[str, ...], values: Values) -> list[str]:
        templates = [template.lstrip() for template in self._file.templates(place)]
        for template in templates:
            if mistake := mistake_in(template, values, self._symbols):
                raise self._file.error(place, mistake)
        return templates

    def _fill(self, template: str, values: Values) -> Sentence:
        return fill(template, values, self._symbols, self._numerals)


def _file(language: str) -> WordsFile:
    return WordsFile(WORDS_FOLDER / f"{language}.toml")


def _beat_placeholders(language: str) -> dict[str, frozenset[str]]:
    file = _file(language)
    return {
        beat: placeholders(
            " ".join(text for key in ("headline", "say") for text in file.templates((chapter, beat, key)))
        )
        for chapter, beat in file.beats()
    }
