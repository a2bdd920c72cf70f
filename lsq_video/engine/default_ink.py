"""Manim draws in white unless told otherwise, which would be lost on a light background."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from types import FunctionType

from manim import WHITE, Animation, ManimColor, Mobject

from scenes.kit.drawing.theme import Theme


@contextmanager
def default_ink(theme: Theme) -> Iterator[None]:
    """On a light theme, every colour that defaults to white defaults to the theme's ink. One that is asked for stays.

    Manim's `set_default` would not do: it breaks a call that gives the colour by position.
    """
    is_light = sum(theme.rgba("background")[:3]) > sum(theme.rgba("ink")[:3])
    classes = {*_family(Mobject), *_family(Animation)} if is_light else set()
    makers = {init for cls in classes if isinstance(init := vars(cls).get("__init__"), FunctionType)}
    usual = {maker: (maker.__defaults__, maker.__kwdefaults__) for maker in makers}

    def inked(value: object) -> object:
        return ManimColor(theme.ink) if value is WHITE else value

    for maker, (defaults, keywords) in usual.items():
        maker.__defaults__ = defaults and tuple(map(inked, defaults))
        maker.__kwdefaults__ = keywords and {name: inked(value) for name, value in keywords.items()}
    try:
        yield
    finally:
        for maker, (defaults, keywords) in usual.items():
            maker.__defaults__, maker.__kwdefaults__ = defaults, keywords


def _family(cls: type) -> list[type]:
    children: list[type] = cls.__subclasses__()
    return [cls, *(member for child in children for member in _family(child))]
