"""The ordinary x-y plot."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from scenes.kit.dials import Derived, Dial, Live, Move, now
from scenes.kit.drawing.axes import Axis, Ruling, ruling, title, widest
from scenes.kit.drawing.outlines import closed
from scenes.kit.drawing.shapes import Array, Rect, Shape, Tag
from scenes.kit.drawing.stage import FAINT, Stage
from scenes.kit.drawing.theme import Role
from scenes.kit.elements import Element, Layer, place
from scenes.kit.notation import plain
from scenes.kit.panel import RIGHTWARD, Panel, Pen, Strokes
from scenes.kit.story import Story
from scenes.kit.type.text import Placed

MOST_WITH_SQUARES = 12
_TICK_SIZE, _NAME_SIZE = 26, 32
_SMALLEST_DOT, _LARGEST_DOT = 2.4, 15
_USUAL_WIDTH, _ROW = 740, 40  # a wide plot may yet shrink to that width
_GRID = Pen("rule", 1.4, 0.28)
_ZERO_LINE = Pen("rule", 2.4)


def window_around(x: Array, *heights: Array | float, margin: float = 0.15) -> Array:
    """[[least x, least y], [greatest x, greatest y]], with room for marks and labels."""
    y = np.concatenate([np.ravel(part) for part in heights])
    low, high = np.array([x.min(), y.min()]), np.array([x.max(), y.max()])
    room = np.where(high > low, (high - low) * (0.11, margin), np.where(high, abs(high) / 2, 1.0))
    return np.array([low - room, high + room])


class _Remark(Element):
    """It comes and goes with its dots, but is not dimmed with them."""

    def opacity(self) -> float:
        assert self.parent and self.parent.parent
        return min(1.0, self.parent.presence() / FAINT) * self.parent.parent.opacity()


class Plot(Panel):
    def __init__(self, stage: Stage, rect: Rect, x: Axis, y: Axis, window: Array, name: str = "plot") -> None:
        super().__init__(stage, name, rect)
        self.window = Dial(window)
        self._x, self._y = x, y
        beside = self._width_of(y.markup) + self._width_of(y.remark) + 74 if y.remark else 0
        self._remark_drop = _ROW if beside > min(rect.width, _USUAL_WIDTH) else 0
        self._rulings = Derived(self._rule)
        self._area = Derived(self._inside_margins)
        self._mapping = Derived(self._map)
        place(self.add(f"axes of the {name}", Layer.GRID, lambda _: self._grid() + self._lettering()))

    def area(self) -> Rect:
        return self._area()

    def project(self, points: Array) -> Array:
        scale, offset = self._mapping()
        flat: Array = points * scale + offset
        return flat

    def rescale(self, window: Array) -> Move:
        return self.window.to(window)

    def diagonal_of(self, window: Array) -> float:
        """The slope that looks like about 45° in that window."""
        (width, height), rect = window[1] - window[0], self.rect()
        return float(height / rect.height * rect.width / width)

    def points(self, name: str, x: Array, y: Live[Array], role: Role = "data", counts: Sequence[int] = (1,)) -> Element:
        """Dots that are smaller the more there are, and in a small plot, where they would hide the misses.

        A dot's area is in proportion to its count of points, down to the least that can be seen.
        The data's dots bring the axis's remark with them, so that it never outlasts what it is about.
        """
        radius = float(np.interp(len(x), (8, 20, 60, 500), (10, 7.5, 5.5, 3.2)))
        radius *= 0.75 if role == "model" else 1
        swell = np.sqrt(counts)
        swell = np.maximum(swell * min(1, _LARGEST_DOT / radius / swell.max()), _SMALLEST_DOT / radius)

        def size() -> float:
            return min(radius, float(np.interp(self.rect().height, (480, 700), (7.5, 10))))

        dots = self.dots(name, lambda: np.column_stack([x, now(y)]), role, size, swell)
        if role == "data" and self._y.remark:
            self.stage.add(_Remark("remark", Layer.GRID, lambda _: self._remark(), dots))
        return dots

    def points_of(self, story: Story, y: Live[Array]) -> tuple[Element, list[Element]]:
        """A story's dots at these heights, and the numbers that come with those that hold several points."""
        dots = self.points("points", story.x, y, counts=story.counts)
        numbers: list[Element] = []
        for i in story.numbered:
            at = partial(lambda i: np.array([story.x[i], now(y)[i]]), i)
            numbers.append(self.label(f"times {story.counts[i]}", at, "data", RIGHTWARD, 30))
            numbers[-1].parent = dots
        place(numbers)
        return dots, numbers

    def line(self, name: str, line: Live[Array], pen: Pen) -> Strokes:
        """y = a x + b from edge to edge, for `line` = (a, b)."""

        def ends() -> Array:
            (a, b), x = now(line), self.window()[:, 0]
            return np.column_stack([x, a * x + b])

        return self.segments(name, ends, pen)

    def curve(self, name: str, heights: Callable[[Array], Array], pen: Pen) -> Element:
        def points() -> Array:
            left, right = self.window()[:, 0]
            x = np.linspace(left, right, 121)
            return np.column_stack([x, heights(x)])

        return self.path(name, points, pen)

    def bars(self, name: str, x: Array, start: Live[Array], end: Live[Array], pen: Pen) -> Strokes:
        """Vertical segments, which are thinner and fainter the more there are."""
        if len(x) > 20:
            width, opacity = (float(np.interp(len(x), (20, 300), ends)) for ends in ((3.2, 1.5), (0.9, 0.55)))
            pen = Pen(pen.role, width, opacity)

        def ends() -> Array:
            bars = np.empty((len(x), 2, 2))
            bars[..., 0], bars[:, 0, 1], bars[:, 1, 1] = x[:, None], now(start), now(end)
            return bars

        return self.segments(name, ends, pen)

    def squares(self, misses: Strokes) -> Element:
        """A square on each vertical segment, on the side with more room. Dense data get none."""

        def draw(growth: float) -> list[Shape]:
            ends = misses.on_screen()
            if len(ends) > MOST_WITH_SQUARES:
                return []
            across = np.zeros((len(ends), 1, 2))
            inwards = np.where(ends[:, 0, 0] > self.area().centre[0] + 0.2 * self.area().width, -1, 1)
            across[:, 0, 0] = inwards * growth * abs(ends[:, 1, 1] - ends[:, 0, 1])
            corners = np.concatenate([ends, ends[:, ::-1] + across], axis=1)
            edges = self.flat_strokes("squares", closed(corners), Pen("residual", 2, 0.8))
            return self.flat_fills("squares", corners, "residual", 0.27) + edges

        return self.add("squares", Layer.FILL, draw)

    def _rule(self) -> tuple[Ruling, Ruling]:
        (left, bottom), (right, top) = self.window().tolist()
        rect = self.rect()
        across, up = ((7 if rect.width > 700 else 5), (8 if rect.height > 600 else 6 if rect.height > 400 else 4))
        return ruling(self._x, left, right, across), ruling(self._y, bottom, top, up)

    def _inside_margins(self) -> Rect:
        left, top, right, bottom = self.rect()
        labels = widest(self._rulings()[1].labels, self.stage.typeset) * _TICK_SIZE
        beside = self._x_name_is_beside
        return Rect(
            left + max(76, labels + 30), top + 62 + self._remark_drop, right - 50, bottom - (50 if beside else 90)
        )

    @property
    def _x_name_is_beside(self) -> bool:
        ruled = self._rulings()[0]
        return not self._x.name and not ruled.offset and not ruled.exponent

    def _map(self) -> tuple[Array, Array]:
        (low, high), area = self.window(), self.area()
        scale = np.array([area.width, -area.height]) / (high - low)
        return scale, np.array([area.left, area.bottom]) - low * scale

    def _grid(self) -> list[Shape]:
        (left, bottom), (right, top) = self.window()
        across, up = self._rulings()

        def lines(xs: tuple[float, ...], ys: tuple[float, ...]) -> Array:
            ends = [[(x, bottom), (x, top)] for x in xs] + [[(left, y), (right, y)] for y in ys]
            return np.array(ends).reshape(-1, 2, 2)

        # Heights stand on y₀, so it is ruled even when it is not zero.
        zeros = (() if self._x.origin else (0.0,)), (0.0,)
        grid = self.strokes("grid", lines(across.positions, up.positions), _GRID)
        return grid + self.strokes("zero lines", lines(*zeros), _ZERO_LINE)

    def _lettering(self) -> list[Shape]:
        rect, area, (across, up), shapes = self.rect(), self.area(), self._rulings(), []
        (x_scale, y_scale), (x_offset, y_offset) = self._mapping()
        for x, label in zip(across.positions, across.labels, strict=True):
            shapes += self._write(plain(label), x * x_scale + x_offset, area.bottom + 34, 0.5, _TICK_SIZE)
        for y, label in zip(up.positions, up.labels, strict=True):
            shapes += self._write(plain(label), area.left - 16, y * y_scale + y_offset + 8, 1, _TICK_SIZE)

        def name(axis: Axis, ruled: Ruling) -> str:
            room = rect.width - 44 - (self._width_of(axis.remark) + 30 if axis.remark and not self._remark_drop else 0)
            return title(axis, ruled, lambda markup: self._width_of(markup) <= room)

        shapes += self._write(name(self._y, up), rect.left + 22, rect.top + 37, 0, _NAME_SIZE)
        if self._x_name_is_beside:
            return shapes + self._write(name(self._x, across), area.right + 16, area.bottom + 4, 0, _NAME_SIZE)
        return shapes + self._write(name(self._x, across), rect.right - 22, rect.bottom - 16, 1, _NAME_SIZE)

    def _remark(self) -> list[Shape]:
        """Across from the axis's name, or a row lower if the two would not fit."""
        rect = self.rect()
        return self._write(self._y.remark, rect.right - 22, rect.top + 37 + self._remark_drop, 1, _NAME_SIZE)

    def _width_of(self, markup: str) -> float:
        return self.stage.typeset(markup).ink.width * _NAME_SIZE

    def _write(self, markup: str, x: float, baseline: float, align: float, size: float) -> list[Shape]:
        setting, is_tick = self.stage.typeset(markup), size == _TICK_SIZE
        placed = Placed(setting, x - (setting.ink.left + align * setting.ink.width) * size, baseline, size)
        tag = Tag("tick label" if is_tick else "axis name", "text", self.rect(), markup, size, small=is_tick)
        return placed.shapes(self.theme, "muted" if is_tick else "ink", tag)
