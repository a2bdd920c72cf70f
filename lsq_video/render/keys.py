"""Names each piece of work by all that it depends on, so that the cache cannot go stale."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any

import cairo

import lsq_math
import lsq_video
import scenes
from scenes.kit.lesson import Lesson
from scenes.script.words import WORDS_FOLDER, words_text

_TOOL = Path(lsq_video.__file__).parent
_FONT_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.fonts",
    "~/.local/share/fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
    "~/Library/Fonts",
    "$WINDIR/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)


def key(kind: str, *parts: object) -> str:
    """Each part's `repr` must be complete and repeatable: plain data and frozen dataclasses, no sets."""
    return f"{kind}-{hashlib.sha256(repr(parts).encode()).hexdigest()[:32]}"


@dataclass(frozen=True)
class Sources:
    """Digests of the files that the film is made by."""

    drawing: str
    speaking: str
    writing: str
    words: str
    shared_words: str  # all but the beats' own
    headlines: dict[str, Any]  # as written: a `Beat` has its sentences' markup, but not its headline's

    @classmethod
    def read(cls, language: str) -> Sources:
        words = words_text(language)
        shared, headlines = _split(words)
        tool = _digest(_TOOL / "engine", _TOOL / "render")
        drawing = key("source", tool, _digest(Path(scenes.__file__).parent, Path(lsq_math.__file__).parent))
        return cls(
            drawing=drawing,
            speaking=key("source", tool, _digest(_TOOL / "voice")),
            writing=key("source", drawing, _digest(_TOOL / "lecture")),
            words=key("words", words),
            shared_words=key("words", shared),
            headlines=headlines,
        )


def machine_key() -> str:
    """The versions of Python, of Cairo and of every installed library, and the fonts."""
    libraries = sorted({path.name for folder in sys.path for path in Path(folder).glob("*.dist-info")})
    return key("machine", sys.version, cairo.cairo_version(), libraries, list(_fonts()))


def lesson_key(lesson: Lesson) -> str:
    """Leaves out the lesson's words, so that a new sentence costs only its own beat."""
    return key("lesson", [(f.name, getattr(lesson, f.name)) for f in fields(lesson) if f.name != "words"])


@cache
def _split(words: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """The tables without their beats, and the beats without their sentences."""
    tables = tomllib.loads(words)
    beats = {}
    for chapter in (tables.get(chapter_id, {}) for chapter_id in scenes.CHAPTERS):
        for beat_id in [name for name, value in chapter.items() if isinstance(value, dict)]:
            beats[beat_id] = chapter.pop(beat_id) | {"say": None}
    return tables, beats


def _digest(*packages: Path) -> str:
    digest = hashlib.sha256()
    for package in packages:
        for path in sorted(package.rglob("[!.]*")):
            if path.is_file() and path.parent != WORDS_FOLDER and path.parent.name != "__pycache__":
                content = path.read_bytes()
                digest.update(f"{path.relative_to(package)}:{len(content)}:".encode() + content)
    return digest.hexdigest()


def _fonts() -> Iterator[tuple[str, int, int]]:
    paths = {
        os.path.join(parent, name)
        for folder in _FONT_FOLDERS
        for parent, _, names in os.walk(os.path.expanduser(os.path.expandvars(folder)))
        for name in names
    }
    if lister := shutil.which("fc-list"):  # Fontconfig may be set up to look elsewhere too
        listed = subprocess.run([lister, "--format", "%{file}\n"], capture_output=True, check=False)
        paths.update(os.fsdecode(listed.stdout).splitlines())
    for path in sorted(filter(os.path.exists, paths)):
        status = os.stat(path)
        yield path, status.st_size, status.st_mtime_ns
