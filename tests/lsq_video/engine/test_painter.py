import random
from dataclasses import replace

import numpy as np
import pytest

from lsq_video.engine.painter import Painter
from lsq_video.engine.regions import cover, overlap
from lsq_video.engine.yuv import YuvFrame
from scenes.kit.drawing.outlines import closed, discs, joined
from scenes.kit.drawing.shapes import FRAME, Outline, Shape, Tag

TAG = Tag("shape", "decor", FRAME)
SIZE = 854, 480
RED, BLUE = (1.0, 0.0, 0.0, 1.0), (0.0, 0.0, 1.0, 1.0)


def square(x, y, side, fill):
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float)
    return Shape(Outline(closed(corners)), TAG, fill=fill, x=x, y=y, scale=side)


def painted(shapes):
    painter = Painter(*SIZE, "#102030")
    painter.paint(shapes)
    return painter


def random_shape(chance):
    x, y = chance.uniform(-100, 2000), chance.uniform(-100, 1150)
    colour = (chance.random(), chance.random(), chance.random(), chance.choice([0.4, 1.0]))
    if chance.random() < 0.5:
        return Shape(discs(np.zeros((1, 2)), 1), TAG, colour, x=x, y=y, scale=chance.uniform(2, 150))
    path = np.array([(x + chance.uniform(-200, 200), y + chance.uniform(-200, 200)) for _ in range(3)])
    return Shape(Outline(joined(path)), TAG, stroke=colour, width=chance.uniform(1, 30))


def test_a_shape_is_scaled_and_moved_into_the_frame():
    image = painted([square(960, 540, 200, RED)]).image()
    assert image.getpixel((430, 243)) == image.getpixel((512, 325)) == (255, 0, 0)
    assert image.getpixel((424, 243)) == image.getpixel((519, 325)) == (16, 32, 48)


@pytest.mark.parametrize("seed", range(3))
def test_redrawing_only_the_changes_gives_the_whole_picture(seed):
    chance = random.Random(seed)
    shapes = [random_shape(chance) for _ in range(40)]
    painter, yuv = Painter(*SIZE, "#102030"), YuvFrame(*SIZE)
    for _ in range(60):
        one, other = chance.sample(range(len(shapes)), 2)
        match chance.randrange(6):
            case 0:
                shapes.insert(one, random_shape(chance))
            case 1:
                del shapes[one]
            case 2:
                shapes[one], shapes[other] = shapes[other], shapes[one]
            case 3:
                shapes[one] = replace(shapes[one], x=shapes[one].x + chance.uniform(-40, 40))
            case 4:
                shapes[one] = replace(shapes[one], fill=(0.5, 0.5, 0.5, chance.random()))
            case 5:
                shapes.insert(one, shapes[other])
        yuv.update(painter.pixels, painter.paint(shapes))
        # Cairo rounds an edge a little differently where a clip cuts it.
        assert np.abs(painter.pixels.astype(int) - painted(shapes).pixels).max() <= 20
    whole = YuvFrame(*SIZE)
    whole.update(painter.pixels, [(0, 0, *SIZE)])
    assert all(map(np.array_equal, yuv.planes, whole.planes))


def test_only_the_neighbourhood_of_a_change_is_redrawn():
    still, moving = square(100, 100, 300, RED), square(1500, 800, 40, BLUE)
    painter = painted([still, moving])
    assert painter.paint([still, moving]) == []
    ((left, top, right, bottom),) = painter.paint([still, replace(moving, x=1510)])
    assert (right - left) * (bottom - top) < 0.02 * SIZE[0] * SIZE[1]


def test_empty_and_vanished_shapes_draw_nothing():
    nothing = [Shape(Outline(np.zeros((0, 2, 2))), TAG, RED), square(500, 500, 0, RED)]
    assert np.array_equal(painted(nothing).pixels, painted([]).pixels)


def test_regions_never_overlap_and_hold_each_box_whole():
    chance = random.Random(0)
    corners = [(chance.randrange(800), chance.randrange(440)) for _ in range(25)]
    boxes = [(x, y, x + 40, y + 30) for x, y in corners]
    regions = cover(boxes, *SIZE)
    assert len(regions) > 1
    assert not any(overlap(a, b) for a in regions for b in regions if a is not b)
    for left, top, right, bottom in boxes:
        assert any(r[0] <= left and r[1] <= top and r[2] >= right and r[3] >= bottom for r in regions)
