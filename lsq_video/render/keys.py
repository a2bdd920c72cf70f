"""Names each piece of work by all that it depends on, so that the cache cannot go stale."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from functools import cache
from itertools import chain
from pathlib import Path

import cairo

import lsq_math
import lsq_video
import scenes
from lsq_video.programme.sources import Survey
from lsq_video.static_imports import closure, imported_by
from scenes.kit.lesson import Lesson
from scenes.script.words import WORDS_FOLDER, words_text

_TOOL = Path(lsq_video.__file__).parent
_COMMON = re.compile(r"(kit|script)/.*|(__init__|data)\.py|.*(?<!\.py)")  # paths within `scenes`
_REACHES = re.compile(rb"scenes\.(?!(kit|script|data)\b)|from\s+(scenes\s|\.)")  # spares parsing most of the kit
_LITTER = re.compile(r"\.py.|~$")  # bytecode, and what editors leave beside a source file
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

    drawing: str  # of what every chapter depends on
    modules: dict[str, str]  # the rest of `scenes`, such as chapters and figures, by name
    imports: dict[str, frozenset[str]]  # of each of those
    speaking: str
    writing: str
    words: str
    shared_words: str  # all but the beats' own, which a `Beat` holds

    @classmethod
    def read(cls, language: str) -> Sources:
        words = [words_text(code) for code in dict.fromkeys((language, "en"))]  # what a file lacks is in English
        tool = _digest(_files(_TOOL / "engine")), _digest(_files(_TOOL / "render"))
        film = _files(Path(scenes.__file__).parent)
        apart = {path: source for path, source in film.items() if not _COMMON.fullmatch(path)}
        common = {path: source for path, source in film.items() if path not in apart}
        modules = {_module(path): _digest({path: source}) for path, source in apart.items()}
        imports = {_module(path): _imports(path, source) for path, source in apart.items()}
        code = {path: source for path, source in common.items() if path.endswith(".py")}
        reaching = (_imports(path, source) for path, source in code.items() if _REACHES.search(source))
        reached = [modules[name] for name in closure(chain.from_iterable(reaching), imports)]
        drawing = key("source", tool, _digest(common), reached, _digest(_files(Path(lsq_math.__file__).parent)))
        return cls(
            drawing=drawing,
            modules=modules,
            imports=imports,
            speaking=key("source", tool, _digest(_files(_TOOL / "voice"))),
            writing=key("source", drawing, _digest(_files(_TOOL / "lecture"))),
            words=key("words", words),
            shared_words=key("words", list(map(_without_beats, words))),
        )

    def of_chapter(self, chapter_id: str, survey: Survey | None) -> str:
        """What a chapter depends on beside `drawing`. A user's has a survey, and may import ours too."""
        names = survey.imports if survey else [f"scenes.{chapter_id}"]
        own = survey and (survey.files, survey.pictures)
        return key("chapter", chapter_id, own, [self.modules[name] for name in closure(names, self.imports)])


def machine_key() -> str:
    """The versions of Python, of Cairo and of every installed library, and the fonts."""
    libraries = sorted({path.name for folder in sys.path for path in Path(folder).glob("*.dist-info")})
    return key("machine", sys.version, cairo.cairo_version(), libraries, list(_fonts()))


def lesson_key(lesson: Lesson) -> str:
    """Leaves out the lesson's words, so that a new sentence costs only its own beat."""
    return key("lesson", [(f.name, getattr(lesson, f.name)) for f in fields(lesson) if f.name != "words"])


@cache
def _without_beats(words: str) -> object:
    try:
        tables = tomllib.loads(words)
    except tomllib.TOMLDecodeError:  # it is being edited, or is another language's
        return words
    for chapter in (tables.get(chapter_id, {}) for chapter_id in scenes.CHAPTERS):
        for beat_id in [name for name, value in chapter.items() if isinstance(value, dict)]:
            del chapter[beat_id]
    return tables


def _files(package: Path) -> dict[str, bytes]:
    return {
        path.relative_to(package).as_posix(): path.read_bytes()
        for path in sorted(package.rglob("[!.]*"))
        if path.is_file() and path.parent != WORDS_FOLDER and not _LITTER.search(path.name)
    }


def _digest(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, content in files.items():
        digest.update(f"{name}:{len(content)}:".encode() + content)
    return digest.hexdigest()


def _module(path: str) -> str:
    return f"scenes/{path}".removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _imports(path: str, source: bytes) -> frozenset[str]:
    return imported_by(source, package=f"scenes/{path}".rpartition("/")[0].replace("/", "."))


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
