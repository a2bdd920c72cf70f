"""The whole film passes its own check, whatever the data."""

import os
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from lsq_math import Points
from lsq_video.check import faults_of
from scenes import CHAPTERS
from scenes.kit.lesson import Lesson

GENERATED_SETS = int(os.environ.get("LSQ_VIDEO_GENERATED_SETS", "4"))
NAMES = [
    "x",
    "Time [s]",
    "Price ($) #1 // *net*",
    "<b>a&b</b>",
    "液体温度 [℃]",
    "Mass of the dry sample " * 8,
    "長い名前" * 50,
]


def generated_lesson(seed):
    """3 to 2,000 points, either sign of r, offsets and scales from 1e-9 to 1e9, ties and outliers."""
    rng = np.random.default_rng(seed)
    n = int(rng.choice([3, 3, 4, rng.integers(5, 13), rng.integers(13, 100), rng.integers(100, 2001)]))
    x = rng.choice([rng.uniform(-1, 1, n), rng.exponential(1, n), np.linspace(0, 1, n)])
    if rng.random() < 0.3:
        x = np.round(x * rng.integers(1, 4))
    x[0] = x[0] if np.ptp(x) > 0.01 else x[0] + 1
    y = rng.normal() * x + rng.choice([0, 0, 1]) * x**2 + rng.normal(size=n) * 10 ** rng.uniform(-4, 1)
    if rng.random() < 0.25:
        y[rng.integers(n)] += rng.choice([-1, 1]) * 10 ** rng.uniform(0.5, 3)
    if rng.random() < 0.15:
        y = np.round(y)

    def typed(values):
        scale = Fraction(10) ** int(rng.choice([0, 1, rng.integers(-9, 10)]))
        offset = int(rng.choice([0, 0, 1, -1])) * int(rng.integers(1, 10)) * Fraction(10) ** int(rng.integers(-9, 10))
        return [Fraction(Decimal(f"{value:.5f}")) * scale + offset for value in values]

    return Lesson(
        Points.of(zip(typed(x), typed(y), strict=True)),
        title=rng.choice([None, None, *NAMES]),
        x_label=str(rng.choice(NAMES)),
        y_label=str(rng.choice(["y", *NAMES[1:]])),
        degree=int(rng.choice([2, 2, 2, 3, rng.integers(2, 11)])),
        language=("en", "ja")[seed % 2],
    )


def faults_in(lesson):
    return [str(fault) for chapter in CHAPTERS for fault in faults_of(chapter, lesson)]


AWKWARD = [
    "1,1 2,3 3,2",
    "0,6 1,0 2,0",
    "1,1 2,3 3,1",
    "1,2 2,4 3,6",
    "1,5 2,5 3,5",
    "1,1 1,3 4,2",
    "8,9 -7,-8 4,3",
    "1e-9,2.1e-7 2e-9,3.9e-7 4e-9,8.3e-7",
    "1700000000,10 1700000060,14 1700000120,15",
    "1,1 1,2 1,4 5,3 5,7 5,6",
    "1e-50,1e50 3e-50,2e49 7e-50,-4e49 8e-50,1",
]


@pytest.mark.parametrize("index", range(len(AWKWARD)), ids=AWKWARD)
def test_awkward_data(index):
    points = Points.of([Fraction(cell) for cell in pair.split(",")] for pair in AWKWARD[index].split())
    assert faults_in(Lesson(points, language=("en", "ja")[index % 2])) == []


@pytest.mark.parametrize("seed", range(GENERATED_SETS))
def test_generated_data(seed):
    assert faults_in(generated_lesson(seed)) == []
