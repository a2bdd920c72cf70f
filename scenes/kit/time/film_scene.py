"""Manim's `Scene`, played on the film's timeline. A plain scene is mixed with this, and a chapter builds on it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

import numpy as np
from manim import BLACK, Camera, ManimColor, Mobject, Scene, Wait

from scenes.kit.bridge.playing import keeps_time
from scenes.kit.bridge.stock import StockScreen
from scenes.kit.dials import Move
from scenes.kit.drawing.theme import THEMES
from scenes.kit.elements import Element
from scenes.kit.errors import ChapterError
from scenes.kit.lesson import Lesson
from scenes.kit.time.beats import Words, require_sayable
from scenes.kit.time.performance import HEADLINE_SECONDS, Performance, Showing
from scenes.script.words import chapter_beats

_MOST_STRETCH = 3  # by `fill`


class FilmScene(Scene):
    """Its own attributes are private, since a plain scene may use any name."""

    _showing: ClassVar[Showing | None] = None
    _has_card: ClassVar[bool] = False

    def __init__(self, *args: Any, **scene: Any) -> None:
        super().__init__(*args, **scene)
        showing, camera = self._showing or Showing(), self.camera
        if not isinstance(camera, Camera):
            raise ChapterError("the film is drawn by Cairo, not OpenGL. Leave out --renderer=opengl.")
        if ManimColor(camera.background_color) == BLACK and not showing.watch:
            camera.background_color = ManimColor(THEMES[showing.lesson.theme].background)
        self._stock = StockScreen(self, camera)
        title = getattr(type(self), "title", "")
        title = title if isinstance(title, str) else ""
        self._performance = Performance(self, camera, showing, title, showing.watch or self._stock.play)
        self._is_left_open = False  # the beat ends only when another begins, or the scene does

    @cached_property
    def lesson(self) -> Lesson:
        """Not set in `__init__`, which would hide a plain scene's own `lesson`."""
        return self._performance.lesson

    def play(
        self,
        *parts: Any,
        run_time: float | None = None,
        fill: bool = False,
        at: str | None = None,
        until: str | None = None,
        subcaption: str | None = None,
        subcaption_duration: float | None = None,
        subcaption_offset: float = 0,
        **manim: Any,
    ) -> None:
        """The kit's moves and Manim's animations, together.

        `at` waits for a cue. The play lasts longer if need be: with `fill`, to end with the sentence; with
        `until`, to end as that cue comes. Other keywords go to Manim's animations, and `rate_func` to moves too.
        """
        performance = self._in_a_beat()
        if at is not None:
            self._wait_for(at)
        if subcaption:
            self.add_subcaption(subcaption, offset=subcaption_offset)
        flat = list(each_part(parts))
        moves = [replace(m, ease=manim.get("rate_func", m.ease)) for m in flat if isinstance(m, Move)]
        if unmoved := next((part for part in flat if isinstance(part, Element)), None):
            raise ChapterError(f"{unmoved.name} is a thing, not a move. Play show(it) or grow(it).")
        timing = {} if run_time is None else {"run_time": run_time}
        animations = self.compile_animations(*(p for p in flat if not isinstance(p, Move)), **timing, **manim)
        if not moves and len(animations) == 1 and isinstance(wait := animations[0], Wait):
            self.wait(wait.run_time, wait.stop_condition, wait.is_static_wait)
            return

        if animations:
            frames = _manims_frames(self.get_run_time(animations), performance.fps)
        else:
            frames = performance.frames(1.0 if run_time is None else run_time)
        take, usual = performance.take, frames
        leaving: set[Any] = {member for one in animations if one.is_remover() for member in one.mobject.get_family()}
        if leaving and not moves and all(one.is_remover() for one in animations) and performance.is_bare(leaving):
            performance.hold_until(take.narration.captions_end)  # or the words would go on over an empty screen
        if fill:
            frames = max(frames, min(take.narration.captions_end - take.frame, _MOST_STRETCH * frames))
        if until is not None and (sentences := take.narration.sentences_before(until)) is not None:
            for _ in range(sentences):
                take.narration.start_next(take.frame)
            frames = max(frames, take.narration.captions_end - take.frame)
        performance.play(frames, moves, animations, usual / frames)
        if subcaption and not performance.is_bare():
            performance.hold_until(take.narration.captions_end)

    def wait(
        self, duration: float = 1.0, stop_condition: Callable[[], bool] | None = None, frozen_frame: bool | None = None
    ) -> None:
        performance = self._in_a_beat()
        if duration <= 0:
            return
        take, duration = performance.take, self.validate_run_time(duration, self.wait, "duration")
        # As in Manim, a still wait is rounded down. Any other is rounded up, with an update at each end.
        if not ((stop_condition or keeps_time(self)) if frozen_frame is None else not frozen_frame):
            performance.hold_until(take.frame + int(duration / (1 / performance.fps)), frozen=True)
            return
        frames = _manims_frames(duration, performance.fps)
        performance.troupe.update(0)
        for index, count in enumerate([1] * frames if stop_condition else [frames]):
            performance.hold_until(take.frame + count, frozen=False, afresh=not index)
            if stop_condition and stop_condition():
                break
        performance.troupe.update(0)

    def add_subcaption(self, content: str, duration: float = 1, offset: float = 0) -> None:
        """It is said and captioned like any sentence, so it lasts as long as it takes. The scene waits for the last."""
        performance = self._in_a_beat()
        require_sayable([content], "a subcaption")
        sentence = performance.script.sentence(content)
        performance.hold_until(performance.take.narration.captions_end)
        performance.take.narration.start(sentence, performance.take.frame + max(0, round(offset * performance.fps)))

    def next_section(
        self, name: str = "unnamed", section_type: Any = "default.normal", skip_animations: bool = False
    ) -> None:
        if self._showing and self._showing.watch:
            self._performance.is_skipping = skip_animations
        else:
            super().next_section(name, section_type, skip_animations)

    def tear_down(self) -> None:
        super().tear_down()
        if not (self._showing and self._showing.watch):  # playback closes it, after a scene's own `tear_down`
            self._close()

    def _close(self) -> None:
        performance = self._performance
        if not performance.contents and performance.is_bare():
            performance.contents[performance.id] = "it shows nothing"
        elif not performance.contents:  # nothing was played: it is one picture
            self.wait()
        self._end_the_open_beat()
        self._stock.stay()

    @property
    def time(self) -> float:
        self._performance.troupe.minds_the_past = True
        return self.renderer.time

    def _in_a_beat(self) -> Performance:
        """What plays before any beat is a beat itself, named after the scene."""
        performance = self._performance
        if not performance.is_in_a_beat and not performance.contents:
            is_taken = any(performance.id in beats for beats in chapter_beats().values())
            self._begin(f"{performance.id}_scene" if is_taken else performance.id, Words(say=()), {})
            self._is_left_open = True
            while performance.take.narration.has_more:  # a lesson's words for it, which it has no cues to wait for
                performance.take.narration.start_next(performance.take.frame)
        return performance

    def _begin(self, beat_id: str, words: Words, values: Any) -> None:
        performance = self._performance
        moves = performance.begin(beat_id, words, values, self._has_card)
        if moves or performance.take.headline:
            performance.play(performance.frames(HEADLINE_SECONDS), moves)

    def _end_the_open_beat(self) -> None:
        if self._is_left_open:
            self._is_left_open = False
            self._performance.end()

    def _wait_for(self, cue: str) -> None:
        performance = self._in_a_beat()
        while performance.take.narration.sentences_before(cue) is not None:
            performance.next_sentence()


def _manims_frames(seconds: float, fps: int) -> int:
    """Counted as Manim counts them, so that its frames are ours."""
    return len(np.arange(0, seconds, 1 / fps))


def each_part(parts: Iterable[Any]) -> Iterator[Any]:
    for part in parts:
        if isinstance(part, Iterable) and not isinstance(part, Mobject | str):
            yield from each_part(part)
        else:
            yield part
