"""Manim has no hooks for what the bridge needs, so one object's methods are replaced for a while."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def overriding(target: object, **methods: Callable[..., object]) -> Iterator[None]:
    vars(target).update(methods)
    try:
        yield
    finally:
        for name in methods:
            delattr(target, name)
