"""What `scenes.kit` offers. No name here is also one of Manim's, so both can be imported with a star."""

import scenes.kit.layout as layout
from lsq_math.camera import looking
from lsq_math.figures import figure, rounded
from scenes.kit.board import Board, Formula, on_lines
from scenes.kit.chapter import Chapter, Staging
from scenes.kit.dials import Derived, Dial, Live, Move, Moves, brisk, during, gentle, in_turn, mix, now, steady
from scenes.kit.drawing.axes import Axis
from scenes.kit.drawing.labels import PointLabel
from scenes.kit.drawing.outlines import closed, joined
from scenes.kit.drawing.shapes import Array, Rect
from scenes.kit.drawing.stage import FAINT, Stage
from scenes.kit.drawing.theme import Role
from scenes.kit.elements import Element, Elements, grow, hide, place, show, swap
from scenes.kit.flights import fly
from scenes.kit.lesson import Lesson
from scenes.kit.linked import FittedPlot, Linked
from scenes.kit.notation import (
    IN_MATHS,
    LINE,
    column,
    equals,
    equals_in_full,
    equals_on_one_line,
    is_long,
    marked,
    maths,
    matrix,
    number,
    plain,
    prose,
    relation,
    signed_sum,
)
from scenes.kit.panel import ABOVE, BELOW, LEFTWARD, RIGHTWARD, Panel, Pen, Strokes, guide
from scenes.kit.plot import MOST_WITH_SQUARES, Plot, window_around
from scenes.kit.space import DOT_EDGE, Space
from scenes.kit.story import Story
from scenes.kit.time.beats import beat, many_points
from scenes.kit.type.text import FittedText, Sources
from scenes.kit.type.typst import quoted
from scenes.kit.view import View

__all__ = [
    "ABOVE",
    "BELOW",
    "DOT_EDGE",
    "FAINT",
    "IN_MATHS",
    "LEFTWARD",
    "LINE",
    "MOST_WITH_SQUARES",
    "RIGHTWARD",
    "Array",
    "Axis",
    "Board",
    "Chapter",
    "Derived",
    "Dial",
    "Element",
    "Elements",
    "FittedPlot",
    "FittedText",
    "Formula",
    "Lesson",
    "Linked",
    "Live",
    "Move",
    "Moves",
    "Panel",
    "Pen",
    "Plot",
    "PointLabel",
    "Rect",
    "Role",
    "Sources",
    "Space",
    "Stage",
    "Staging",
    "Story",
    "Strokes",
    "View",
    "beat",
    "brisk",
    "closed",
    "column",
    "during",
    "equals",
    "equals_in_full",
    "equals_on_one_line",
    "figure",
    "fly",
    "gentle",
    "grow",
    "guide",
    "hide",
    "in_turn",
    "is_long",
    "joined",
    "layout",
    "looking",
    "many_points",
    "marked",
    "maths",
    "matrix",
    "mix",
    "now",
    "number",
    "on_lines",
    "place",
    "plain",
    "prose",
    "quoted",
    "relation",
    "rounded",
    "show",
    "signed_sum",
    "steady",
    "swap",
    "window_around",
]
