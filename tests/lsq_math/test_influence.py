import pytest

from lsq_math import Points
from lsq_math.influence import deciding_point

RISING = [(1, 2.4), (2, 3.6), (3, 6.5), (4, 7.7), (5, 10.4), (6, 11.6), (7, 14.3), (8, 15.8)]


@pytest.mark.parametrize(
    ("pairs", "index"),
    [
        (RISING, None),
        ([(30, 20), *RISING], 0),  # far along x, and off the line
        ([*RISING, (200, 400)], 8),  # on the line, but with nearly all the spread of x
        ([*RISING[:7], (8, -40)], 7),  # turns the slope over
        ([*RISING, (4.5, 30)], None),  # far off, but at the pivot
        ([(8, 6.6), (8, 5.8), (19, 12.5), (8, 7.7), (8, 8.8)], 2),  # without it there is no slope
        ([(1, 5), (2, 3), (3, 6), (4, 2), (5, 5), (6, 4)], None),  # a slope near zero changes by any share
        ([(1, 1), (2, 2), (3, 30)], None),
    ],
)
def test_finds_the_point_that_decides_the_line(pairs, index):
    assert deciding_point(Points.of(pairs)) == index
