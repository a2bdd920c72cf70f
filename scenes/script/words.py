"""The words files, and the sentences that they give for the data at hand."""

from __future__ import annotations

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

from scenes.script.language import Language
from scenes.script.numerals import Numerals
from scenes.script.sentence import Sentence
from scenes.script.template import Value, Values, fill, if_it_holds, placeholders

WORDS_FOLDER = Path(__file__).parent.parent / "words"
_NOT_CHAPTERS = {"language", "numbers", "readings", "symbols", "lecture", "labels"}
_SHORTEST_READING = 1.0  # seconds; no caption is shown for less


def languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in WORDS_FOLDER.glob("*.toml")))


def beat_placeholders(language: str) -> dict[str, frozenset[str]]:
    """For each beat, the names that its sentences may put in braces."""
    return {beat_id: placeholders(" ".join(templates)) for beat_id, templates in _beat_templates(language)}


class Script:
    """The film's words in one language. `overrides` gives beats new sentences, by their ids."""

    def __init__(self, language: str, overrides: Mapping[str, Sequence[str]] = MappingProxyType({})) -> None:
        self._tables = _tables(language)
        self._overrides = overrides
        self._numerals = Numerals(**self._tables["numbers"], readings=self._tables["readings"])
        settings = self._tables["language"]
        self.language = Language(**{**settings, "code": language, "fonts": tuple(settings["fonts"])})

    def title(self, chapter_id: str) -> str:
        return self._fill(self._tables[chapter_id]["title"], {}).text

    def label(self, key: str, /, **values: Value) -> Sentence:
        return self._first_that_holds(self._tables["labels"][key], values)

    def lecture(self, key: str, /, **values: Value) -> str:
        return self._first_that_holds(self._tables["lecture"][key], values).text

    def headline(self, chapter_id: str, beat_id: str, values: Values) -> Sentence:
        return self._first_that_holds(self._tables[chapter_id][beat_id]["headline"], values)

    def say(self, chapter_id: str, beat_id: str, values: Values) -> tuple[Sentence | None, ...]:
        """One entry for each listed sentence: None where its condition fails, so places stay fixed."""
        listed = self._overrides.get(beat_id, self._tables[chapter_id][beat_id]["say"])
        said = (if_it_holds(template, values) for template in _as_list(listed))
        return tuple(self._fill(text, values) if text and text.strip() else None for text in said)

    def sentence(self, template: str, /, **values: Value) -> Sentence:
        """A sentence that is not in the words file, but is written in its notation."""
        return self._fill(template, values)

    def reading_time(self, sentence: Sentence) -> float:
        """Seconds to read the sentence as a caption, with no voice."""
        return max(_SHORTEST_READING, len(sentence.text) / self.language.reading_speed)

    def _first_that_holds(self, choices: str | list[str], values: Values) -> Sentence:
        for choice in _as_list(choices):
            if (template := if_it_holds(choice, values)) is not None:
                return self._fill(template, values)
        raise LookupError(f"no condition holds in {choices!r}: end the list with one that has none")

    def _fill(self, template: str, values: Values) -> Sentence:
        return fill(template, values, self._tables["symbols"], self._numerals)


def _tables(language: str) -> dict[str, Any]:
    return _read(WORDS_FOLDER / f"{language}.toml")


@cache
def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _beat_templates(language: str) -> Iterator[tuple[str, list[str]]]:
    for name, table in _tables(language).items():
        if name not in _NOT_CHAPTERS:
            for beat_id, beat in table.items():
                if isinstance(beat, dict):
                    yield beat_id, _as_list(beat["headline"]) + _as_list(beat["say"])


def _as_list(templates: str | Sequence[str]) -> list[str]:
    return [templates] if isinstance(templates, str) else list(templates)
