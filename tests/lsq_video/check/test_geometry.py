import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from lsq_video.check.geometry import discs_of, strokes_meet
from scenes.kit.drawing.outlines import discs

coordinate = st.integers(-20, 20)
point = st.tuples(coordinate, coordinate)


@settings(max_examples=300)
@given(corner=point, size=st.tuples(st.integers(0, 20), st.integers(0, 20)), start=point, end=point)
def test_a_stroke_meets_a_box_at_the_distance_found_by_walking_along_it(corner, size, start, end):
    low, high = np.array(corner, float), np.add(corner, size)
    walk = np.linspace(start, end, 2001)
    distance = np.linalg.norm(walk - walk.clip(low, high), axis=1).min()
    box, segment = np.concatenate([low, high])[None], np.array([[start, end]], float)

    assert strokes_meet(box, segment, distance + 0.02)[0]
    if distance > 0.02:
        assert not strokes_meet(box, segment, distance - 0.02)[0]


def test_the_dots_of_one_shape_are_told_apart():
    centres = np.array([[0.0, 0.0], [5.0, 0.0], [300.0, 200.0]])
    found, radii = discs_of(discs(centres, 7).pieces)
    np.testing.assert_allclose(found, centres, atol=1e-9)
    np.testing.assert_allclose(radii, 7)
