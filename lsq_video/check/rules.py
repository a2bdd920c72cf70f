"""The layout rules, judged from the shapes of one picture and nothing else."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from lsq_video.check.faults import FaultKind, Flaw
from lsq_video.check.geometry import Mask, boxes_overlap, discs_meet, discs_of, segments_of, strokes_meet
from scenes.kit.drawing.shapes import CAPTION_BAND, FRAME, MIN_SMALL_TYPE, MIN_TYPE, Array, Shape, Tag

FAINT = 0.2  # the opacity under which a shape is on its way in or out
SOLID = 0.75  # the opacity of Manim's BackgroundRectangle
GRAZE = 1.0  # pixels by which two things may touch
SPILL = 2.0  # pixels by which a thing may pass the edge of its panel
WORD_SPACE = 0.6  # in ems: a narrower gap between shapes of one text is still part of that text
ROUNDING = 1e-6
_WRAPPING = re.compile(r'#box\(\$display\(#\$|\$\.body\)\$\);|#"|";')  # what Typst needs round maths and words


def flaws_in(picture: Sequence[Shape]) -> list[Flaw]:
    drawn = [shape for shape in picture if shape.outline.pieces.size]
    boxes = np.array([shape.bounds for shape in drawn]).reshape(-1, 4)
    finite = np.isfinite(boxes).all(axis=1)
    flaws = [Flaw("not_finite", (drawn[i].tag.name,), "") for i in np.flatnonzero(~finite)]

    seen = finite & np.array([_opacity(shape) >= FAINT for shape in drawn], dtype=bool)
    seen &= ~_off_stage(drawn, boxes)
    shapes, boxes = [drawn[i] for i in np.flatnonzero(seen)], boxes[seen]
    return [*flaws, *_too_small(shapes), *_out_of_place(shapes, boxes), *_collisions(shapes, boxes)]


def _opacity(shape: Shape) -> float:
    if shape.finish and shape.finish.pixels is not None:
        return 1.0
    return max(shape.fill[3] if shape.fill else 0.0, shape.stroke[3] if shape.stroke else 0.0)


def _off_stage(shapes: list[Shape], boxes: Array) -> Mask:
    """Mobjects may wait outside the frame. A text does so only if all of it does."""
    in_view = boxes_overlap(boxes, np.array([FRAME]), 0)[:, 0]
    texts = {shapes[i].tag for i in np.flatnonzero(in_view) if shapes[i].tag.kind == "text"}
    may_wait = np.array([shape.tag.of_manim and shape.tag not in texts for shape in shapes], dtype=bool)
    off_stage: Mask = may_wait & ~in_view
    return off_stage


def _too_small(shapes: list[Shape]) -> Iterator[Flaw]:
    for shape in shapes:
        tag = shape.tag
        if tag.kind == "text":
            least = MIN_SMALL_TYPE if tag.small else MIN_TYPE
            if tag.size < least - ROUNDING:
                yield Flaw("small_type", (tag.name,), f"{_quoted(tag)} is {tag.size:.4g} px, under {least}")


def _out_of_place(shapes: list[Shape], boxes: Array) -> Iterator[Flaw]:
    panels = np.array([shape.tag.panel for shape in shapes]).reshape(-1, 4)
    is_captioned = any(shape.tag.name == "caption" for shape in shapes)
    floors = np.array([np.inf if _may_enter_the_band(shape, is_captioned) else CAPTION_BAND.top for shape in shapes])
    for i in np.flatnonzero(np.maximum(_spill(boxes, panels), boxes[:, 3] - floors) > SPILL):
        shape, tag = shapes[i], shapes[i].tag
        # `bounds` takes in the handles of curves, which may stand well clear of the ink.
        points = segments_of(shape.pieces).reshape(-1, 2)
        ink = np.concatenate([points.min(axis=0) - shape.width / 2, points.max(axis=0) + shape.width / 2])
        if (spill := _spill(ink, panels[i])) > SPILL:
            yield Flaw("outside_panel", (tag.name,), f"by {spill:.0f} px {_near(ink)}")
        if (depth := ink[3] - floors[i]) > SPILL:
            yield Flaw("in_caption_band", (tag.name,), f"by {depth:.0f} px {_near(ink)}")


def _may_enter_the_band(shape: Shape, is_captioned: bool) -> bool:
    """A caption can be read over a mobject's grid or tint."""
    tag = shape.tag
    if tag.of_manim:
        is_solid = (shape.fill is not None and shape.fill[3] >= SOLID) or tag.name == "ImageMobject"
        return not is_captioned or tag.kind == "flying" or (tag.kind == "decor" and not is_solid)
    return tag.name == "caption"


def _spill(boxes: Array, panels: Array) -> Array:
    beyond: Array = ((boxes - panels) * (-1, -1, 1, 1)).max(axis=-1)
    return beyond


def _collisions(shapes: list[Shape], boxes: Array) -> Iterator[Flaw]:
    texts = [i for i, shape in enumerate(shapes) if shape.tag.kind == "text"]
    if not texts:
        return
    tags = [shapes[i].tag for i in texts]
    numbers: dict[Tag, int] = {}
    owners = np.array([numbers.setdefault(tag, len(numbers)) for tag in tags])
    words = _without_spaces(boxes[texts], owners, np.array([tag.size for tag in tags]))

    for i, j in np.argwhere(boxes_overlap(words, words, GRAZE) & (owners[:, None] < owners)):
        one, other = sorted((tags[i], tags[j]), key=lambda tag: tag.name)
        detail = f"{_quoted(one)} and {_quoted(other)} {_near(words[i])}"
        yield Flaw("text_over_text", (one.name, other.name), detail)

    marks = [i for i, shape in enumerate(shapes) if shape.tag.kind in ("point", "line")]
    close = boxes_overlap(boxes[marks], words, 0)
    for row in np.flatnonzero(close.any(axis=1)):
        mark, nearby = shapes[marks[row]], np.flatnonzero(close[row])
        kind: FaultKind = "text_struck_by_point" if mark.tag.kind == "point" else "text_struck_by_line"
        for i in nearby[_struck(words[nearby], mark)]:
            if not any(_backs(shape, boxes[texts[i]]) for shape in shapes[marks[row] + 1 : texts[i]]):
                yield Flaw(kind, (tags[i].name, mark.tag.name), f"{_quoted(tags[i])} {_near(words[i])}")


def _backs(shape: Shape, glyph: Array) -> bool:
    """Whether it is a plate behind the glyph, as in Manim's LabeledLine, which hides what lies further back."""
    is_solid = shape.tag.of_manim and shape.fill is not None and shape.fill[3] >= SOLID
    return is_solid and bool(_spill(glyph, np.array(shape.bounds)) <= GRAZE)


def _without_spaces(boxes: Array, owners: NDArray[np.intp], sizes: Array) -> Array:
    """Widens each part of a text, though never past the whole, so that nothing slips between its letters."""
    left, right = np.full(len(boxes), np.inf), np.full(len(boxes), -np.inf)
    np.minimum.at(left, owners, boxes[:, 0])
    np.maximum.at(right, owners, boxes[:, 2])
    widened = boxes.copy()
    widened[:, 0] = np.maximum(boxes[:, 0] - sizes * WORD_SPACE / 2, left[owners])
    widened[:, 2] = np.minimum(boxes[:, 2] + sizes * WORD_SPACE / 2, right[owners])
    return widened


def _struck(words: Array, mark: Shape) -> Mask:
    reach = mark.width / 2 - GRAZE
    if mark.tag.kind == "point":
        centres, radii = discs_of(mark.pieces)
        return discs_meet(words, centres, np.maximum(radii + reach, 0))
    return strokes_meet(words, segments_of(mark.pieces), max(reach, 0))


def _quoted(tag: Tag) -> str:
    text = " ".join(_WRAPPING.sub("", tag.text).split())
    return f'"{text}"' if len(text) <= 40 else f'"{text[:39]}…"'


def _near(box: Array) -> str:
    return f"near ({(box[0] + box[2]) / 2:.0f}, {(box[1] + box[3]) / 2:.0f})"
