"""What a mobject is to the layout rules: text, a point, a main line, or none of those."""

from __future__ import annotations

from collections.abc import Container, Iterable
from functools import lru_cache
from statistics import median
from typing import Any

from manim import Dot, MarkupText, Mobject, Text

from scenes.kit.bridge.screen import Screen
from scenes.kit.drawing.shapes import FRAME, MAIN_LINE, MIN_TYPE, Kind, Tag

_ANYWHERE = FRAME.inset(-1e9)  # a grid or a line may run out of the frame; text may not
# Manim's units to the em, for each point of `font_size`.
_PANGO_EM, _MATHS_EM = 1 / 72, 1 / 96


class Tagger:
    def __init__(self) -> None:
        self._texts: dict[Mobject, Tag] = {}
        self._parts: dict[Mobject, Tag] = {}
        self._animated: Container[Mobject] = ()

    def survey(self, mobjects: Iterable[Mobject], animated: Container[Mobject], screen: Screen) -> None:
        """Finds the texts of one frame. All the glyphs of each share one tag, for as long as it keeps its size."""
        before, self._texts, self._parts, self._animated = self._texts, {}, {}, animated
        waiting = list(mobjects)
        while waiting:
            mobject = waiting.pop()
            text = vars(mobject).get("lines_text", mobject)  # a Paragraph has the glyphs of a Text that it keeps
            if not hasattr(type(text), "font_size"):
                waiting += mobject.submobjects
            elif mobject not in animated and (glyphs := mobject.family_members_with_points()):
                size, tag = _size_of(text, glyphs, screen), before.get(mobject)
                if tag is None or tag.size != size:
                    name, words = type(mobject).__name__, _words_of(text)
                    # As with the kit's tick labels, a bare number may be small.
                    tag = Tag(f"{name} {words}", "text", FRAME, words, size, not any(map(str.isalpha, words)), True)
                self._texts[mobject] = tag
                self._parts |= dict.fromkeys(glyphs, tag)

    def tag(self, mobject: Mobject, stroke: float) -> Tag:
        name = type(mobject).__name__
        if mobject in self._animated:
            return _plain_tag(name, "flying")
        if mobject in self._parts:
            return self._parts[mobject]
        if isinstance(mobject, Dot) and not mobject.submobjects:
            return _plain_tag(name, "point")
        return _plain_tag(name, "line" if stroke >= MAIN_LINE else "decor")


@lru_cache(maxsize=256)
def _plain_tag(name: str, kind: Kind) -> Tag:
    return Tag(name, kind, _ANYWHERE, of_manim=True)


def _size_of(text: Any, glyphs: list[Mobject], screen: Screen) -> float:
    is_pango = any(isinstance(part, Text | MarkupText) for part in (text, *text.submobjects[:1]))  # or a number's digit
    size = text.font_size * (_PANGO_EM if is_pango else _MATHS_EM) * screen.across
    if size < MIN_TYPE:
        # Manim works `font_size` out from the height, which a Transform into fewer lines upsets. Few glyphs pass an em.
        size = max(size, median(max(glyph.width, glyph.height) for glyph in glyphs) * screen.across)
    return round(float(size), 1)


def _words_of(text: Mobject) -> str:
    sources = (vars(text).get(name) for name in ("original_text", "typst_code", "tex_string", "number"))
    return " ".join(str(next((source for source in sources if source is not None), "")).split())[:40]
