"""Everything that a user chooses about the film's content. Imports no Manim."""

from __future__ import annotations

from dataclasses import dataclass, field

from lsq_math import DegenerateDataError, Points, fit_line
from scenes import data
from scenes.script.cues import Rewording
from scenes.script.symbols import Notation


@dataclass(frozen=True)
class Lesson:
    points: Points = field(default_factory=lambda: Points.of(data.POINTS))
    title: str | None = None  # None: the words file's title
    x_label: str = "x"
    y_label: str = "y"
    degree: int = 2  # of the curve in the chapter `curves`
    language: str = "en"
    theme: str = "dark"
    captions: bool = True
    notation: Notation = field(default_factory=Notation)
    words: dict[str, Rewording] = field(default_factory=dict)  # by beat
    voice_credit: str = ""  # shown in the last beat

    def __post_init__(self) -> None:
        if len(self.points) < 3:
            raise DegenerateDataError(f"at least three points are needed, not {len(self.points)}")
        fit_line(self.points)

    @property
    def has_many_points(self) -> bool:
        return len(self.points) > 3
