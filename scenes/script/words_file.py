"""One words file, whose faults are reported by their place in it. Users edit these files."""

from __future__ import annotations

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from scenes.script.cues import UNNAMED
from scenes.script.errors import WordsError
from scenes.script.limits import excess_in
from scenes.script.older_files import brought_up_to_date

_OWN_SETTINGS = {"language", "numbers", "readings"}
_SETTINGS = {*_OWN_SETTINGS, "symbols"}
_NOT_CHAPTERS = {*_SETTINGS, "lecture", "labels"}
_KINDS = {str: "text in quotes", list: "a list", int: "a whole number", float: "a number"}


class WordsFile:
    """The labels, symbols and titles that it lacks are those of its `fallback`."""

    def __init__(self, path: Path, fallback: WordsFile | None = None) -> None:
        self.path = path
        self._tables = brought_up_to_date(_read(path))
        self.borrowed: list[tuple[str, str]] = []
        for name, theirs in fallback._tables.items() if fallback else ():
            ours = None if name in _OWN_SETTINGS else self._tables.setdefault(name, {})
            if isinstance(ours, dict) and isinstance(theirs, dict):
                lacking = {key: entry for key, entry in theirs.items() if key not in ours and type(entry) is not dict}
                ours |= lacking
                self.borrowed += [(name, key) for key in lacking]

    def has(self, *place: str) -> bool:
        entry: Any = self._tables
        for name in place:
            entry = entry.get(name) if isinstance(entry, dict) else None
        return entry is not None

    def error(self, place: tuple[str, ...], message: str) -> WordsError:
        return WordsError(f"{self.path}, [{'.'.join(place[:-1])}] {place[-1]}: {message}")

    def table(self, *names: str) -> dict[str, Any]:
        table: Any = self._tables
        for depth, name in enumerate(names, 1):
            table = table.get(name)
            if not isinstance(table, dict):
                heading = ".".join(names[:depth])
                raise WordsError(f"{self.path}: [{heading}] is missing. Add it, as in the other words files.")
        return dict(table)

    def settings(self, name: str, kinds: Mapping[str, type]) -> dict[str, Any]:
        """A table that has just these keys."""
        for key in sorted(self.table(name).keys() - kinds.keys()):
            raise self.error((name, key), f"unknown key. Choose from: {', '.join(kinds)}.")
        for key, kind in kinds.items():
            if not isinstance(self._entry((name, key)), int | float if kind is float else kind):
                raise self.error((name, key), f"must be {_KINDS[kind]}.")
        return self.table(name)

    def readings(self, name: str) -> dict[str, str]:
        return self.settings(name, dict.fromkeys(self.table(name), str))

    def templates(self, place: tuple[str, ...]) -> list[str]:
        entry = self._entry(place)
        listed: list[Any] = entry if isinstance(entry, list) else [entry]
        if not all(isinstance(template, str) for template in listed):
            raise self.error(place, "must be a sentence in quotes, or a list of sentences.")
        return listed

    def sentences(self, chapter: str, beat: str) -> dict[str, list[str]]:
        """By cue. A plain list has the one cue `UNNAMED`."""
        place = (chapter, beat, "say")
        said = self._entry(place)
        if isinstance(said, dict):
            return {cue: self.templates((*place, cue)) for cue in said}
        return {UNNAMED: self.templates(place)}

    def beats(self) -> list[tuple[str, str]]:
        """Each beat's chapter and id."""
        chapters = (name for name, table in self._tables.items() if isinstance(table, dict))
        return [
            (chapter, beat)
            for chapter in chapters
            if chapter not in _NOT_CHAPTERS
            for beat, table in self._tables[chapter].items()
            if isinstance(table, dict)
        ]

    def require_limits(self) -> None:
        """Of the whole file, so that the last beat's fault does not wait for the others to be drawn."""
        as_written = _read(self.path)
        for name in sorted(as_written.keys() - _SETTINGS):
            for place, texts in _texts(as_written[name], (name,)):
                if excess := excess_in(texts):
                    raise self.error(place, excess)

    def _entry(self, place: tuple[str, ...]) -> object:
        table = self.table(*place[:-1])
        if place[-1] not in table:
            raise self.error(place, "is missing. Add it, as in the other words files.")
        return table[place[-1]]


def _texts(entry: object, place: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], list[str]]]:
    if isinstance(entry, dict) and place[-1] == "say":
        yield place, [text for cue in entry.values() for _, texts in _texts(cue, ("cue",)) for text in texts]
    elif isinstance(entry, dict):
        for key, inner in entry.items():
            yield from _texts(inner, (*place, key))
    else:
        yield place, [text for text in (entry if isinstance(entry, list) else [entry]) if isinstance(text, str)]


@cache
def _read(path: Path) -> dict[str, Any]:
    try:
        text = path.read_text(encoding="utf-8-sig")
        return tomllib.loads(text)
    except UnicodeError:
        raise WordsError(f"{path}: the text is not UTF-8. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise WordsError(f"{path}: not valid TOML: {error}. Look at the quotes and commas there.") from None
    except OSError as error:
        raise WordsError(f"{path}: cannot be read ({error.strerror}). Restore it.") from None
