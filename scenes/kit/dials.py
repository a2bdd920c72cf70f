"""Dials are all that changes in a chapter; everything drawn is derived from them.

Unlike Manim's updaters, a derived value is worked out only when it is asked for and a dial that it
read has turned. So any frame can be drawn by itself, and a frame that is skipped costs nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar, Union

T = TypeVar("T")
Ease = Callable[[float], float]

_readers: list[dict[Dial[Any], Any]] = []


def brisk(t: float) -> float:
    return t**3 * (10 - 15 * t + 6 * t * t)


def gentle(t: float) -> float:
    """For long moves, which `brisk` would rush in the middle."""
    return t * t * (3 - 2 * t)


def steady(t: float) -> float:
    return t


def ramp(t: float, start: float, end: float) -> float:
    """0 up to `start`, 1 from `end`, and even in between."""
    return 1.0 if t >= end else 0.0 if t <= start else (t - start) / (end - start)


def mix(start: Any, end: Any, t: float) -> Any:
    return start * (1 - t) + end * t


class Dial(Generic[T]):
    def __init__(self, value: T, blend: Callable[[T, T, float], T] = mix) -> None:
        self._value = value
        self._blend = blend

    def __call__(self) -> T:
        if _readers:
            _readers[-1][self] = self._value
        return self._value

    def set(self, value: T) -> None:
        if not (isinstance(value, float) and value == self._value):
            self._value = value

    def to(self, target: T, ease: Ease = brisk) -> Move:
        start = self._value
        return self.along(lambda t: start if t == 0 else target if t == 1 else self._blend(start, target, t), ease)

    def along(self, path: Callable[[float], T], ease: Ease = gentle) -> Move:
        return Move(self, path, ease)


class Derived(Generic[T]):
    def __init__(self, compute: Callable[[], T]) -> None:
        self._compute = compute
        self._read: dict[Dial[Any], Any] | None = None
        self._value: T

    def __call__(self) -> T:
        if self._read is None or any(dial._value is not seen for dial, seen in self._read.items()):
            _readers.append({})
            try:
                self._value = self._compute()
            finally:
                read = _readers.pop()
            self._read = read
        if _readers:
            _readers[-1].update(self._read)
        return self._value


Live = Union[T, Callable[[], T]]  # noqa: UP007 (a generic alias needs Union before Python 3.12)


def now(value: Live[T]) -> T:
    return value() if callable(value) else value


@dataclass(frozen=True)
class Move:
    """One dial's path through a play, or through the part of it from `start` to `end`."""

    dial: Dial[Any]
    path: Callable[[float], Any]
    ease: Ease
    start: float = 0.0
    end: float = 1.0

    def seek(self, t: float) -> None:
        self.dial.set(self.path(self.ease(ramp(t, self.start, self.end))))


Moves = Union[Move, Iterable["Moves"]]  # noqa: UP007


def each_move(moves: Moves) -> Iterator[Move]:
    if isinstance(moves, Move):
        yield moves
    elif isinstance(moves, Iterable):
        for part in moves:
            yield from each_move(part)
    else:
        raise TypeError(f"a chapter plays moves, such as grow(dot) or dial.to(1), not {moves!r}")


def during(start: float, end: float, *moves: Moves) -> list[Move]:
    """The moves, confined to a part of the play."""
    return [
        replace(move, start=mix(start, end, move.start), end=mix(start, end, move.end)) for move in each_move(moves)
    ]


def in_turn(parts: Iterable[Moves], overlap: float = 0.5) -> list[list[Move]]:
    """Each part starts when the one before has `overlap` of its time left."""
    queue = list(parts)
    total = 1 + (len(queue) - 1) * (1 - overlap)
    starts = [i * (1 - overlap) for i in range(len(queue))]
    return [during(s / total, min(1.0, (s + 1) / total), part) for s, part in zip(starts, queue, strict=True)]
