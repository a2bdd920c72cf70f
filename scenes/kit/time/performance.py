"""Puts a scene's plays and waits on a timeline of beats and whole frames."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field

from manim import Animation, Camera, ManimColor, Mobject, Scene, ValueTracker, config
from manim.utils.exceptions import EndSceneEarlyException

from scenes import CHAPTERS, class_name
from scenes.kit.bridge.playing import Playing, Troupe
from scenes.kit.bridge.reader import Reader
from scenes.kit.bridge.stand_ins import StandIns
from scenes.kit.dials import Move, ready_to_play
from scenes.kit.drawing.backgrounds import suited_to
from scenes.kit.drawing.shapes import Shape
from scenes.kit.drawing.stage import Stage
from scenes.kit.drawing.theme import THEMES
from scenes.kit.drawing.titles import Titles
from scenes.kit.elements import Element, hide, place
from scenes.kit.errors import ChapterError
from scenes.kit.lesson import Lesson
from scenes.kit.time.beats import Words, placeholders_of
from scenes.kit.time.narration import Narration, Pace
from scenes.kit.time.steps import Step
from scenes.script.sentence import Sentence
from scenes.script.template import Values
from scenes.script.timeline import Beat, ChapterTimeline, Span
from scenes.script.words import Script

HEADLINE_SECONDS = 0.4
_CARD_SECONDS = 1.1
_REST_SECONDS = 0.45  # a still is held so long after its last caption, and twice that after its last move


def chapter_id(chapter: type) -> str:
    """Its name in snake_case."""
    listed = (id_ for id_ in CHAPTERS if class_name(id_) == chapter.__name__)
    return next(listed, re.sub(r"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", chapter.__name__).lower())


@dataclass(frozen=True)
class Showing:
    """What a scene is played for. The defaults are those of `manim render`."""

    lesson: Lesson = field(default_factory=Lesson)
    pace: Pace | None = None
    beats: Sequence[str] | None = None  # None: all that can play
    watch: Callable[[Step], None] | None = None  # takes each step, in place of Manim's renderer
    resumes: bool = False  # the chapter is already under way, and has had its card


@dataclass
class _Take:
    """The beat that is playing. One that is not shown still plays, since the next starts where it ends."""

    id: str
    is_shown: bool
    headline: Sentence | None
    narration: Narration
    placeholders: tuple[str, ...]
    spans: list[Span] = field(default_factory=list)
    frame: int = 0
    last_move_end: int = 0
    rested_at: int | None = None


class Performance:
    def __init__(
        self, scene: Scene, camera: Camera, showing: Showing, title: str, show: Callable[[Step], None]
    ) -> None:
        self.id, self.lesson = chapter_id(type(scene)), showing.lesson
        self.script = Script(self.lesson.language, self.lesson.words, self.lesson.notation)
        if not title:
            is_listed = self.script.has_chapter(self.id)
            title = (
                self.script.title(self.id) if is_listed else re.sub("(?<=[a-z])(?=[A-Z])", " ", type(scene).__name__)
            )
        self.title = title
        self.stage = Stage(THEMES[self.lesson.theme], self.script.language.fonts, self.lesson.notation)
        self.titles = Titles(self.stage, CHAPTERS.index(self.id) + 1 if self.id in CHAPTERS else None, title)
        self.troupe = Troupe(scene, Reader(scene, camera, self.stage.theme.background), StandIns(self.stage))
        self.fps = round(config.frame_rate)
        self.wanted = None if showing.beats is None else list(showing.beats)
        self.contents: dict[str, str | None] = {}
        self.is_on_the_way = False
        self.is_skipping = False  # as in a section that Manim is told to skip
        self._showing, self._show, self._camera = showing, show, camera
        self._take: _Take | None = None
        self._beats: list[Beat] = []
        self._past: list[int] = []  # the frames of every step so far
        self._before: tuple[str, Sentence | None] | None = None

    @property
    def timeline(self) -> ChapterTimeline:
        return ChapterTimeline(self.id, self.title, tuple(self._beats), self.contents if self.wanted is None else {})

    @property
    def is_in_a_beat(self) -> bool:
        return self._take is not None

    def is_bare(self, without: Container[Mobject] = ()) -> bool:
        """Whether there is nothing to see but the titles."""
        is_staged = any(e.opacity() for e in self.stage.elements if e not in self.titles.own)
        drawn = (member for mobject in self.troupe.scene.mobjects for member in mobject.family_members_with_points())
        return not is_staged and all(member in without or isinstance(member, ValueTracker) for member in drawn)

    @property
    def has_begun(self) -> bool:
        return bool(self._beats) or self._showing.resumes

    @property
    def take(self) -> _Take:
        if self._take is None:
            raise ChapterError("this plays outside any beat. Move it from the cast, or from `construct`, into a beat.")
        return self._take

    def begin(self, beat_id: str, words: Words, values: Values, card: bool) -> list[Move]:
        """Starts the beat's first sentence, and gives the moves that bring in its headline."""
        if self._take:
            raise ChapterError(f"the beat {beat_id} begins within the beat {self._take.id}. Put it after that one.")
        wordless = words.why_missing(self.script, self.id, beat_id)
        self.contents.setdefault(beat_id, wordless)
        if any(beat.id == beat_id for beat in self._beats):
            raise ChapterError(f"two beats are called {beat_id}. Rename one.")
        is_shown = not wordless and (self.wanted is None or self.wanted[:1] == [beat_id])
        headline, said = (Words(say=()) if wordless else words).spoken(self.script, self.id, beat_id, values)
        pace = self._showing.pace if is_shown and self._showing.pace else self.script.reading_time
        narration = Narration(said, pace, self.script.language, self.fps)
        self._take = take = _Take(beat_id, is_shown, headline, narration, placeholders_of(values))
        if card and is_shown and not self.has_begun:
            self._show_the_card()
        moves = self.titles.headline(headline) if is_shown else []
        narration.start_next(take.frame + self.frames(HEADLINE_SECONDS / 2) * bool(headline))
        return moves

    def rest(self) -> None:
        """Says what is left, and holds the still."""
        take, rest = self.take, self.frames(_REST_SECONDS)
        self.is_skipping = False
        while take.narration.has_more:
            self.next_sentence()
        self.hold_until(max(take.narration.captions_end, take.last_move_end + rest))
        self._step(rest)
        take.rested_at = take.frame

    def end(self) -> None:
        take, narration = self.take, self.take.narration
        if take.frame != take.rested_at or narration.captions_end > take.frame:
            self.rest()
        self._take = None
        if not take.is_shown:
            return
        said = tuple(narration.utterances)
        self._beats.append(
            Beat(
                take.id,
                take.headline.text if take.headline else self.title,
                self.script.language.sentence_gap.join(utterance.sentence.text for utterance in said),
                tuple(take.spans),
                said,
                tuple(narration.captions),
                narration.cues,
                take.placeholders,
                self._context(take),
            )
        )
        self._before = take.id, take.headline
        if self.wanted is not None:
            del self.wanted[0]
            if not self.wanted:
                raise EndSceneEarlyException

    def frames(self, seconds: float) -> int:
        return max(2, round(seconds * self.fps))

    def next_sentence(self) -> None:
        narration = self.take.narration
        if narration.has_more:
            self.hold_until(narration.captions_end)
            narration.start_next(self.take.frame)

    def play(
        self, frames: int, moves: Sequence[Move], animations: Sequence[Animation] = (), stretch: float = 1
    ) -> None:
        self._step(frames, ready_to_play(moves), Playing(self.troupe, frames, animations, stretch))
        self.take.last_move_end = self.take.frame

    def hold_until(self, end: int, frozen: bool | None = None, afresh: bool = False) -> None:
        """A hold is one picture, so it is cut where the caption changes.

        Manim starts each wait `afresh`, with no time passed. Across our own cuts, time runs on.
        """
        take = self.take
        for edge in sorted({*take.narration.edges, end}):
            if take.frame < edge <= end:
                frames, lead = edge - take.frame, 0.0 if afresh else 1 / self.fps
                self._step(frames, playing=Playing(self.troupe, frames, lead=lead, frozen=frozen))
                afresh = False

    def _context(self, take: _Take) -> tuple[object, ...]:
        """Tests hold that the film's own beats owe nothing to any but the one before. Of a user's, that is unknown."""
        is_ours = type(self.troupe.scene).__module__.startswith("scenes.")
        earlier = () if is_ours else tuple(beat.id for beat in self._beats)
        return self.has_begun, earlier, self._before, take.headline, tuple(self._past) * self.troupe.minds_the_past

    def _recoloured(self, shapes: list[Shape]) -> list[Shape]:
        return suited_to(ManimColor(self._camera.background_color).to_hex(), self.stage.theme, shapes)

    def _show_the_card(self) -> None:
        scene, card = self.troupe.scene, self.titles.card
        waiting = scene.mobjects, scene.foreground_mobjects
        scene.mobjects, scene.foreground_mobjects = [], []
        place(card)
        for seconds, moves in ((_CARD_SECONDS, []), (HEADLINE_SECONDS, hide(card))):
            frames = self.frames(seconds)
            self._step(frames, moves, Playing(self.troupe, frames, frozen=True), card)
        scene.mobjects, scene.foreground_mobjects = waiting

    def _step(
        self, frames: int, moves: Sequence[Move] = (), playing: Playing | None = None, alone: Sequence[Element] = ()
    ) -> None:
        take, start = self.take, self.take.frame
        playing = playing or Playing(self.troupe, frames, lead=1 / self.fps)
        if moves:
            playing.run_with_moves()

        def caption(frame: int) -> list[Shape]:
            showing = take.narration.caption_at(start + frame) if self.lesson.captions else None
            return self._recoloured(self.titles.caption(showing))

        step = Step(
            take.id, start, frames, moves, self.stage, playing, caption, self._recoloured, self.is_on_the_way, alone
        )
        if take.is_shown and not self.is_skipping:
            self._show(step)
        step.land()
        self._past.append(frames)
        if not self.is_skipping:
            take.frame += frames
            take.spans.append(Span(frames, step.moving))
