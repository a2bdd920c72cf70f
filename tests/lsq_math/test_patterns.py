from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from lsq_math import Points, fit_line, fit_polynomial
from lsq_math.patterns import is_pattern, shares_without_each

CURVE = list(zip(range(0, 31, 5), [18.0, 17.0, 25.0, 29.5, 35.1, 57.5, 78.1], strict=True))
ONE_FAR_POINT = [*enumerate([2.4, 3.6, 6.5, 7.7, 10.4, 11.6, 14.3, 15.8], 1), (30, 20)]


def has_pattern(pairs, degree=2):
    points = Points.of(pairs)
    return is_pattern(fit_line(points), fit_polynomial(points, degree))


def share(points, degree):
    line = fit_line(points)
    return 1 - fit_polynomial(points, min(degree, points.x.distinct - 1)).sse / line.sse if line.sse else 0


def test_a_bend_is_a_pattern_at_any_scale_and_beside_any_slope():
    assert has_pattern(CURVE)
    assert has_pattern((x + 10**12, F(str(y)) / 10**20 + x) for x, y in CURVE)


@pytest.mark.parametrize("far", [30, 10**9])
def test_one_far_point_makes_no_pattern(far):
    pairs = [*ONE_FAR_POINT[:-1], (far, 20)]
    assert share(Points.of(pairs), 2) > 0.9
    assert not has_pattern(pairs)
    assert not has_pattern(pairs, 3)


def test_a_wave_needs_a_cubic():
    wave = [(x, x**3 - 9 * x) for x in range(-4, 5)]
    assert (has_pattern(wave, 2), has_pattern(wave, 3)) == (False, True)


@pytest.mark.parametrize(("bend", "expected"), [(0.25, False), (1.6, False), (1.75, True)])
def test_a_pattern_must_be_a_fifth_of_the_sum_however_significant(bend, expected):
    points = Points.of((x, round(bend * x * x + (-1) ** i, 6)) for i, x in enumerate(np.linspace(-1, 1, 4000).tolist()))
    removed = share(points, 2)
    assert removed / (1 - removed) * (len(points) - 3) > 20  # F, whose five percent point is 3.84
    assert (removed >= 0.2) == expected
    assert is_pattern(fit_line(points), fit_polynomial(points, 2)) == expected


@pytest.mark.parametrize(("bend", "expected"), [(2.6, False), (2.9, True)])
def test_the_f_test_turns_at_its_five_percent_point(bend, expected):
    # With 1 and 2 degrees of freedom, that point is F = 18.51.
    quadratic, cubic = [2, -1, -2, -1, 2], [-1, 2, 0, -2, 1]
    points = Points.of((x, bend * q + 1.07 * c) for x, (q, c) in enumerate(zip(quadratic, cubic, strict=True)))
    line, curve = fit_line(points), fit_polynomial(points, 2)
    assert (float((line.sse - curve.sse) / (curve.sse / 2)) > 18.51) == expected
    assert is_pattern(line, curve) == expected


@given(
    st.lists(st.tuples(st.integers(-9, 9) | st.just(10**6), st.integers(-99, 99)), min_size=5, max_size=14),
    st.integers(2, 4),
)
def test_leverages_give_what_refitting_would(pairs, degree):
    points = Points.of(pairs)
    assume(points.x.distinct > degree and fit_line(points).sse)
    refitted = [float(share(Points.of(pairs[:i] + pairs[i + 1 :]), degree)) for i in range(len(pairs))]
    assert shares_without_each(fit_line(points), fit_polynomial(points, degree)) == pytest.approx(refitted, abs=1e-4)
