import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lsq_math.camera import Viewpoint, framing, looking
from lsq_math.clipping import keep_side, polygon_within, segments_within
from lsq_math.vectors import ZERO, length

rotations = st.builds(looking, st.floats(-180, 180), st.floats(-60, 60))


@given(rotations)
def test_every_direction_across_the_view_has_one_scale(rotation):
    camera = Viewpoint(rotation, ZERO, 4.0)
    assert camera.project(rotation) == pytest.approx(np.array([(0.25, 0), (0, 0.25), (0, 0)]))


@given(rotations, st.integers(0, 1000), st.integers(-9, 9), st.floats(0.7, 4))
def test_framing_holds_all_the_points_at_any_scale(rotation, seed, power, aspect):
    points = (np.random.default_rng(seed).normal(size=(6, 3)) + 40) * 10.0**power
    taken = abs(framing(points, rotation, aspect, fill=0.8).project(points) / (aspect, 1)).max()
    assert 0.15 < taken < 0.43


@given(rotations, rotations)
def test_a_blend_is_a_rigid_turn_from_one_camera_to_the_other(first, second):
    start, end = Viewpoint(first, ZERO, 100.0), Viewpoint(second, np.ones(3), 1e-3)
    assert start.blend(end, 1.0).rotation == pytest.approx(second, abs=1e-6)
    for t in (0.3, 0.9):
        camera = start.blend(end, t)
        assert camera.rotation @ camera.rotation.T == pytest.approx(np.eye(3), abs=1e-9)
        assert length(camera.project(end.target)) < 0.02


def test_rays_graze_a_sphere_along_its_outline():
    camera, centre = Viewpoint(looking(30, 20), ZERO, 3.0), np.array([0.3, 0.2, 1.0])
    outline = camera.outline_of_sphere(centre, 1.2)
    assert np.linalg.norm(outline - centre, axis=1) == pytest.approx(1.2)
    assert ((outline - centre) * (outline - camera.eye)).sum(axis=1) == pytest.approx(0, abs=1e-9)


def test_a_segment_is_cut_where_it_crosses():
    segments = np.array([[(0, 0, -1), (4, 0, 3)], [(0, 0, -1), (1, 1, -2)]], dtype=float)
    assert keep_side(segments, segments[..., 2]).tolist() == [[[1, 0, 0], [4, 0, 3]]]
    assert segments_within(np.array([[(-5.0, 1), (5, 1)]]), (0, 0, 2, 2)).tolist() == [[[0, 1], [2, 1]]]


def test_a_polygon_is_cut_to_the_box():
    corners = polygon_within(np.array([(-3.0, -3), (6, -3), (-3, 6)]), (0, 0, 2, 2))
    assert {tuple(corner) for corner in corners.round(9).tolist()} == {(0, 0), (2, 0), (2, 1), (1, 2), (0, 2)}
