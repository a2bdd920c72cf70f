"""Everything that a user chooses about the film's content. Imports no Manim."""

from __future__ import annotations

from dataclasses import dataclass, field

from lsq_math import DegenerateDataError, Points, fit_line
from scenes import data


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
    words: dict[str, tuple[str, ...]] = field(default_factory=dict)  # a beat's id → its new sentences
    voice_credit: str = ""  # shown in the last beat

    def __post_init__(self) -> None:
        if len(self.points) < 3:
            raise DegenerateDataError(f"at least three points are needed, not {len(self.points)}")
        fit_line(self.points)

    @property
    def has_many_points(self) -> bool:
        return len(self.points) > 3

    @property
    def curve_points(self) -> Points:
        return self.points if self.has_many_points else Points.of(data.CURVE)

    def left_out(self) -> dict[str, str]:
        """The chapters that these data cannot bear, each with the reason."""
        distinct = self.curve_points.x.distinct
        if self.degree < 2:
            return {"curves": f"degree {self.degree} is not a curve"}
        if distinct <= self.degree:
            return {"curves": f"{distinct} different x do not determine a curve of degree {self.degree}"}
        return {}
