import re

import numpy as np
import pytest

from lsq_video.engine.playback import chapter_class, play_through
from scenes.script.symbols import Notation

LETTERS = {name: letter for name, letter in Notation().names.items() if len(letter) == 1}


def in_letters(markup):
    """With `a` for `slope`, and so on, as the viewer sees it. Words in quotes stay."""
    return re.sub(r'"[^"]*"|[a-z]+', lambda name: LETTERS.get(name[0], name[0]), markup)


class Still:
    """A beat's last frame."""

    def __init__(self, shapes):
        self.shapes = shapes

    def named(self, name, *kinds):
        return [
            s
            for s in self.shapes
            if name in (s.tag.name, in_letters(s.tag.name)) and (not kinds or s.tag.kind in kinds)
        ]

    def dots(self, name):
        (shape,) = self.named(name, "point")
        return shape.pieces.reshape(-1, 16, 2).mean(axis=1)

    def segments(self, name):
        return np.concatenate([shape.pieces for shape in self.named(name, "line", "guide")])

    def text(self, name):
        return in_letters(self.named(name)[0].tag.text)

    @property
    def texts(self):
        return list(dict.fromkeys(in_letters(shape.tag.text) for shape in self.shapes if shape.tag.kind == "text"))


@pytest.fixture(scope="session")
def watch():
    """Plays a chapter, and gives its timeline and its stills by beat."""

    def watch(chapter, lesson):
        stills = {}

        def keep(step):
            if not step.moving:
                stills[step.beat] = Still(step.shapes(0))

        return play_through(chapter_class(chapter), lesson, 30, keep), stills

    return watch
