from types import SimpleNamespace

import pytest

from lsq_video.check import inspection


class Film:
    """Steps that stand in for those of any chapter."""

    def __init__(self):
        self.steps = []

    def hold(self, shapes, beat="first"):
        self._add(beat, 15, False, lambda _: shapes)

    def move(self, shapes_at, frames=30, beat="first"):
        self._add(beat, frames, True, shapes_at)

    def _add(self, beat, frames, moving, shapes):
        start = sum(step.frames for step in self.steps if step.beat == beat)
        self.steps.append(SimpleNamespace(beat=beat, start_frame=start, frames=frames, moving=moving, shapes=shapes))

    def play(self, chapter, lesson, fps, watch):
        for step in self.steps:
            watch(step)


@pytest.fixture
def film(monkeypatch):
    film = Film()
    monkeypatch.setattr(inspection, "chapter_class", lambda _: None)
    monkeypatch.setattr(inspection, "play_through", film.play)
    return film
