"""Small plots of what the data look like at a given r."""

from __future__ import annotations

from math import acos

import numpy as np

from lsq_math.figures import rounded
from lsq_math.space import foot_on_h
from lsq_math.trajectories import swung
from scenes.kit import Array, Element, FittedText, Panel, Pen, Rect, Stage, Story, maths, number, place

_HALF = np.array([84.0, 66.0])
_MOST_DOTS = 90
_MOST_SWELL = 2  # of a dot's radius, for the points that it holds


def thumbnail(stage: Stage, story: Story, r: float, centre: Array, window: Array) -> Element:
    rect = Rect(*(centre - _HALF), *(centre + _HALF))
    panel = Panel(stage, f"data at r = {r}", rect, ground="background")

    def on_screen(point: Array) -> Array:
        shares = (np.column_stack([story.x, story.space.heights(point)]) - window[0]) / (window[1] - window[0])
        flat: Array = centre + (2 * shares - 1) * (_HALF - 8) * (1, -1)
        return flat

    data = swung(story.space, acos(r), story.space.spread)
    every = slice(None, None, -(-len(story.x) // _MOST_DOTS))
    dots, swell = on_screen(data)[every], np.sqrt(story.counts)[every]
    ends = on_screen(foot_on_h(data))[[story.x.argmin(), story.x.argmax()]]
    room = Rect(rect.left - 6, rect.bottom + 4, rect.right + 6, rect.bottom + 52)
    place(
        panel.segments("line", ends, Pen("model", 3)),
        panel.dots("points", dots, "data", 6 if len(dots) < 12 else 2.8, swell * min(1, _MOST_SWELL / swell.max())),
        stage.add(FittedText("r", maths(f"corr = {number(rounded(r))}"), room, stage.style(34), panel)),
    )
    return panel
