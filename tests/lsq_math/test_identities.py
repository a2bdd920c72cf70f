"""What the film claims, on generated data."""

from fractions import Fraction as F
from itertools import combinations_with_replacement
from math import cos, sqrt

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from lsq_math import Points, fit_line, fit_polynomial
from lsq_math.absolute import fit_absolute
from lsq_math.bowl import Bowl
from lsq_math.curves import graph, legs
from lsq_math.exponential import fit_exponential, heights
from lsq_math.selection import pick_three, sample
from lsq_math.space import DataSpace, foot_on_h, slice_vectors
from lsq_math.trajectories import on_circle, sweep_range, swung
from lsq_math.vectors import length


def data(most=30, distinct=2):
    value = st.integers(-5000, 5000).map(lambda k: F(k, 100))
    pairs = st.lists(st.tuples(value, value), min_size=3, max_size=most)
    return pairs.filter(lambda rows: len({x for x, _ in rows}) >= distinct).map(Points.of)


def columns(points):
    return np.array(points.x.floats), np.array(points.y.floats)


@given(data(distinct=3), st.integers(1, 2))
def test_the_residual_is_perpendicular_to_every_column(points, degree):
    fit = fit_polynomial(points, degree)
    for power in range(degree + 1):
        assert sum(fit.residual(i) * points.x[i] ** power for i in range(fit.n)) == 0
    assert sum(fit.residual(i) ** 2 for i in range(fit.n)) == fit.sse


@given(data())
def test_d_squared_is_syy_times_one_less_r_squared(points):
    fit = fit_line(points)
    dx, dy = (
        [column[i] - mean for i in range(fit.n)] for column, mean in ((points.x, fit.x_mean), (points.y, fit.y_mean))
    )
    sxx, sxy, syy = (sum(u * v for u, v in zip(*pair, strict=True)) for pair in ((dx, dx), (dx, dy), (dy, dy)))
    assume(syy)
    assert (fit.sxx, fit.sxy, fit.syy) == (sxx, sxy, syy)
    assert fit.sse == syy * (1 - sxy**2 / (sxx * syy))
    assert cos(fit.theta) == pytest.approx(float(sxy) / sqrt(sxx * syy), abs=1e-12)


@given(data())
def test_the_slice_keeps_all_lengths_and_angles(points):
    x, y = columns(points)
    pairs = zip((np.ones(len(x)), x, y), slice_vectors(fit_line(points)), strict=True)
    for (u, u_in_slice), (v, v_in_slice) in combinations_with_replacement(pairs, 2):
        assert u_in_slice @ v_in_slice == pytest.approx(u @ v, abs=1e-9 * (1 + length(u) * length(v)))


@given(data(distinct=4), st.integers(1, 3))
def test_agreement_with_numpy_where_it_is_well_conditioned(points, degree):
    x, y = columns(points)
    design = np.vander(x, degree + 1, increasing=True)
    assume(np.linalg.cond(design) < 1e6)
    fit, theirs = fit_polynomial(points, degree), np.linalg.lstsq(design, y)[0]
    assert np.array(fit.coefficients, dtype=float) == pytest.approx(theirs, rel=1e-5, abs=1e-5)
    assert graph(fit)(x) == pytest.approx(design @ theirs, abs=1e-5)


@given(data(), st.floats(-3, 3), st.floats(-30, 30))
def test_a_line_is_the_point_of_its_heights(points, a, b):
    (x, y), space = columns(points), DataSpace(fit_line(points))
    point = space.point_of(a, b)
    assert space.axes.T @ space.axes == pytest.approx(np.eye(3), abs=1e-9)
    assert space.heights(space.data) == pytest.approx(y, abs=1e-6)
    assert space.heights(point) == pytest.approx(a * x + b, abs=1e-5)
    assert space.line_of(point) == pytest.approx([a, b], abs=1e-5)
    assert space.squared_distance(point) == pytest.approx(((y - a * x - b) ** 2).sum(), abs=1e-4)


@given(data(), st.floats(0, np.pi))
def test_swung_data_keep_their_mean_and_spread_and_have_that_r(points, angle):
    (x, y), space = columns(points), DataSpace(fit_line(points))
    point = swung(space, angle, space.spread)
    moved = space.heights(point)
    assert moved.mean() == pytest.approx(y.mean(), abs=1e-8)
    assert length(moved - moved.mean()) == pytest.approx(space.spread)
    assert np.corrcoef(x, moved)[0, 1] == pytest.approx(cos(angle), abs=1e-7)
    assert space.heights(foot_on_h(point)) == pytest.approx(np.polyval(np.polyfit(x, moved, 1), x), abs=1e-5)


@given(data(), st.floats(0, 7))
def test_the_circle_that_a_sphere_cuts_holds_equally_good_lines(points, angle):
    space = DataSpace(fit_line(points))
    radius = space.d + 1
    assert length(space.residuals(on_circle(space, radius, angle))) == pytest.approx(radius)


@given(data())
def test_the_sweep_crosses_the_best_slope(points):
    fit = fit_line(points)
    low, high = sweep_range(DataSpace(fit))
    assert low < fit.a < high


def test_the_default_sweep():
    assert sweep_range(DataSpace(fit_line(Points.of([(-7, -8), (4, 3), (8, 9)])))) == (F(1, 10), 2)


@given(data(), st.floats(-1, 1), st.floats(-1, 1))
def test_the_bowl_is_d_squared_over_a_and_b(points, da, db):
    fit = fit_line(points)
    space = DataSpace(fit)
    bowl, point = Bowl(space, space.spread), space.point_of(fit.a + F(da), fit.b + F(db))
    u, v, height = bowl.above(point)
    assert (u, v) == pytest.approx(np.array([da * length(space.x), db * length(space.one)]) / space.spread, abs=1e-5)
    rim = bowl.level_curve(1)[:, 2]
    assert rim == pytest.approx(np.full_like(rim, bowl.height))
    assert height / bowl.height == pytest.approx(space.squared_distance(point) / (space.d**2 + space.spread**2))


@given(data(distinct=3))
def test_the_three_legs_have_the_true_distances(points):
    x, y = columns(points)
    line, curve = fit_line(points), fit_polynomial(points, 2)
    stops = zip((np.full_like(y, y.mean()), graph(line)(x), graph(curve)(x), y), legs(line, curve), strict=True)
    for (u, u_drawn), (v, v_drawn) in combinations_with_replacement(stops, 2):
        assert length(u_drawn - v_drawn) == pytest.approx(length(u - v), abs=1e-5)


@given(data(most=3), st.floats(-1, 1), st.floats(-1, 1))
def test_no_line_has_a_smaller_absolute_sum(points, da, db):
    (x, y), fit = columns(points), fit_absolute(points)
    assert abs(y - float(fit.a) * x - float(fit.b)).sum() == pytest.approx(float(fit.total), abs=1e-7)
    assert abs(y - (float(fit.a) + da) * x - float(fit.b) - db).sum() >= float(fit.total) - 1e-7


@given(st.lists(st.floats(1, 6), min_size=3, max_size=3))
def test_the_residual_is_perpendicular_to_the_tangent_plane(y):
    fit = fit_exponential(Points.of(enumerate(y)))
    residual, step = np.array(y) - heights(fit.a, fit.b, fit.x), 1e-6
    for da, db in ((step, 0), (0, step)):
        tangent = (heights(fit.a + da, fit.b + db, fit.x) - heights(fit.a - da, fit.b - db, fit.x)) / (2 * step)
        assert residual @ tangent == pytest.approx(0, abs=1e-6)
    assert fit.data == pytest.approx([0, 0, length(residual)], abs=1e-8)


@given(data().filter(lambda points: 3 < len(points) <= 24))
def test_the_three_picked_points_are_off_a_line_if_any_are(points):
    fit = fit_line(points)
    picked = pick_three(fit)
    assert len(set(picked)) == 3
    assert bool(fit_line(points.pick(picked)).sse) == bool(fit.sse)


def test_a_sample_keeps_the_outliers():
    fit = fit_line(Points.of((i, 5000 - i if 1234 <= i <= 1236 else i % 7) for i in range(3000)))
    shown = sample(fit, 100)
    assert len(set(shown)) == 100
    assert {0, 1234, 1235, 1236, 2999} <= set(shown)
