"""From arguments to an exit status. Each command imports its own work, so that `fit` and `--help` start at once."""

from __future__ import annotations

import os
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import cast

from lsq_math import DegenerateDataError
from lsq_video.errors import InputError, RenderError, fail, tell
from lsq_video.options import parse
from scenes.kit.errors import ChapterError, MissingGlyphError
from scenes.script.errors import WordsError


def run(arguments: Sequence[str]) -> int:
    try:
        return _run(parse(arguments))
    except (InputError, ChapterError, DegenerateDataError, MissingGlyphError, WordsError) as error:
        return fail(str(error), 2)
    except RenderError as error:
        return fail(str(error), 1)
    except OSError as error:  # outside the cache and the output folder, which have advice of their own
        place = f"{error.filename}: " if error.filename else ""
        return fail(f"{place}{error.strerror or error}. Put that right, and run the command again.", 1)
    except KeyboardInterrupt:
        return fail("interrupted", 130)


def _run(options: dict[str, object]) -> int:
    command = options.pop("command")
    if command == "clear-cache":
        freed = import_module("lsq_video.render.cache").clear()
        print(f"Freed {freed / 1e6:.1f} MB.")
        return 0

    from lsq_video.inputs.resolve import resolve
    from lsq_video.inputs.settings import from_options

    source, as_json = options.pop("input"), bool(options.pop("json", False))
    scenes = [Path(name) for name in cast("list[str]", options.pop("scenes") or [])]
    resolved = resolve(None if source is None else str(source), from_options(options), as_json, scenes)
    for note in resolved.notes:
        tell(note)
    if command == "fit":
        from lsq_video import fit

        return fit.run(resolved.request, 1 if resolved.degree is None else resolved.degree)

    from scenes.script.words import Script

    _require_current_folder()
    # This also reports an unreadable words file, before anything else parses it.
    if gaps := Script(resolved.request.lesson.language).gaps():
        tell(gaps)
    return int(import_module(f"lsq_video.{command}").run(resolved.request))


def _require_current_folder() -> None:
    """Workers start in it, and Manim looks there for its settings."""
    try:
        os.chdir(os.getcwd())
    except OSError as error:
        raise InputError(f"the current folder cannot be used ({error.strerror}). Change to another.") from None
