"""Things of the kit as mobjects, for Manim to point at, measure or transform."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import NamedTuple

from manim import Mobject, Scene, ThreeDCamera, VGroup

from scenes.kit.bridge.canvas import mobject_for
from scenes.kit.bridge.screen import Screen
from scenes.kit.dials import forget_all
from scenes.kit.drawing.stage import Stage
from scenes.kit.elements import Element, show


class _Original(NamedTuple):
    elements: list[Element]
    look: Mobject  # of the stand-in, as it was made


class StandIns:
    """While a stand-in is in the scene, it is seen in place of its original.

    If a play leaves it as it was, it goes and the original is back. Otherwise the original is hidden from then on.
    """

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._originals: dict[Mobject, _Original] = {}

    def make(self, elements: Sequence[Element], screen: Screen) -> VGroup:
        forget_all()
        seen = {e: shapes for e, shapes in self._stage.still().items() if e.is_within(elements)}
        unseen = [shape for element in elements if element not in seen for shape in element.by_itself()]
        shapes = [shape for part in seen.values() for shape in part] + unseen
        group = VGroup(*(mobject_for(shape, screen) for shape in shapes))
        self._originals[group] = _Original(list(seen), group.copy())
        return group

    def bring_on(self, scene: Scene) -> None:
        """A play of one part needs the rest in the scene too."""
        present = _everything_in(scene) if self._originals else set()
        for stand_in in self._touched(present):
            if not present.issuperset(stand_in.submobjects):
                scene.add(stand_in)
            if isinstance(scene.camera, ThreeDCamera):  # the kit is flat on the frame
                scene.camera.add_fixed_in_frame_mobjects(stand_in)

    def replaced(self, scene: Scene) -> set[Element]:
        present = self._touched(_everything_in(scene)) if self._originals else []
        return {element for stand_in in present for element in self._originals[stand_in].elements}

    def settle(self, scene: Scene, animated: Container[Mobject]) -> None:
        for stand_in in self._touched(animated):
            elements, look = self._originals[stand_in]
            if elements and _everything_in(scene).issuperset(stand_in.submobjects) and looks_the_same(stand_in, look):
                scene.remove(*stand_in.get_family())
            else:
                del self._originals[stand_in]
                for move in show(elements, opacity=0.0):
                    move.seek(1.0)

    def _touched(self, mobjects: Container[Mobject]) -> list[Mobject]:
        """By any part, since Manim takes groups apart."""
        return [stand_in for stand_in in self._originals if any(m in mobjects for m in stand_in.get_family())]


def _everything_in(scene: Scene) -> set[Mobject]:
    return set(scene.get_mobject_family_members())


def looks_the_same(one: Mobject, other: Mobject) -> bool:
    these, those = ([_look(member) for member in m.family_members_with_points()] for m in (one, other))
    return these == those


def _look(mobject: Mobject) -> list[object]:
    arrays = (vars(mobject).get(name) for name in ("points", "fill_rgbas", "stroke_rgbas", "pixel_array"))
    return [(array.round(4) + 0.0).tobytes() for array in arrays if array is not None]
