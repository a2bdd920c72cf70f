import json
import os
from decimal import Decimal
from fractions import Fraction as F
from math import degrees
from pathlib import Path

import pytest

from lsq_math import DegenerateDataError, Points, fit_line, fit_polynomial
from lsq_math.absolute import fit_absolute
from lsq_math.space import slice_vectors

# The built-in sets as shipped. They are repeated here because users edit scenes/data.py.
POINTS = Points.of([(-7, -8), (4, 3), (8, 9)])
HEATER = Points.of(zip(range(0, 31, 5), [20.0, 24.2, 25.5, 30.5, 32.4, 36.5, 39.3], strict=True))
CURVE = Points.of(zip(range(0, 31, 5), [18.0, 17.0, 25.0, 29.5, 35.1, 57.5, 78.1], strict=True))
NIST_SETS = ["Norris", "Pontius", "Filip", *(f"Wampler{k}" for k in range(1, 6))]


def test_three_points():
    fit = fit_line(POINTS)
    assert (fit.a, fit.b, fit.sse, fit.syy) == (F(200, 181), F(-92, 181), F(242, 181), F(446, 3))
    assert [fit.residual(i) * 181 for i in range(3)] == [44, -165, 121]
    assert fit.r_squared == F(40000, 40363)
    assert degrees(fit.theta) == pytest.approx(5.44, abs=0.005)


def test_the_parabola_through_three_points():
    fit = fit_polynomial(POINTS, 2)
    assert (fit.coefficients, fit.sse) == ((F(-29, 15), F(11, 10), F(1, 30)), 0)


def test_least_absolute_values():
    fit = fit_absolute(POINTS)
    assert (fit.a, fit.b, fit.total, fit.is_unique) == (F(17, 15), F(-1, 15), F(22, 15), True)
    assert not fit_absolute(Points.of([(1, 1), (1, 3), (4, 2)])).is_unique


def test_heater():
    fit = fit_line(HEATER)
    assert (fit.power_sums, fit.moments) == ((7, 105, 2275), (F("208.4"), 3573))
    assert (fit.a, fit.b, fit.sse, fit.r_squared) == (F(447, 700), F(2827, 140), F(1983, 700), F(66603, 67264))
    assert slice_vectors(fit)[2] == pytest.approx([78.77, 16.90, 1.68], abs=0.005)


@pytest.mark.parametrize(("degree", "sse"), [(1, 443.4729), (2, 48.2724), (3, 33.2307), (6, 0)])
def test_curve_by_degree(degree, sse):
    assert float(fit_polynomial(CURVE, degree).sse) == pytest.approx(sse, abs=5e-5)


@pytest.mark.parametrize(
    ("pairs", "a", "b", "theta"),
    [
        ([(1, 1), (2, 3), (3, 2)], F(1, 2), 1, 60),
        ([(0, 6), (1, 0), (2, 0)], -3, 5, 150),
        ([(1, 1), (2, 3), (3, 1)], 0, F(5, 3), 90),
        ([(1, 2), (2, 4), (3, 6)], 2, 0, 0),
        ([(1700000000, 10), (1700000060, 14), (1700000120, 15)], F(1, 24), F(-424999937, 6), 19.106605),
    ],
)
def test_awkward_triples(pairs, a, b, theta):
    fit = fit_line(Points.of(pairs))
    assert (fit.a, fit.b) == (a, b)
    assert degrees(fit.theta) == pytest.approx(theta)


def test_equal_heights_have_no_r():
    fit = fit_line(Points.of([(1, 5), (2, 5), (3, 5)]))
    assert (fit.a, fit.sse, fit.r, fit.r_squared, fit.theta) == (0, 0, None, None, None)


@pytest.mark.parametrize(
    ("pairs", "degree", "cause"),
    [
        ([(2, 1), (2, 5), (2, 9)], 1, "all x are equal"),
        ([(1, 1)], 1, "at least 2 points"),
        ([(1, 1), (1, 2), (3, 1), (3, 5)], 2, "3 different x"),
        ([(1, 1), (2, float("nan")), (3, 1)], 1, "finite"),
        ([(1, 1), (float("inf"), 2), (3, 1)], 1, "finite"),
    ],
)
def test_degenerate_data_are_named(pairs, degree, cause):
    with pytest.raises(DegenerateDataError, match=cause):
        fit_polynomial(Points.of(pairs), degree)


@pytest.mark.skipif("LSQ_VIDEO_TEST_DATA" not in os.environ, reason="needs the public data")
@pytest.mark.parametrize("name", NIST_SETS)
def test_nist_to_fourteen_digits(name):
    folder = Path(os.environ["LSQ_VIDEO_TEST_DATA"], "nist")
    certified = json.loads((folder / "certified.json").read_text())[name]
    rows = (folder / certified["file"]).read_text().split()[1:]
    fit = fit_polynomial(Points.of([Decimal(cell) for cell in row.split(",")] for row in rows), certified["degree"])
    for found, right in zip(fit.coefficients, map(F, certified["coefficients"]), strict=True):
        assert abs(found - right) <= abs(right) / 10**14
