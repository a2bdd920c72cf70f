"""Dials are all that changes in the kit; everything that it draws is derived from them.

Unlike Manim's updaters, a derived value is worked out only when it is asked for and a dial that it
read has turned. So any frame can be drawn by itself, and a frame that is skipped costs nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar, Union

from scenes.kit.errors import ChapterError

T = TypeVar("T")
Ease = Callable[[float], float]

Readings = dict["Dial[Any]", Any]

_readers: list[Readings] = []
_journals: list[Readings] = []
_era = 0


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
        if _readers:
            raise ChapterError("a dial is set while the picture is drawn. A position or a formula may only read dials.")
        if not (isinstance(value, float) and value == self._value):
            if _journals:
                _journals[-1].setdefault(self, self._value)
            self._value = value

    def to(self, target: T, ease: Ease = brisk) -> Move:
        """From wherever it is when the move is played."""
        return self.along(_Towards(self._value, target, self._blend), ease)

    def along(self, path: Callable[[float], T], ease: Ease = gentle) -> Move:
        return Move(self, path, ease)


@dataclass(frozen=True, eq=False)
class _Towards(Generic[T]):
    start: T
    target: T
    blend: Callable[[T, T, float], T]

    def __call__(self, t: float) -> T:
        return self.start if t == 0 else self.target if t == 1 else self.blend(self.start, self.target, t)


class Derived(Generic[T]):
    """`alike` tells whether a value that was worked out again only for `forget_all` is as good as the old one."""

    def __init__(self, compute: Callable[[], T], alike: Callable[[T, T], bool] | None = None) -> None:
        self._compute = compute
        self._alike = alike
        self._read: Readings | None = None
        self._era = _era
        self._value: T

    def __call__(self) -> T:
        turned = self._read is None or any(dial._value is not seen for dial, seen in self._read.items())
        if turned or self._era != _era:
            value, self._read = with_readings(self._compute)
            self._era = _era
            if turned or not (self._alike and self._alike(self._value, value)):
                self._value = value
        if _readers and self._read:
            _readers[-1].update(self._read)
        return self._value


def with_readings(compute: Callable[[], T]) -> tuple[T, Readings]:
    """The result, and the dials that it was worked out from."""
    readings: Readings = {}
    _readers.append(readings)
    try:
        return compute(), readings
    finally:
        _readers.pop()


def forget_all() -> None:
    """For when a derived value may have read something that is no dial, such as a ValueTracker."""
    global _era
    _era += 1


@contextmanager
def journal() -> Iterator[Readings]:
    """Notes each dial that is set from now on, with the value that it had first."""
    _journals.append({})
    try:
        yield _journals[-1]
    finally:
        _journals.pop()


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
    elif isinstance(moves, Iterable) and not isinstance(moves, str):
        for part in moves:
            yield from each_move(part)
    else:
        raise ChapterError(
            f"during and in_turn time the kit's moves, such as grow(dot) or dial.to(1), not {type(moves).__name__}. "
            "Time Manim's animations with LaggedStart or Succession, in the same play."
        )


def ready_to_play(moves: Iterable[Move]) -> list[Move]:
    """Without plain repeats. Of two other moves of one dial, the later would silently undo the earlier."""
    by_dial: dict[Dial[Any], Move] = {}
    for move in moves:
        if isinstance(move.path, _Towards):
            move = replace(move, path=replace(move.path, start=move.dial()))
        first = by_dial.setdefault(move.dial, move)
        if first is not move and not _same_course(first, move):
            raise ChapterError(
                "one play turns a dial twice, as show(x) with hide(x), or two moves of one camera, would. "
                "Use two plays, or give the dial one path with along."
            )
    return list(by_dial.values())


def _same_course(one: Move, other: Move) -> bool:
    courses = ([move.start, move.end, *map(move.path, (0.5, 1.0))] for move in (one, other))
    return all(
        isinstance(a, float | int) and isinstance(b, float | int) and a == b for a, b in zip(*courses, strict=True)
    )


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
