"""Points, with what is known of where they came from."""

from __future__ import annotations

from dataclasses import dataclass

from lsq_math import Points


@dataclass(frozen=True)
class Dataset:
    points: Points
    source: str  # begins each message about these data
    x_name: str = "x"
    y_name: str = "y"
    skipped_rows: int = 0
    notes: tuple[str, ...] = ()  # for standard error: what was used, and what was left out
