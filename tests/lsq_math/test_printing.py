import os
import re
from fractions import Fraction as F
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lsq_math import Points, fit_polynomial
from lsq_math.equations import equation
from lsq_math.figures import alike, alike_or_fractions, figure, in_full, reading, root, rounded, short_of_one
from lsq_math.rounding import origin_of, ticks

PLAIN_DIGITS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")


def read_back(text, x):
    """The y that a reader works out from the printed equation."""
    text = re.sub("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda m: f"**({m[0].translate(PLAIN_DIGITS)})", text)
    text = re.sub(r"(?<=[\d)])(?=[x(])", "*", text.replace("−", "-").replace("×", "*"))
    left, right = re.split("[=≈]", re.sub(r"[\d.]+", lambda m: f"F('{m[0]}')", text))
    return eval(right, {"F": F, "x": x}) - eval(left, {"y": 0, "F": F})


def assert_holds(points, degree):
    fit = fit_polynomial(points, degree)
    xs = [points.x.low + (points.x.high - points.x.low) * F(k, 97) for k in range(98)]
    heights, text = [fit(x) for x in xs], equation(fit).text
    allowed = (max(heights) - min(heights) or abs(heights[0])) / 200
    assert max(abs(read_back(text, x) - y) for x, y in zip(xs, heights, strict=True)) <= allowed, text


@pytest.mark.parametrize(
    ("pairs", "text"),
    [
        ([(-7, -8), (4, 3), (8, 9)], "y = (200/181)x − 92/181"),
        ([(0, 6), (1, 0), (2, 0)], "y = −3x + 5"),
        ([(1, 1), (2, 2), (3, 3)], "y = x"),
        ([(1, 0), (2, 0), (3, 0)], "y = 0"),
        ([(64, 65.8), (68, 67.1), (72, 70.9)], "y = 0.6375x + 295/12"),
        ([(1700000000, 10), (1700000060, 14), (1700000120, 15)], "y = (1/24)(x − 1700000000) + 10.5"),
    ],
)
def test_equations(pairs, text):
    assert equation(fit_polynomial(Points.of(pairs), 1)).text == text
    assert_holds(Points.of(pairs), 1)


@pytest.mark.skipif("LSQ_VIDEO_TEST_DATA" not in os.environ, reason="needs the public data")
@pytest.mark.parametrize("degree", [1, 2, 10])
def test_the_co2_equation_holds_as_printed(degree):
    rows = Path(os.environ["LSQ_VIDEO_TEST_DATA"], "published", "co2-annmean-mlo.csv").read_text().split()
    assert_holds(Points.of([F(cell) for cell in row.split(",")[:2]] for row in rows[1:]), degree)


@given(
    st.lists(st.tuples(st.integers(-99, 99), st.integers(-999, 999)), min_size=6, unique_by=lambda p: p[0]),
    st.lists(st.integers(-9, 9), min_size=4, max_size=4),
    st.integers(1, 5),
)
def test_any_equation_holds_as_printed(pairs, powers, degree):
    x_scale, x_offset, y_scale, y_offset = (F(10) ** power for power in powers)
    assert_holds(Points.of((x * x_scale + x_offset, y * y_scale - y_offset) for x, y in pairs), degree)


@pytest.mark.parametrize(
    ("shown", "text", "exact"),
    [
        (figure(F(200, 181)), "200/181", True),
        (figure(F(1, 2)), "0.5", True),
        (figure(F(2827, 140)), "20.19", False),
        (rounded(F(-92, 181)), "−0.5083", False),
        (rounded(2.1e-7), "2.1×10⁻⁷", True),
        (rounded(F(99996, 10000)), "10.00", False),
        (rounded(59.99999999999999), "60", True),
        (in_full(F(1700000060)), "1700000060", True),
        (short_of_one(F(999991234, 10**9), 9e-6), "0.9999912", False),
        (root(F(9, 25), negative=True), "−0.6", True),
        (root(1 - F(1, 10**40)), "1", False),
        (reading(1.5, 10), "1.5", False),
        (reading(0.0004, 10), "0.0004", False),
        (reading(0.0, 10), "0", True),
    ],
)
def test_figures(shown, text, exact):
    assert (shown.text, shown.exact) == (text, exact)


@pytest.mark.parametrize(
    ("shown", "texts"),
    [
        (alike([F(20), F("24.2"), F(0)]), "20.0 24.2 0"),
        (alike([78.7677, 16.8951, 1.6831]), "78.77 16.90 1.68"),
        (alike([F("1234.5"), F("0.0678")], 6), "1234.5000 0.0678"),
        (alike([F("2e-7"), F("3.9e-7"), F("8e-8")]), "2.0×10⁻⁷ 3.9×10⁻⁷ 0.8×10⁻⁷"),
        (alike([F(10**9, 3), F(1, 3000)], 2), "3.3×10⁸ 3.3×10⁻⁴"),
        (alike([F(50400000), F(16800), F(8)], 6), "50400000 16800 8"),
        (alike([F("5.04e12"), F("1.68e8")], 6), "5.04×10¹² 1.68×10⁸"),
        (alike([F(512, 1875), F("0.2048"), F(128, 1875)], 5), "0.27307 0.20480 0.06827"),
        ([reading(0.27307, 0.0027), reading(1001.5, 4)], "0.27307 1001.50"),
        (alike_or_fractions([F(1, 3), F(-1, 2), F(1, 6)]), "2/6 −3/6 1/6"),
        (alike_or_fractions([F(1, 3), F(2827, 140)]), "0.33 20.19"),
    ],
)
def test_a_vectors_entries_share_one_format(shown, texts):
    assert [entry.text for entry in shown] == texts.split()


@given(st.lists(st.tuples(st.fractions(-999, 999), st.integers(-9, 9)), min_size=1, max_size=7), st.integers(2, 6))
def test_no_entry_of_a_vector_is_lost_or_passed_off_as_exact(entries, digits):
    values = [value * F(10) ** power for value, power in entries]
    figures = alike(values, digits)
    assert len({len(shown.digits.partition(".")[2]) for shown in figures if shown.value}) <= 1
    for shown, value in zip(figures, values, strict=True):
        assert shown.exact == (shown.value == value)
        assert abs(shown.value - value) <= abs(value) / 19


@given(st.fractions(-(10**6), 10**6), st.integers(-40, 40))
def test_a_figure_is_marked_exact_only_if_it_is(value, power):
    value *= F(10) ** power
    shown = figure(value)
    assert shown.exact == (shown.value == value)
    assert abs(shown.value - value) <= abs(value) / 1999


@pytest.mark.parametrize(
    ("low", "high", "expected"),
    [("1959", "2025", ["1960", "1980", "2000", "2020"]), ("0", "5e-9", [f"{k}e-9" for k in range(6)])],
)
def test_ticks_are_round(low, high, expected):
    assert ticks(F(low), F(high), 6) == [F(tick) for tick in expected]


def test_far_heights_are_counted_from_well_under_the_lowest():
    assert origin_of(Points.of([(1959, 65.2), (1990, 65.1), (2025, 73.8)])) == (1950, 62)
