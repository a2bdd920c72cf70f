"""The picture, measured on the screen, against the mathematics."""

import os
import re
from fractions import Fraction as F
from math import atan2
from pathlib import Path

import numpy as np
import pytest

from lsq_math import Points, fit_line, fit_polynomial
from lsq_video.engine.playback import chapter_class, play_through
from scenes import CHAPTERS
from scenes.kit.drawing.shapes import FRAME
from scenes.kit.lesson import Lesson

POINTS = [(-7, -8), (4, 3), (8, 9)]
HEATER = list(zip(range(0, 31, 5), [20.0, 24.2, 25.5, 30.5, 32.4, 36.5, 39.3], strict=True))
TINY = [(0.0001, 0.0021), (0.0002, 0.0043), (0.0004, 0.0079), (0.0008, 0.0165), (0.0016, 0.0318)]
FALLING = [(0, 6), (1, 0), (2, 0)]
TIME_STAMPS = [(1700000000, 10), (1700000060, 14), (1700000120, 15)]
ALL_BUT_A_LINE = [(1, 1), (2, F(2) + F(1, 10**20)), (3, 3)]


def lesson(pairs, **settings):
    return Lesson(Points.of(pairs), **settings)


def public(name, columns):
    if "LSQ_VIDEO_TEST_DATA" not in os.environ:
        pytest.skip("needs the public data")
    rows = Path(os.environ["LSQ_VIDEO_TEST_DATA"], "published", name).read_text().split()[1:]
    return [[F(row.split(",")[i]) for i in columns] for row in rows]


@pytest.mark.parametrize("pairs", [POINTS, HEATER, "cars.csv", FALLING, TIME_STAMPS, ALL_BUT_A_LINE])
def test_the_perpendicular_is_large_and_runs_from_the_data_to_the_foot(watch, pairs):
    pairs = public(pairs, (1, 2)) if isinstance(pairs, str) else pairs
    still = watch("plane", lesson(pairs))[1]["sphere_touches"]
    ((foot, top),) = still.segments("d")
    assert np.array([foot, top]) == pytest.approx(np.vstack([still.dots("Q̃"), still.dots("P̃")]), abs=0.01)
    assert foot[1] - top[1] >= 0.15 * FRAME.height
    # H is the floor, so its normal is upright on the screen; and the mark starts on it.
    assert top[0] == pytest.approx(foot[0], abs=0.01)
    assert still.segments("right angle")[0, 0, 0] == pytest.approx(foot[0], abs=0.01)


@pytest.mark.parametrize("pairs", [POINTS, HEATER, FALLING, TIME_STAMPS])
def test_the_line_on_the_plot_is_the_fit_of_the_dots_on_the_plot(watch, pairs):
    still = watch("correlation", lesson(pairs))[1]["the_formula"]
    dots, (ends,) = still.dots("points"), still.segments("line")
    assert ends[:, 1] == pytest.approx(np.polyval(np.polyfit(*dots.T, 1), ends[:, 0]), abs=0.01)
    for drawn, true in zip(dots.T, np.array(pairs, dtype=float).T, strict=True):
        assert abs(np.corrcoef(drawn, true)[0, 1]) == pytest.approx(1)


@pytest.mark.parametrize("pairs", [POINTS, HEATER, FALLING, [(1, 1), (2, 3), (3, 2)]])
def test_the_triangle_has_its_true_angles(watch, pairs):
    fit, still = fit_line(Points.of(pairs)), watch("correlation", lesson(pairs))[1]["the_formula"]
    (mean,), (foot,), (data,) = (still.dots(name) for name in ("mean", "Q̃", "P̃"))
    assert (data - foot) @ (mean - foot) == pytest.approx(0, abs=0.01)
    assert atan2(mean[1] - data[1], data[0] - mean[0]) == pytest.approx(fit.theta)


def test_the_squares_add_up_to_the_number_beside_them(watch):
    still = watch("data_space", lesson(POINTS))[1]["squares_return"]
    dots = still.dots("points")
    pixels_a_unit = (dots[0, 1] - dots[2, 1]) / 17
    sizes = np.array([s.bounds[2:] - np.array(s.bounds[:2]) for s in still.named("squares") if s.fill])
    assert sizes[:, 0] == pytest.approx(sizes[:, 1])
    (reading,) = (text for text in still.texts if "≈" in text)
    *areas, total = map(float, re.findall(r"residual\(([\d.]+)\)", reading))
    assert sizes.prod(axis=1) / pixels_a_unit**2 == pytest.approx(areas, abs=0.051)
    assert sum(areas) == pytest.approx(total, abs=0.16)


def test_what_lies_under_h_is_dashed_and_dimmed(watch):
    still = watch("plane", lesson(POINTS))[1]["the_plane"]
    under, over = still.named("axis Y1", "guide")
    assert len(under.pieces) > 5
    assert len(over.pieces) == 1
    assert under.stroke[3] < 0.6 * over.stroke[3]


@pytest.mark.parametrize(
    ("pairs", "chapter", "beat", "expected"),
    [
        (POINTS, "sweep", "the_bottom", ["frac(200, 181) ≈ 1.105", "-frac(92, 181)", "frac(242, 181)"]),
        ([(-7, -8), (4, 3), (8, 10)], "sweep", "the_bottom", ["frac(419, 362)", "≈ 1.157"]),
        (POINTS, "plane", "with_numbers", ["frac(44, 181)) - residual(frac(165, 181)) + residual(frac(121, 181)"]),
        (POINTS, "correlation", "the_sums", ["≈ data(148.7)", "(1 - 0.9910066)", "≈ residual(1.337)"]),
        (FALLING, "correlation", "the_sums", ["= data(24)", "(1 - 0.75)", "= residual(6)"]),
        (TINY, "normal_equations", "solution", ["plane(0.00000341)", "data(0.00006831)"]),
        (FALLING, "correlation", "r_is_a_cosine", ["θ = 150 degree", "r ≈ -0.8660"]),
        (POINTS, "normal_equations", "solution", ["plane(2275) , plane(105) ; plane(105) , plane(7)", "°C/min"]),
        (POINTS, "normal_equations", "true_slice", ["78.77, thick 16.90, thick 1.68)"]),
        (POINTS, "beyond", "absolute_values", ["17 slash 15"]),
        (POINTS, "curves", "higher_degrees", ["≈ 443$", "≈ 48.3$", "≈ 33.2$", "$0$"]),
    ],
)
def test_the_numbers_on_the_screen(watch, pairs, chapter, beat, expected):
    written = " ".join(watch(chapter, lesson(pairs))[1][beat].texts)
    assert [part for part in expected if part not in written] == []


@pytest.mark.parametrize(
    ("source", "degree", "chapter", "beat"),
    [("co2-annmean-mlo.csv", 2, "curves", "one_more_column"), (TIME_STAMPS, 1, "plane", "sphere_touches")],
)
def test_the_equation_on_the_screen_holds_when_read_back(watch, source, degree, chapter, beat):
    pairs = public(source, (0, 1)) if isinstance(source, str) else source
    fit = fit_polynomial(Points.of(pairs), degree)
    (right,) = (
        found[1]
        for text in watch(chapter, lesson(pairs))[1][beat].texts
        if (found := re.search(r"y [=≈] (model\((?:\d|frac).*?)\$", text))
    )
    for typst, python in (("model", ""), ("thin", "*"), ("^", "**"), ("frac", "F"), (r"\ & quad", "")):
        right = right.replace(typst, python)
    heights = {x: fit(F(x)) for x, _ in pairs}
    worst = max(abs(eval(re.sub(r"\*\s*\)", ")", right), {"x": F(x), "F": F}) - y) for x, y in heights.items())
    assert worst <= (max(heights.values()) - min(heights.values())) / 200


@pytest.mark.parametrize("name", ["Price ($) #1 // *net*", "<b>a&b</b>", "液体温度 [℃]", 'a "b" \\ @c'])
def test_names_are_shown_letter_for_letter(watch, name):
    still = watch("sweep", lesson(POINTS, y_label=name))[1]["the_bowl"]
    (shape, *_) = still.named("axis name")
    shown = re.sub(r"\\u\{(\w+)\}", lambda found: chr(int(found[1], 16)), shape.tag.text)
    assert shown == f'#"{name}";'


def test_a_sample_says_that_it_is_one(watch):
    still = watch("curves", lesson((i, i * i % 101) for i in range(900)))[1]["residual_plot"]
    data, residuals = (dots.pieces.reshape(-1, 16, 2) for dots in still.named("points", "point"))
    assert len(data) == len(residuals) == 500
    assert any(re.search("500.*of.*900.*drawn", text) for text in still.texts)


@pytest.mark.parametrize("chapter", CHAPTERS)
@pytest.mark.parametrize("pairs", [POINTS, HEATER])
def test_no_label_has_given_way_in_a_still(chapter, pairs):
    """Labels fade rather than collide, which must not cost a still any label that is in view."""
    stills = {}

    def look(step):
        if not step.moving:
            drawn = {s.tag.name for s in step.shapes(0) if s.tag.kind == "text" and s.fill[3] > 0.9}
            stills[step.beat] = [
                x.name for x in step.stage.labels if x.opacity() and x.is_in_view and x.name not in drawn
            ]

    play_through(chapter_class(chapter), lesson(pairs), 30, look)
    assert {beat: names for beat, names in stills.items() if names} == {}
