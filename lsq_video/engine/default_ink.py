"""Manim draws in white unless told otherwise, which would be lost on a light background."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from types import FunctionType

from manim import WHITE, Animation, Camera, ManimColor, Mobject

from scenes.kit.bridge.overriding import overriding
from scenes.kit.drawing.theme import Theme


@contextmanager
def default_ink(theme: Theme, camera: Camera) -> Iterator[None]:
    """While the background is a light theme's, what defaults to white defaults to its ink. A white asked for stays.

    Manim's `set_default` would not do: it breaks a call that gives the colour by position.
    """
    is_light = sum(theme.rgba("background")[:3]) > sum(theme.rgba("ink")[:3])
    classes = {*_family(Mobject), *_family(Animation)} if is_light else set()
    makers = {init for cls in classes if isinstance(init := vars(cls).get("__init__"), FunctionType)}
    usual = {maker: (maker.__defaults__, maker.__kwdefaults__) for maker in makers}

    def use(ink: ManimColor) -> None:
        for maker, (defaults, keywords) in usual.items():
            maker.__defaults__ = defaults and tuple(ink if value is WHITE else value for value in defaults)
            maker.__kwdefaults__ = keywords and {k: ink if value is WHITE else value for k, value in keywords.items()}

    def suit_the_background() -> None:
        is_themed = ManimColor(camera.background_color) == ManimColor(theme.background) and not camera.background_image
        use(ManimColor(theme.ink) if is_themed else WHITE)

    def init_background() -> None:
        type(camera).init_background(camera)
        suit_the_background()

    suit_the_background()
    try:
        with overriding(camera, init_background=init_background):
            yield
    finally:
        use(WHITE)


def _family(cls: type) -> list[type]:
    children: list[type] = cls.__subclasses__()
    return [cls, *(member for child in children for member in _family(child))]
