"""An error in a user's code, shown by their own lines and none of ours or Manim's."""

from __future__ import annotations

import os
import shutil
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from manim import Mobject

from lsq_video.engine.own_code import OwnCode
from lsq_video.errors import NO_ROOM, InputError, RenderError
from scenes.kit.chapter import Chapter
from scenes.kit.elements import Element
from scenes.kit.time.film_scene import FilmScene

_MOST_FRAMES = 12
_NO_LATEX = (
    "MathTex, Tex and DecimalNumber need LaTeX, which is not installed. MathTypst and Typst need none; "
    "for numbers, give mob_class=Text, or label_constructor=Text in an axis's config."
)
_NOT_LATEX = 'This is Typst, not LaTeX: write frac(a, b), `m a` with a space for a product, and "words" in quotes.'
_NO_MOBJECT = (
    "A thing of the kit is not a mobject. Play show(it), hide(it) or grow(it), or give Manim self.mobject_of(it)."
)


@contextmanager
def reported(code: OwnCode, subject: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        # Frames are painted and written from within the user's `play`, so our own failures come this way too.
        if isinstance(error, RenderError) or (isinstance(error, OSError) and error.errno in NO_ROOM):
            raise
        raise InputError("\n".join([f"an error in {subject}:", *_account(error, code)])) from None


def _account(error: BaseException, code: OwnCode) -> Iterator[str]:
    frames = traceback.extract_tb(error.__traceback__)
    for frame in [frame for frame in frames if code.includes(frame.filename)][-_MOST_FRAMES:]:
        yield from _place(frame.filename, f"line {frame.lineno}, in {frame.name}", frame.line)
    if isinstance(error, SyntaxError) and error.filename and error.lineno and code.includes(error.filename):
        yield from _place(error.filename, f"line {error.lineno}", error.text)
        yield f"{type(error).__name__}: {error.msg}"
    elif isinstance(error, SystemExit):
        yield f"SystemExit: the code called exit({'' if error.code is None else repr(error.code)}). Remove that call."
    else:
        yield f"{type(error).__name__}: {error}".removesuffix(": ")
    if any(Path(frame.filename).name == "tex_file_writing.py" for frame in frames) and not _has_latex():
        yield _NO_LATEX
    if type(error).__name__ == "TypstError":
        yield _NOT_LATEX
    if _takes_the_kit_for_manim(error):
        yield _NO_MOBJECT
    if isinstance(error, AttributeError) and isinstance(error.obj, FilmScene) and hasattr(Chapter, error.name or ""):
        yield f"Only a Chapter has `{error.name}`. Subclass it in place of Scene: from scenes.kit import Chapter."


def _takes_the_kit_for_manim(error: BaseException) -> bool:
    if isinstance(error, AttributeError) and isinstance(error.obj, Element):
        return hasattr(Mobject, error.name or "")
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    in_manim = frame.f_globals.get("__name__", "").startswith("manim.")
    return in_manim and any(isinstance(value, Element) for value in frame.f_locals.values())


def _place(file: str, where: str, source: str | None) -> Iterator[str]:
    """In Python's own form, which editors and terminals can follow."""
    path, here = Path(file), Path(os.getcwd())
    yield f'  File "{path.relative_to(here) if path.is_relative_to(here) else path}", {where}'
    if source and source.strip():
        yield f"    {source.strip()}"


def _has_latex() -> bool:
    return all(map(shutil.which, ("latex", "dvisvgm")))
