"""All of a chapter's elements, and the picture that they make."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

import numpy as np

from scenes.kit.dials import Derived, gentle
from scenes.kit.drawing.clearance import NOTHING
from scenes.kit.drawing.labels import PointLabel, Spot
from scenes.kit.drawing.shapes import Array, Shape
from scenes.kit.drawing.theme import Role, Theme
from scenes.kit.elements import Element
from scenes.kit.type.text import Style
from scenes.kit.typesetting import SetType, typeset
from scenes.script.symbols import Notation

E = TypeVar("E", bound=Element)
FAINT = 0.19  # the opacity of a background, which labels need not avoid


class Stage:
    def __init__(self, theme: Theme, fonts: tuple[str, ...], notation: Notation) -> None:
        self.theme = theme
        self._fonts, self._notation = fonts, notation
        self._elements: list[Element] = []
        self.labels: list[PointLabel] = []
        self._spots = Derived(self._choose_spots)
        self._spots_at: dict[float, dict[PointLabel, Spot]] = {}

    @property
    def elements(self) -> list[Element]:
        return [*self._elements, *self.labels]

    def typeset(self, markup: str) -> SetType:
        return typeset(markup, self._fonts, self._notation)

    def style(self, size: float, role: Role = "ink", align: float = 0.5) -> Style:
        return Style(self.theme, self.typeset, size, role, align)

    def add(self, element: E) -> E:
        """Elements are added unseen. Of two labels, the earlier has the first choice of place."""
        if isinstance(element, PointLabel):
            self.labels.append(element)
            self.labels.sort(key=lambda label: label.is_aloof)
        else:
            self._elements.append(element)
            self._elements.sort(key=lambda e: e.layer)
        self._spots = Derived(self._choose_spots)
        return element

    def picture(self, seek: Callable[[float], None], t: float) -> dict[Element, list[Shape]]:
        """What shows, back to front, at the share `t` of the present step, which `seek` turns the dials to."""
        for end in (0.0, 1.0) if t < 1 else (1.0,):
            if end not in self._spots_at:
                seek(end)
                self._spots_at[end] = self._spots()
        seek(t)
        shapes = {element: element.shapes() for element in self._elements if element.opacity()}
        first, last = self._spots_at.get(0.0, {}), self._spots_at[1.0]
        labels = [label for label in self.labels if label.opacity() and (label in first or label in last)]
        obstacles = self._obstacles() if labels else NOTHING
        for label in labels:
            start = first.get(label) or last[label]
            shapes[label], obstacles = label.draw_at(start.towards(last.get(label, start), gentle(t)), obstacles)
        return shapes

    def still(self) -> dict[Element, list[Shape]]:
        """The picture between two steps."""
        picture = self.picture(lambda _: None, 1.0)
        self.end_step()
        return picture

    def end_step(self) -> None:
        self._spots_at = {}

    def _obstacles(self) -> Array:
        return np.concatenate([NOTHING, *(e.obstacles() for e in self._elements if e.opacity() > FAINT)])

    def _choose_spots(self) -> dict[PointLabel, Spot]:
        labels = [label for label in self.labels if label.opacity() and label.is_in_view]
        obstacles = self._obstacles() if labels else NOTHING
        guides = np.concatenate([NOTHING, *(e.guides() for e in self._elements if labels and e.opacity())])
        spots = {}
        for label in labels:
            spots[label], obstacles = label.choose_spot(obstacles, guides)
        return spots
