"""Manim draws in white unless told otherwise, which would be lost on a light background."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from types import FunctionType

from manim import BLACK, PURE_YELLOW, WHITE, YELLOW, Animation, Camera, ManimColor, Mobject

from scenes.kit.bridge.overriding import overriding
from scenes.kit.drawing.theme import Theme, is_light


@contextmanager
def default_ink(theme: Theme, camera: Camera) -> Iterator[None]:
    """On a light theme's background, a default of white, black or yellow is the theme's. A colour asked for stays.

    Manim's `set_default` would not do: it breaks a call that gives the colour by position.
    """
    classes = {*family_of(Mobject), *family_of(Animation)} if is_light(theme.background) else set()
    makers = {init for cls in classes if isinstance(init := vars(cls).get("__init__"), FunctionType)}
    usual = {maker: (maker.__defaults__, maker.__kwdefaults__) for maker in makers}
    swaps = (WHITE, theme.ink), (BLACK, theme.background), (YELLOW, theme.data), (PURE_YELLOW, theme.data)
    themed = {id(default): ManimColor(colour) for default, colour in swaps}

    def use(colours: dict[int, ManimColor]) -> None:
        for maker, (defaults, keywords) in usual.items():
            maker.__defaults__ = defaults and tuple(colours.get(id(value), value) for value in defaults)
            maker.__kwdefaults__ = keywords and {key: colours.get(id(value), value) for key, value in keywords.items()}

    def suit_the_background() -> None:
        is_themed = ManimColor(camera.background_color) == ManimColor(theme.background) and not camera.background_image
        use(themed if is_themed else {})

    def init_background() -> None:
        type(camera).init_background(camera)
        suit_the_background()

    suit_the_background()
    try:
        with overriding(camera, init_background=init_background):
            yield
    finally:
        use({})


def family_of(cls: type) -> list[type]:
    children: list[type] = cls.__subclasses__()
    return [cls, *(member for child in children for member in family_of(child))]
