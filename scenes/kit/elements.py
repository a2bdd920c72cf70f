"""Things on the stage, and the plain ways of bringing them on and off."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import Union

from scenes.kit.dials import Derived, Dial, Move, during, gentle
from scenes.kit.drawing.clearance import guides_of, obstacles_of
from scenes.kit.drawing.shapes import Rgba, Shape


class Layer(IntEnum):
    CARD = 0
    GRID = 1
    FILL = 2
    GUIDE = 3
    LINE = 4
    POINT = 5
    TEXT = 6
    FLYING = 7


class Element:
    """Shapes drawn from dials. `draw` is told how far the element has grown, from 0 to 1."""

    def __init__(
        self, name: str, layer: Layer, draw: Callable[[float], list[Shape]], parent: Element | None = None
    ) -> None:
        self.name = name
        self.layer = layer
        self.parent = parent
        self.presence = Dial(0.0)
        self.growth = Dial(1.0)
        self.drawn = Derived(lambda: draw(self.growth()) if self.growth() > 0 else [])
        self.shapes = Derived(lambda: faded(self.drawn(), self.opacity()))
        self.obstacles = Derived(lambda: obstacles_of(self.drawn()))
        self.guides = Derived(lambda: guides_of(self.drawn()))

    def opacity(self) -> float:
        own = self.presence()
        return own * self.parent.opacity() if own and self.parent else own


Elements = Union[Element, Iterable["Elements"]]  # noqa: UP007


def each_element(*elements: Elements) -> list[Element]:
    return [e for part in elements for e in ([part] if isinstance(part, Element) else each_element(*part))]


def show(*elements: Elements, opacity: float = 1.0) -> list[Move]:
    return [element.presence.to(opacity) for element in each_element(elements)]


def hide(*elements: Elements) -> list[Move]:
    return show(elements, opacity=0.0)


def grow(*elements: Elements) -> list[Move]:
    """Lines draw themselves, dots swell, and type is written from left to right."""
    growing = [element.growth.along(float, gentle) for element in each_element(elements)]
    return [*during(0, 0.1, show(elements)), *growing]


def swap(old: Elements, new: Elements) -> list[Move]:
    """One after the other, so that they can take the same place."""
    return [*during(0, 0.5, hide(old)), *during(0.5, 1, show(new))]


def place(*elements: Elements) -> None:
    """Puts elements in a panel that is not yet showing, so that they come in with it."""
    for element in each_element(elements):
        element.presence.set(1.0)


def faded(shapes: list[Shape], opacity: float) -> list[Shape]:
    if opacity >= 1:
        return shapes
    return [
        Shape(s.outline, s.tag, _thinned(s.fill, opacity), _thinned(s.stroke, opacity), s.width, s.x, s.y, s.scale)
        for s in shapes
        if opacity > 0
    ]


def _thinned(colour: Rgba | None, opacity: float) -> Rgba | None:
    return colour and (*colour[:3], colour[3] * opacity)
