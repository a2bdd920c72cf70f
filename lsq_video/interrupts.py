"""Ctrl-C, which ends the program with one line whenever it comes."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FrameType
from typing import NoReturn

_STOPS = [stop for stop in signal.Signals if stop.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


@contextmanager
def handled() -> Iterator[None]:
    """Ctrl-C raises KeyboardInterrupt, so that the work tidies up, unless that cannot be relied on.

    Then the process exits on the spot, which the cache, the workers and the output folder all survive.
    """
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:  # as it is in a shell's background job
        signal.signal(signal.SIGINT, _interrupt)
    sys.unraisablehook = _unraisable
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # only Python's own exit is left


@contextmanager
def put_off() -> Iterator[None]:
    """Ctrl-C or a polite kill takes effect when the block is done."""
    heard: list[int] = []
    handlers = {stop: signal.signal(stop, lambda number, _: heard.append(number)) for stop in _STOPS}
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
        for number in heard:
            signal.raise_signal(number)


def _interrupt(_: int, frame: FrameType | None) -> NoReturn:
    signal.signal(signal.SIGINT, _exit)  # a second Ctrl-C does not wait for the tidying
    while frame:
        # An import may swallow the exception, or turn it into an ImportError.
        if frame.f_code.co_filename.startswith("<frozen importlib"):
            _exit()
        frame = frame.f_back
    raise KeyboardInterrupt


def _unraisable(unraisable: sys.UnraisableHookArgs) -> None:
    """Python prints and drops what is raised in a finalizer."""
    if unraisable.exc_type is KeyboardInterrupt:
        _exit()
    sys.__unraisablehook__(unraisable)


def _exit(*_: object) -> NoReturn:
    with suppress(OSError):
        os.write(2, b"lsq-video: interrupted\n")  # `print` may be what was interrupted
    os._exit(130)
