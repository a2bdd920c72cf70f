"""Typst markup, set as outlines that remember their role and their baseline."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, get_args
from xml.etree import ElementTree

import numpy as np
import svgelements

from scenes.kit.drawing.shapes import Array, Outline, Rect
from scenes.kit.drawing.theme import Role
from scenes.kit.errors import MissingGlyphError
from scenes.kit.type.typst import compile_svg, quoted
from scenes.script.symbols import Notation

_USUAL = Notation()
_EM = 100  # points; a setting is handed out in ems
_SVG = "{http://www.w3.org/2000/svg}"
_HREF = "{http://www.w3.org/1999/xlink}href"
_NO_SUCH_CHARACTER = "\U0010fffd"

# A role travels through Typst as a colour code; black is whatever role the text as a whole is given.
_ROLES: dict[str, Role] = {f"#{i:02x}0000": role for i, role in enumerate(get_args(Role), 1)}
_MARK = "#0000ff"
_PREAMBLE = "\n".join(
    [
        "#set page(width: auto, height: auto, margin: 0pt, fill: none)",
        '#set math.mat(delim: "[", column-gap: 0.7em, align: right)',
        '#set math.vec(delim: "[", align: right)',
        f'#let mark = box(rect(width: 0.01pt, height: 0.01pt, fill: rgb("{_MARK}")))',
        *(f'#let {role}(body) = text(fill: rgb("{code}"), body)' for code, role in _ROLES.items()),
        "#let inner(u, v) = $lr(chevron.l #u, #v chevron.r)$",
    ]
)


class Glyph(NamedTuple):
    key: str
    outline: Outline
    x: float
    y: float
    role: Role | None


@dataclass(frozen=True, eq=False)
class SetType:
    """Set type, in ems from the start of its first baseline."""

    source: str
    glyphs: tuple[Glyph, ...]

    @cached_property
    def runs(self) -> dict[Role | None, Outline]:
        """All the glyphs of each role as one outline."""
        roles = dict.fromkeys(glyph.role for glyph in self.glyphs)
        return {
            role: Outline(np.concatenate([np.add(g.outline.pieces, (g.x, g.y)) for g in self.glyphs if g.role == role]))
            for role in roles
        }

    @cached_property
    def ink(self) -> Rect:
        lefts, tops, rights, bottoms = zip(
            *[run.bounds for run in self.runs.values()] or [Rect(0, 0, 0, 0)], strict=True
        )
        return Rect(min(lefts), min(tops), max(rights), max(bottoms))


@lru_cache(maxsize=2048)
def typeset(markup: str, fonts: tuple[str, ...], notation: Notation = _USUAL) -> SetType:
    glyphs = tuple(_glyphs(markup, fonts, notation))
    if any(glyph.key in _boxes(fonts) for glyph in glyphs):
        raise MissingGlyphError(f"no installed font can draw all of {markup}")
    return SetType(markup, glyphs)


@lru_cache
def _boxes(fonts: tuple[str, ...]) -> set[str]:
    """What Typst draws, with no warning, in place of a character that it lacks."""
    missing = quoted(_NO_SUCH_CHARACTER)
    return {glyph.key for glyph in _glyphs(f"#{missing} $#{missing}$", fonts, _USUAL)}


def _glyphs(markup: str, fonts: tuple[str, ...], notation: Notation) -> Iterator[Glyph]:
    families = "".join(f"{quoted(font)}," for font in fonts)
    maths = f'#show math.equation: set text(font: ("New Computer Modern Math", {families}))'
    text = f"#set text(size: {_EM}pt, font: ({families}), weight: 450)"
    words = f"#let words(body) = box(text(font: ({families}), body))"
    names = "\n".join(f"#let {name} = ${source}$.body" for name, source in notation.names.items())
    root = ElementTree.fromstring(compile_svg(f"{_PREAMBLE}\n{names}\n{text}\n{maths}\n{words}\n#mark;{markup}"))
    symbols = {symbol.attrib["id"]: symbol for symbol in root.iter(f"{_SVG}symbol")}
    leaves = list(_leaves(root, 0.0, 0.0))
    x0, y0 = next((x, y) for node, x, y in leaves if node.get("fill") == _MARK)
    for node, x, y in leaves:
        if node.tag == f"{_SVG}use":
            key, role = node.attrib[_HREF][1:], node.get("fill")
            path = symbols[key].find(f"{_SVG}path")
            if path is None or role is None:
                raise MissingGlyphError(f"only a colour font can draw all of {markup}")
            outline = _glyph_outline(path.attrib["d"])
        elif node.get("fill") != _MARK:
            key, role = node.attrib["d"], node.get("stroke")
            outline = _bar_outline(key, float(node.attrib["stroke-width"]))
        else:
            continue
        yield Glyph(key, outline, (x - x0) / _EM, (y - y0) / _EM, _ROLES.get(role or ""))


def _leaves(node: ElementTree.Element, x: float, y: float) -> Iterator[tuple[ElementTree.Element, float, float]]:
    """Typst only ever moves things, and flips the run that holds glyphs."""
    matrix = svgelements.Matrix(node.get("transform", ""))
    x, y = x + matrix.e + float(node.get("x", 0)), y + matrix.f - float(node.get("y", 0))
    if node.tag in (f"{_SVG}use", f"{_SVG}path"):
        yield node, x, y
    elif node.tag != f"{_SVG}defs":
        for child in node:
            yield from _leaves(child, x, y)


@lru_cache(maxsize=4096)
def _glyph_outline(path: str) -> Outline:
    pieces = []
    for segment in svgelements.Path(path):
        if isinstance(segment, svgelements.CubicBezier):
            pieces.append([segment.start, segment.control1, segment.control2, segment.end])
        elif isinstance(segment, svgelements.QuadraticBezier):
            start, control, end = segment.start, segment.control, segment.end
            pieces.append([start, start + (control - start) * (2 / 3), end + (control - end) * (2 / 3), end])
        elif isinstance(segment, svgelements.Linear) and segment.start != segment.end:
            pieces.append([segment.start, segment.start, segment.end, segment.end])
    points: Array = np.array([[(point.x, -point.y) for point in piece] for piece in pieces])
    return Outline(points / _EM)


@lru_cache(maxsize=512)
def _bar_outline(path: str, thickness: float) -> Outline:
    """A fraction's or a root's bar as a filled shape, which scales with the type."""
    left, top, right, _ = svgelements.Path(path).bbox()
    return _glyph_outline(f"M {left} {-top - thickness / 2} H {right} v {thickness} H {left} Z")
