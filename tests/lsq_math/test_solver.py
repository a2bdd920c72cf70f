"""The one solver, on any columns and weights."""

import subprocess
import sys
from dataclasses import FrozenInstanceError
from decimal import Decimal
from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from lsq_math import Column, DegenerateDataError, Power, solve

VALUES = st.builds(F, st.integers(-500, 500), st.sampled_from([1, 3, 10, 100]))
WEIGHTS = st.builds(F, st.integers(1, 50), st.integers(1, 7))


@st.composite
def problems(draw, weight=WEIGHTS):
    """Well-conditioned columns, y and weights."""
    count = draw(st.integers(1, 4))
    n = draw(st.integers(count, 10))
    *columns, y = (draw(st.lists(VALUES, min_size=n, max_size=n, unique=True)) for _ in range(count + 1))
    assume(np.linalg.cond(np.array(columns, dtype=float)) < 1e4)
    return columns, y, draw(st.lists(weight, min_size=n, max_size=n))


def inner(first, second, weights):
    return sum(w * u * v for w, u, v in zip(weights, first, second, strict=True))


def combine(columns, coefficients):
    return [sum(c * value for c, value in zip(coefficients, row, strict=True)) for row in zip(*columns, strict=True)]


@given(problems())
def test_the_residual_is_perpendicular_to_every_column_under_the_weights(problem):
    columns, y, weights = problem
    solution = solve(columns, y, weights)
    residuals = [height - fitted for height, fitted in zip(y, combine(columns, solution.coefficients), strict=True)]
    assert [inner(column, residuals, weights) for column in columns] == [0] * len(columns)
    assert (solution.sse, solution.y_squares) == (inner(residuals, residuals, weights), inner(y, y, weights))
    assert solution.gram == tuple(tuple(inner(first, second, weights) for second in columns) for first in columns)
    assert solution.moments == tuple(inner(column, y, weights) for column in columns)


@given(problems(weight=st.integers(1, 4)))
def test_whole_weights_are_repeated_points(problem):
    columns, y, weights = problem
    assert solve(columns, y, weights) == solve([np.repeat(c, weights) for c in columns], np.repeat(y, weights))


@given(problems())
def test_numpy_agrees(problem):
    columns, y, weights = (np.array(part, dtype=float) for part in problem)
    roots = np.sqrt(weights)
    theirs = np.linalg.lstsq((columns * roots).T, y * roots)[0]
    ours = np.array(solve(*problem).coefficients, dtype=float)
    assert ours == pytest.approx(theirs, abs=1e-6 * (1 + abs(theirs).max()))


def outcome(*arguments):
    try:
        return solve(*arguments)
    except DegenerateDataError as error:
        return str(error)


@given(problems(), st.lists(st.tuples(st.integers(0, 5), st.integers(0, 4)), min_size=1, max_size=4), st.booleans())
def test_powers_are_their_columns_written_out(problem, picks, is_weighted):
    columns, y, weights = problem
    bases = [*columns, y, weights]  # one object may play several parts
    powers = [Power(bases[index % len(bases)], exponent) for index, exponent in picks]
    written = [[value**power.exponent for value in power.base] for power in powers]
    weights = weights if is_weighted else None
    assert outcome(powers, y, weights) == outcome(written, y, weights)


@given(problems(), st.lists(VALUES, min_size=4, max_size=4))
def test_a_combination_of_the_columns_is_refused_as_one_more(problem, shares):
    columns, y, weights = problem
    assume(len(y) > len(columns))
    with pytest.raises(DegenerateDataError, match=f"dependent: column {len(columns) + 1} is a combination"):
        solve([*columns, combine(columns, shares[: len(columns)])], y, weights)


def test_columns_that_floats_cannot_tell_apart_are_solved():
    assert solve([[1, 1], [1, 1 + F(1, 10**40)]], [0, 1]).coefficients == (-(10**40), 10**40)


@pytest.mark.parametrize(
    "convert",
    [
        lambda texts: [float(text) for text in texts],
        lambda texts: tuple(map(Decimal, texts)),
        lambda texts: Column.of(map(Decimal, texts)),
        lambda texts: np.array(texts, dtype=np.float64),
        lambda texts: np.array(texts, dtype=np.float32),
    ],
    ids=["float", "Decimal", "Column", "float64", "float32"],
)
def test_every_kind_of_number_counts_as_it_prints(convert):
    texts = ["0.1", "0.2", "0.7"], ["2.1", "3.9", "6.4"], ["100", "0.3", "25"]
    x, y, weights = map(convert, texts)
    exact_x, exact_y, exact_weights = ([F(text) for text in part] for part in texts)
    assert solve([x], y, weights) == solve([exact_x], exact_y, exact_weights)


def test_numpy_integers_do_not_overflow():
    columns = np.array([[1, 1, 1], [2**62, 2**61, 5]])
    assert solve(columns, columns[1], columns[1]).coefficients == (0, 1)


def test_error_bars():
    x, y, weights = range(1, 6), [2.1, 3.9, 6.4, 7.7, 12.0], [100, 100, 25, 25, 1]
    line, through_origin = solve([Power(x, 0), x], y, weights), solve([x], y, weights)
    assert [*line.coefficients, line.sse] == pytest.approx([0.0888412017, 1.9629184549, 11.85021459])
    assert (through_origin.coefficients, through_origin.sse) == ((2,), F("12.25"))


def test_the_solution_is_frozen():
    with pytest.raises(FrozenInstanceError):
        solve([[1]], [1]).sse = 1


@pytest.mark.parametrize(
    ("columns", "y", "weights", "cause"),
    [
        ([], [1, 2], None, "no columns"),
        ([[1, 1], [1, 2, 3]], [1, 2], None, "column 2 and y differ in length: 3 and 2"),
        ([Power([1], 0)], [1, 2], None, "column 1 and y differ in length: 1 and 2"),
        ([[1, 2]], [1, 2], [], "the weights and y differ in length: 0 and 2"),
        ([[1], [2]], [1], None, "fewer points than columns: 1 for 2"),
        ([[]], [], [], "fewer points than columns: 0 for 1"),
        ([[1, 2]], [1, 2], [1, 0], "weight 2 is not above zero"),
        ([[1, 2]], [1, 2], [-0.5, 1], "weight 1 is not above zero"),
        ([[0, 0]], [1, 2], None, "dependent: column 1 is all zero"),
        ([[1, 1, 1], [1, 2, 3], [3, 5, 7]], [1, 2, 4], None, "dependent: column 3 is a combination"),
        ([[1, float("nan")]], [1, 2], None, "finite"),
        ([[1, 2]], [1, 2], [1, np.inf], "finite"),
    ],
)
def test_refusals_name_their_cause(columns, y, weights, cause):
    with pytest.raises(DegenerateDataError, match=cause):
        solve(columns, y, weights)


def test_a_negative_exponent_is_refused():
    with pytest.raises(DegenerateDataError, match="negative"):
        Power([1, 2], -1)


def test_solving_does_not_load_numpy():
    code = "import sys, lsq_math; lsq_math.solve([[1.5]], [2]); assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
