"""The base scene: beats on a timeline of whole frames."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from manim import Camera, ManimColor, Scene, config

from lsq_math import Points
from lsq_math.figures import in_full
from scenes import CHAPTERS
from scenes.kit.bridge.canvas import Canvas, Holding, Moving
from scenes.kit.dials import Move, Moves, each_move
from scenes.kit.drawing.stage import Stage
from scenes.kit.drawing.theme import THEMES
from scenes.kit.drawing.titles import Titles
from scenes.kit.lesson import Lesson
from scenes.kit.notation import inline, is_long, maths, number, prose
from scenes.kit.story import Story, story_of
from scenes.kit.time.narration import Narration, Pace
from scenes.kit.time.steps import Step
from scenes.script.template import Value
from scenes.script.timeline import Beat, ChapterTimeline, Span
from scenes.script.words import Script

__all__ = ["Chapter", "Pace"]

_CARD_SECONDS = 1.1
_HEADLINE_SECONDS = 0.4
_REST_SECONDS = 0.45  # a still is held so long after its last caption, and twice that after its last move


class Chapter(Scene):
    """A chapter's id is the name of its module, which also keys its words."""

    def __init__(self, lesson: Lesson | None = None, pace: Pace | None = None, **scene: Any) -> None:
        super().__init__(**scene)
        self.id = type(self).__module__.rpartition(".")[2]
        self.lesson = lesson or Lesson()
        self.script = Script(self.lesson.language, self.lesson.words)
        self.stage = Stage(THEMES[self.lesson.theme], self.script.language.fonts)
        self.titles = Titles(self.stage, CHAPTERS.index(self.id) + 1, self.script.title(self.id))
        self.facts: dict[str, Value] = {"many": self.lesson.has_many_points}  # for every beat's words
        self._pace = pace or self.script.reading_time
        self._fps = round(config.frame_rate)
        self._canvas = Canvas()
        self.add(self._canvas)
        self._beats: list[Beat] = []
        self._beat_id, self._frame = "", 0
        self._spans: list[Span] = []
        self._last_move_end = 0
        self._narration: Narration
        assert isinstance(self.camera, Camera), "the film is drawn by Cairo, not OpenGL"
        self.camera.background_color = ManimColor(self.stage.theme.background)

    @property
    def timeline(self) -> ChapterTimeline:
        return ChapterTimeline(self.id, self.script.title(self.id), tuple(self._beats))

    @cached_property
    def all_points(self) -> Story:
        story = story_of(self.lesson.points, self.lesson.x_label, self.lesson.y_label)
        remarks = []
        if story.drawn < story.fit.n:
            remarks.append(self.remark("sampled", drawn=story.drawn, n=story.fit.n))
        if max(story.counts) > 1 and not story.numbered:
            remarks.append(self.remark("largest_dot", count=max(story.counts)))
        return story.tagged("#h(0.9em);".join(remarks))

    @cached_property
    def three_points(self) -> Story:
        whole = self.all_points
        story = story_of(whole.points.pick(whole.three), self.lesson.x_label, self.lesson.y_label)
        return story.tagged(self.remark("picked", n=whole.fit.n)) if self.lesson.has_many_points else story

    def example(self, points: Points, *axis_names: str) -> Story:
        """Built-in data that stand in for the lesson's, and say so."""
        return story_of(points, *axis_names).tagged(self.remark("example"))

    def remark(self, key: str, /, **values: Value) -> str:
        """A label of the words file, as a plot's tag."""
        return f"#muted[{prose(self.script.label(key, **values))}];"

    def explain_the_height(self, story: Story) -> None:
        """Says what h and x′ are, from the next beat on. Where x is near zero, b and x take their places."""
        if story.x0:
            in_words = prose(self.script.label("near_height", **story.facts))
            x0 = "x_0" if is_long(story.x0) else number(in_full(story.x0))
            in_symbols, shifted = maths(f"h = f({x0})"), maths(f"x' = {story.from_x0('x', bracket=False)}")
            self.titles.note([f"{height}#h(0.1em);,#h(0.7em);{shifted}" for height in (in_words, in_symbols)])

    def x_direction(self, story: Story) -> str:
        """The name of the direction `story.space.x`."""
        return self.words("along_shifted_x" if story.x0 else "along_x")

    def words(self, key: str, /, **values: Value) -> str:
        """A label of the words file, for use inside maths."""
        return inline(self.script.label(key, **{**self.facts, **values}))

    @contextmanager
    def beat(self, beat_id: str, /, **values: Value) -> Iterator[None]:
        """Starts the beat's first sentence; at the end, says the rest and holds the still."""
        values = {**self.facts, **values}
        headline = self.script.headline(self.id, beat_id, values)
        sentences = [s for s in self.script.say(self.id, beat_id, values) if s is not None]
        self._beat_id, self._frame, self._spans = beat_id, 0, []
        self._narration = narration = Narration(sentences, self._pace, self.script.language, self._fps)
        if not self._beats:
            self.open()
        narration.start_next(self._frame + self._frames(_HEADLINE_SECONDS / 2))
        self.play(self.titles.headline(headline), run_time=_HEADLINE_SECONDS)
        yield
        while narration.has_more:
            self.next_sentence()
        self._hold_until(max(narration.captions_end, self._last_move_end + self._frames(_REST_SECONDS)))
        self._step(self._frames(_REST_SECONDS), [])
        if any(mobject.family_members_with_points() for mobject in self.mobjects if mobject is not self._canvas):
            raise TypeError("a chapter draws with the kit's panels and boards, not with mobjects of its own")
        text = self.script.language.sentence_gap.join(sentence.text for sentence in sentences)
        utterances, captions = tuple(narration.utterances), tuple(narration.captions)
        self._beats.append(Beat(beat_id, headline.text, text, tuple(self._spans), utterances, captions))

    def open(self) -> None:
        """The chapter's title card."""
        self.titles.show_card()
        self.wait(_CARD_SECONDS)
        self.play(self.titles.put_card_away(), run_time=0.4)

    def next_sentence(self) -> None:
        """Waits for the present sentence to end and starts the next, so the next move goes with it."""
        if self._narration.has_more:
            self._hold_until(self._narration.captions_end)
            self._narration.start_next(self._frame)

    def play(self, *moves: Moves, run_time: float = 1.0, fill: bool = False) -> None:  # type: ignore[override]
        """With `fill`, the move lasts longer if that is what it takes to end with the sentence."""
        frames = self._frames(run_time)
        if fill:
            frames = max(frames, min(self._narration.captions_end - self._frame, 3 * frames))
        self._step(frames, list(each_move(moves)))
        self._last_move_end = self._frame

    def wait(self, duration: float = 1.0) -> None:  # type: ignore[override]
        self._hold_until(self._frame + self._frames(duration))

    def _frames(self, seconds: float) -> int:
        return max(2, round(seconds * self._fps))

    def _hold_until(self, end: int) -> None:
        """A hold is one picture, so it is cut where the caption changes."""
        for edge in sorted({*self._narration.edges, end}):
            if self._frame < edge <= end:
                self._step(edge - self._frame, [])

    def _step(self, frames: int, moves: list[Move]) -> None:
        narration, captioned = self._narration, self.lesson.captions
        step = Step(
            self._beat_id,
            self._frame,
            frames,
            moves,
            self.stage,
            lambda frame: self.titles.caption(narration.caption_at(frame)) if captioned else [],
        )
        super().play((Moving if step.moving else Holding)(step, self._canvas))
        step.land()
        self._frame += frames
        self._spans.append(Span(frames, step.moving))
