"""The state of an author's own objects and mobjects, to be put back after a play has changed them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from manim import Mobject

_NOT_THE_AUTHORS = ("builtins", "lsq_math.", "manim.", "numpy", "scenes.kit.", "scenes.script.")


class Snapshot:
    """Of all that can be reached from the roots, through containers and the author's own objects."""

    def __init__(self, *roots: object) -> None:
        self._states: dict[int, tuple[object, dict[str, Any]]] = {}
        waiting, seen = list(roots), set()
        while waiting:
            if id(value := waiting.pop()) in seen:
                continue
            seen.add(id(value))
            if isinstance(value, list | tuple | set | dict):
                waiting += value.values() if isinstance(value, dict) else value
            elif isinstance(value, Mobject) or _is_the_authors(value):
                self._states[id(value)] = value, _copied(vars(value))
                waiting += value.submobjects if isinstance(value, Mobject) else vars(value).values()

    @property
    def mobjects(self) -> list[Mobject]:
        return [value for value, _ in self._states.values() if isinstance(value, Mobject)]

    def restore(self) -> None:
        for value, state in self._states.values():
            vars(value).clear()
            vars(value).update(_copied(state))


def _is_the_authors(value: object) -> bool:
    """An instance of a plain class, and so no module, function or class, and nothing built on Manim or the kit."""
    ancestors = type(value).__mro__[:-1]
    return hasattr(value, "__dict__") and not any(cls.__module__.startswith(_NOT_THE_AUTHORS) for cls in ancestors)


def _copied(state: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value.copy() if isinstance(value, np.ndarray | list) else value for name, value in state.items()}
