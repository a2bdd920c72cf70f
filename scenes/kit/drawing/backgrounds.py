"""A scene may choose a background on which the lesson's theme cannot be read."""

from __future__ import annotations

from dataclasses import replace
from typing import get_args

from scenes.kit.drawing.shapes import Rgba, Shape
from scenes.kit.drawing.theme import THEMES, Role, Theme, is_light


def suited_to(background: str, theme: Theme, shapes: list[Shape]) -> list[Shape]:
    """The kit's shapes, in the other theme's colours if the background is light and the theme dark, or the reverse."""
    if is_light(background) == is_light(theme.background):
        return shapes
    other = THEMES["light" if is_light(background) else "dark"]
    colours = {theme.rgba(role)[:3]: other.rgba(role)[:3] for role in get_args(Role)}

    def swapped(colour: Rgba | None) -> Rgba | None:
        return colour and (*colours.get(colour[:3], colour[:3]), colour[3])

    return [replace(shape, fill=swapped(shape.fill), stroke=swapped(shape.stroke)) for shape in shapes]
