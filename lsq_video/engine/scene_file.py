"""Runs a user's file afresh, and leaves the process as it found it. One worker plays many beats of many files."""

from __future__ import annotations

import os
import random
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager, redirect_stdout
from pathlib import Path
from types import ModuleType

import numpy as np

from lsq_video.engine import playback  # noqa: F401  # first, since it imports Manim without the home folder's settings

# isort: split
from manim import Animation, Mobject, tempconfig
from manim.mobject.svg.svg_mobject import SVG_HASH_TO_MOB_MAP

from lsq_video.engine.default_ink import family_of
from lsq_video.engine.own_code import OwnCode
from lsq_video.engine.own_errors import reported
from lsq_video.programme.sources import SceneFile

_MODULE = "_scenes_file"  # not the file's own name, which may be a module's, such as scenes.py


@contextmanager
def executed(file: SceneFile, subject: str) -> Iterator[ModuleType]:
    """The file as a module, whose code may run until the block ends. `subject` is what an error is said to be in."""
    path = file.path.absolute()
    code = OwnCode(path)
    # Workers share no folder, since Manim takes another's half-written SVG for a finished one.
    settings = {"assets_dir": path.parent, "media_dir": file.scratch / f"manim-{os.getpid()}", "verbosity": "WARNING"}
    with (
        reported(code, subject),
        chdir(os.getcwd()),  # puts it back, if the file's code changes it
        _printing_to_stderr(),
        tempconfig(settings),
        _manim_restored(),
        _importing_from(path.parent, code),
    ):
        random.seed(0)
        np.random.seed(0)
        module = sys.modules[_MODULE] = ModuleType(_MODULE)  # dataclasses look for it there
        module.__file__ = str(path)
        exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), vars(module))
        yield module


@contextmanager
def _importing_from(folder: Path, code: OwnCode) -> Iterator[None]:
    search_path, no_bytecode, loaded = list(sys.path), sys.dont_write_bytecode, set(sys.modules)
    sys.path.insert(0, str(folder))
    sys.dont_write_bytecode = True
    try:
        yield
    finally:
        for name in code.modules(sys.modules.keys() - loaded):
            del sys.modules[name]
        sys.path[:], sys.dont_write_bytecode = search_path, no_bytecode


@contextmanager
def _manim_restored() -> Iterator[None]:
    """`set_default` replaces a class's `__init__`, and an SVG is remembered by its name alone."""
    before = {cls: vars(cls).get("__init__") for base in (Mobject, Animation) for cls in family_of(base)}
    try:
        yield
    finally:
        SVG_HASH_TO_MOB_MAP.clear()
        for cls, init in before.items():
            if vars(cls).get("__init__") is init:
                continue
            if init is None:
                delattr(cls, "__init__")
            else:
                type.__setattr__(cls, "__init__", init)


@contextmanager
def _printing_to_stderr() -> Iterator[None]:
    """Standard output is for results, such as --json. A program that the file starts writes by number."""
    results = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(results, 1)
        os.close(results)
