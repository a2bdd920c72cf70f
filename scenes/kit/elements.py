"""Things on the stage, and the plain ways of bringing them on and off."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable
from enum import IntEnum
from typing import Union

from scenes.kit.dials import Derived, Dial, Move, during, gentle
from scenes.kit.drawing.clearance import guides_of, obstacles_of
from scenes.kit.drawing.shapes import Rgba, Shape, look_alike
from scenes.kit.errors import ChapterError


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
        self.drawn = Derived(lambda: draw(self.growth()) if self.growth() > 0 else [], look_alike)
        self.shapes = Derived(lambda: faded(self.drawn(), self.opacity()), look_alike)
        self.obstacles = Derived(lambda: obstacles_of(self.drawn()))
        self.guides = Derived(lambda: guides_of(self.drawn()))

    def opacity(self) -> float:
        own = self.presence()
        return own * self.parent.opacity() if own and self.parent else own

    def by_itself(self) -> list[Shape]:
        """Its shapes, were it alone and fully shown."""
        return self.drawn()

    def is_within(self, others: Container[Element]) -> bool:
        return self in others or (self.parent is not None and self.parent.is_within(others))


Elements = Union[Element, Iterable["Elements"]]  # noqa: UP007


def each_element(*elements: Elements) -> list[Element]:
    found = []
    for part in elements:
        if isinstance(part, Element):
            found.append(part)
        elif isinstance(part, Iterable) and not isinstance(part, str) and not hasattr(part, "submobjects"):
            found += each_element(*part)
        else:
            raise ChapterError(
                f"show, hide, grow and place take things of the kit, not {type(part).__name__}. "
                "For a mobject, use Manim's FadeIn, FadeOut, Create or self.add."
            )
    return found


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
