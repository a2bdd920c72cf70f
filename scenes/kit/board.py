"""A place for formulas, in rows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property

from scenes.kit.dials import Dial, Move, now
from scenes.kit.drawing.outlines import rounded_box
from scenes.kit.drawing.shapes import Rect, Shape, Tag
from scenes.kit.drawing.stage import Stage
from scenes.kit.drawing.theme import Role
from scenes.kit.elements import Element, Layer, hide, show
from scenes.kit.layout import BODY, between
from scenes.kit.notation import maths
from scenes.kit.type.text import FittedText, Wording


class Formula(FittedText):
    stage: Stage

    def rewrite(self, source: Wording) -> list[Move]:
        return self.become(_as_maths(source))

    def frame(self) -> list[Move]:
        """Marks a result to keep. The frame comes and goes with the formula."""
        return show(self._frame)

    @cached_property
    def _frame(self) -> Element:
        def draw(_: float) -> list[Shape]:
            setting, x, y, size = self.placed()
            left, top, right, bottom = (edge * size for edge in setting.ink)
            box = rounded_box(Rect(x + left - 26, y + top - 16, x + right + 26, y + bottom + 16), 14)
            fill, edge = self.stage.theme.rgba("data", 0.07), self.stage.theme.rgba("data", 0.8)
            return [Shape(box, Tag("frame", "decor", BODY.inset(-30)), fill, edge, 2.4)]

        return self.stage.add(Element("frame", Layer.FILL, draw, self))


class Board:
    def __init__(self, stage: Stage, rect: Rect, size: float = 50) -> None:
        self.rect = Dial(rect, between)
        self._stage = stage
        self._size = size
        self._formulas: list[Formula] = []

    def formula(
        self,
        source: Wording,
        row: float = 0,
        rows: float = 3,
        *,
        tall: float = 1,
        align: float = 0.5,
        role: Role = "ink",
    ) -> Formula:
        """Maths in row `row` of `rows`, taking `tall` of them. Of several sources, the first that fits."""

        def room() -> Rect:
            left, top, right, _ = rect = self.rect()
            pitch = rect.height / rows
            return Rect(left + 10, top + row * pitch + 2, right - 10, top + (row + tall) * pitch - 2)

        name = f"formula {source}" if isinstance(source, str) else f"formula in row {row + 1}"
        formula = Formula(name, _as_maths(source), room, self._stage.style(self._size, role, align), None)
        formula.stage = self._stage
        self._formulas.append(self._stage.add(formula))
        return formula

    def clear(self) -> list[Move]:
        """Hides what is showing now; a formula that is made but not yet written is spared."""
        return hide(formula for formula in self._formulas if formula.presence())


def on_lines(parts: Sequence[str]) -> Iterator[str]:
    """The parts on one line, then on two, and so on: sources for a formula that may be long."""
    for per_line in sorted({-(-len(parts) // lines) for lines in range(1, len(parts) + 1)}, reverse=True):
        lines = [" ".join(parts[i : i + per_line]) for i in range(0, len(parts), per_line)]
        yield "& " + r" \ & quad ".join(lines) if len(lines) > 1 else lines[0]


def _as_maths(source: Wording) -> Wording:
    def markup() -> list[str]:
        choices = now(source)
        return [maths(choice) for choice in ([choices] if isinstance(choices, str) else choices)]

    return markup
