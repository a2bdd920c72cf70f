from types import SimpleNamespace

import pytest

from lsq_video.check import inspection
from scenes.kit.time.beats import each_need, why_unmet
from scenes.kit.time.performance import chapter_id
from scenes.script.timeline import ChapterTimeline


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
        self.steps.append(
            SimpleNamespace(
                beat=beat,
                start_frame=start,
                frames=frames,
                moving=moving,
                is_on_the_way=False,
                is_hold=not moving,
                shapes=shapes,
            )
        )

    def play(self, chapter, lesson, fps, watch, beats=None):
        why_not = why_unmet(each_need(chapter.requires), lesson)
        for step in () if why_not else self.steps:
            watch(step)
        return ChapterTimeline(chapter_id(chapter), "", (), {f"in_{chapter_id(chapter)}": why_not})


@pytest.fixture
def film(monkeypatch):
    film = Film()
    monkeypatch.setattr(inspection, "play_through", film.play)
    return film
