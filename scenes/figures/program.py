"""The few lines of numpy that fit a story's line, and what they give."""

from __future__ import annotations

import numpy as np

from lsq_math.figures import in_full
from scenes.kit import Board, Chapter, FittedText, Panel, Rect, Role, Sources, Story, equals, layout, quoted, rounded
from scenes.script.symbols import Notation

_CARD, _RESULTS = layout.split_down(layout.RIGHT, 0.5)


class Program:
    def __init__(self, chapter: Chapter, story: Story) -> None:
        stage, listing = chapter.stage, _listing(story, chapter.lesson.notation)
        self.card = Panel(stage, "program", _CARD)
        self.lines = []
        for row, parts in enumerate(listing):
            top = _CARD.top + 167 + min(95, 250 / (len(listing) - 1)) * (row - (len(listing) - 1) / 2)
            room = Rect(_CARD.left + 40, top, _CARD.right - 30, top + 60)
            code = "".join(f'#{role}(text(font: "DejaVu Sans Mono", {quoted(part)}))' for role, part in parts)
            self.lines.append(stage.add(FittedText("code", code, room, stage.style(34, align=0), self.card)))
        self.last_line: Sources = {"model": [np.array([room.left, room.bottom])]}
        values = {
            "slope": rounded(story.near.a),
            story.constant: rounded(story.near.b, story.digits),
            "intercept": rounded(story.line.b, story.digits),
        }
        board = Board(stage, _RESULTS, size=60)
        self.results = [
            board.formula(f"model({name}) {equals(value)}", row + (3 - len(values)) / 2)
            for row, (name, value) in enumerate(values.items())
        ]


def _listing(story: Story, the: Notation) -> list[list[tuple[Role, str]]]:
    x, constant = (f"{the.x} - {the.x}0", the.height) if story.x0 else (the.x, the.intercept)
    listing: list[list[tuple[Role, str]]] = [
        [
            ("ink", f"{the.matrix} = np.column_stack(["),
            ("plane", x),
            ("ink", ", "),
            ("plane", f"np.ones({the.count})"),
            ("ink", "])"),
        ],
        [("data", f"{the.data} = {the.y}")],
        [
            ("model", f"{the.slope}, {constant}"),
            ("ink", f" = np.linalg.lstsq({the.matrix}, "),
            ("data", the.data),
            ("ink", ")[0]"),
        ],
    ]
    if story.x0:
        x0 = in_full(story.x0)
        listing.insert(0, [("ink", f"{the.x}0 = {x0.digits}" + f"e{x0.exponent}" * bool(x0.exponent))])
        listing.append(
            [("model", the.intercept), ("ink", " = "), ("model", the.height), ("ink", f" - {the.slope} * {the.x}0")]
        )
    return listing
