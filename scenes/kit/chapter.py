"""The scene that a chapter builds on: the lesson's data, its words, and beats."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cached_property, partial
from inspect import signature
from typing import Any, ClassVar, Union

import numpy as np
from manim import Animation, Camera, Mobject, VGroup
from manim.animation.animation import prepare_animation
from manim.mobject.mobject import _AnimationBuilder

from lsq_math import Points
from scenes.kit.bridge.homes import Homes
from scenes.kit.bridge.screen import Screen
from scenes.kit.dials import Live, Move, Readings, journal, now
from scenes.kit.drawing.shapes import Array
from scenes.kit.elements import Element, Elements, each_element, show
from scenes.kit.errors import ChapterError
from scenes.kit.notation import inline, prose
from scenes.kit.panel import Panel
from scenes.kit.story import Story, story_of
from scenes.kit.time.beats import Declared, Need, Words, declared_in, each_need, why_unmet
from scenes.kit.time.film_scene import FilmScene, each_part
from scenes.kit.time.performance import HEADLINE_SECONDS, Performance
from scenes.kit.time.ways import Departure
from scenes.kit.type.text import Wording
from scenes.kit.view import View
from scenes.script.cues import Say
from scenes.script.template import Value

# What a beat starts with: things to be seen, and moves to have been made.
Staging = Union[Element, Move, Mobject, Animation, _AnimationBuilder, Iterable["Staging"]]  # noqa: UP007

_ONE_WAY = "a chapter has either @beat methods, or a construct with `with self.beat(...)`. Keep to one of the two."
_GLIDE_SECONDS = 0.9
_ENTER_SECONDS = 0.5


class Chapter(FilmScene):
    """Its beats are its `@beat` methods, which stand alone, or the `with self.beat` blocks of its `construct`."""

    requires: ClassVar[Need | Iterable[Need]] = ()
    cast: ClassVar[Any] = None  # called once with the chapter; each `@beat` method is given the result
    _has_card = True

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if hiding := [d.method.__name__ for d in declared_in(cls).values() if hasattr(Chapter, d.method.__name__)]:
            raise ChapterError(f"a chapter already has `{hiding[0]}`. For a beat of that id, write def {hiding[0]}_.")

    def __init__(self, *args: Any, **scene: Any) -> None:
        super().__init__(*args, **scene)
        self.script, self.stage = self._performance.script, self._performance.stage
        self.facts: dict[str, Value] = {"many": self.lesson.has_many_points}  # for every beat's words
        self._open: Callable[..., None] | None = None
        self._unentered: str | None = None

    def construct(self) -> None:
        """Plays the `@beat` methods."""
        performance, beats = self._performance, declared_in(type(self))
        for name, declared in beats.items():
            needs = (*each_need(type(self).requires), *declared.requires)
            wordless = declared.words.why_missing(self.script, performance.id, name)
            performance.contents[name] = why_unmet(needs, self.lesson) or wordless
        playable = [name for name in beats if not performance.contents[name]]
        if not playable:
            return
        make_cast = type(self).cast
        cast = [] if make_cast is None else [make_cast(self)]
        mobjects, facts = Homes(self, *cast or [None]), self.facts
        with journal() as dials:
            for name in playable if performance.wanted is None else list(performance.wanted):
                self.facts = dict(facts)
                random.seed(0)
                np.random.seed(0)
                self._open = partial(self._make_way, name, beats[name], self._depart(dials, mobjects), mobjects)
                method = beats[name].method
                if (takes := len(signature(method).parameters) - 1) > len(cast):
                    raise ChapterError(f"the beat {name} asks for a cast, and the chapter has none. Set `cast = ...`.")
                method(self, *cast[:takes])
                self._in_a_beat().end()

    def tear_down(self) -> None:
        self._require_with()
        if declared_in(type(self)).keys() - self._performance.contents.keys():
            raise ChapterError(_ONE_WAY)
        super().tear_down()

    def start_with(self, *things: Staging, **values: Value) -> None:
        """Opens a `@beat`, on just these elements and mobjects, and with each of these moves already made.

        `values` are for the placeholders and conditions of its words.
        """
        if self._open is None:
            raise ChapterError("start_with comes once in a @beat method, before its first play.")
        open_, self._open = self._open, None
        open_(list(each_part(things)), self._values(values))

    def beat(
        self, beat_id: str, /, *, headline: str | None = None, say: Say | None = None, **values: Value
    ) -> AbstractContextManager[None]:
        """A beat of a `construct`, which starts where the one before it ends. What follows its block is still its."""
        if declared_in(type(self)):
            raise ChapterError(_ONE_WAY)
        self._require_with()
        self._unentered = beat_id

        @contextmanager
        def block() -> Iterator[None]:
            self._unentered = None
            self._end_the_open_beat()
            self._begin(beat_id, Words(headline, say), self._values(values))
            yield
            self._performance.rest()
            self._is_left_open = True

        return block()

    def wait_for(self, cue: str) -> None:
        """Holds until the words reach this cue."""
        self._wait_for(cue)

    def next_sentence(self) -> None:
        """Holds until the next sentence starts, whichever that is."""
        self._in_a_beat().next_sentence()

    @cached_property
    def all_points(self) -> Story:
        story = story_of(self.lesson.points, self.lesson.x_label, self.lesson.y_label)
        remarks = []
        if story.drawn < story.fit.n:
            remarks.append(self._remark("sampled", drawn=story.drawn, n=story.fit.n))
        if max(story.counts) > 1 and not story.numbered:
            remarks.append(self._remark("largest_dot", count=max(story.counts)))
        return story.tagged("#h(0.9em);".join(remarks))

    @cached_property
    def three_points(self) -> Story:
        whole = self.all_points
        story = story_of(whole.points.pick(whole.three), self.lesson.x_label, self.lesson.y_label)
        return story.tagged(self._remark("picked", n=whole.fit.n)) if self.lesson.has_many_points else story

    def example(self, points: Points, *axis_names: str) -> Story:
        """Built-in data that stand in for the lesson's, and say so."""
        return story_of(points, *axis_names).tagged(self._remark("example"))

    def words(self, key: str, /, **values: Value) -> str:
        """A label of the words file, for use inside maths."""
        return inline(self.script.label(key, **self._values(values)))

    def note(self, wording: Wording | None) -> list[Element]:
        """Typst markup under the chapter's name, such as what a letter means. None makes nothing."""
        return [self._performance.titles.note(wording)] if wording else []

    def mobject_of(self, *elements: Elements) -> VGroup:
        """Things of the kit as they now are, for `Indicate`, `Circumscribe`, `Transform` or `next_to`."""
        return self._performance.troupe.stand_ins.make(each_element(elements), self._screen())

    def point_of(self, panel: Panel, point: Live[Array]) -> Array:
        """Where a point of a plot or a space now is, in Manim's coordinates."""
        position = np.asarray(now(point), dtype=float)
        return self._screen().to_manim(panel.project(position if isinstance(panel, View) else position[..., :2]))

    def follow(
        self, mobject: Mobject, panel: Panel, point: Live[Array], side: Array | None = None, buff: float = 0.25
    ) -> Mobject:
        """Keeps the mobject on a point of a plot or a space, or on one `side` of it, such as `UP`."""

        def keep_up(follower: Mobject) -> None:
            place = self.point_of(panel, point)
            follower.move_to(place) if side is None else follower.next_to(place, side, buff)

        return mobject.add_updater(keep_up, call_updater=True)

    def _values(self, own: dict[str, Value]) -> dict[str, Value]:
        return {**self.all_points.facts, **self.facts, **own}

    def _screen(self) -> Screen:
        assert isinstance(self.camera, Camera)
        return Screen.of(self.camera)

    def _remark(self, key: str, /, **values: Value) -> str:
        return f"#muted[{prose(self.script.label(key, **values))}];"

    def _in_a_beat(self) -> Performance:
        self._require_with()
        if self._open:
            self.start_with()
        return super()._in_a_beat()

    def _require_with(self) -> None:
        if self._unentered:
            raise ChapterError(f'the beat has no block. Write `with self.beat("{self._unentered}", ...):`.')

    def _depart(self, dials: Readings, mobjects: Homes) -> Departure:
        mobjects.depart(self._performance.has_begun)
        return Departure(self.stage, dials, self._performance.titles.own, self._performance.has_begun)

    def _make_way(
        self, name: str, declared: Declared, departure: Departure, mobjects: Homes, things: list[Any], values: Any
    ) -> None:
        performance = self._performance
        for thing in things:
            if isinstance(thing, Element | Move):
                (thing if isinstance(thing, Move) else show(thing)[0]).seek(1.0)
            elif isinstance(thing, Animation | _AnimationBuilder):
                animation = prepare_animation(thing)
                animation.begin()
                animation.finish()
            elif not isinstance(thing, Mobject):
                raise ChapterError(
                    f"start_with takes things of the kit, moves and mobjects, not {type(thing).__name__}."
                )
        ours, manims = departure.way(), mobjects.changes([thing for thing in things if isinstance(thing, Mobject)])
        is_first = not performance.has_begun
        headline = performance.begin(name, declared.words, values, declared.card)
        performance.is_on_the_way = True
        if ours.leaving or manims.leaving or ours.gliding or manims.gliding:
            self.play(headline, ours.leaving, manims.leaving, run_time=HEADLINE_SECONDS)
            headline = []
        for dial, value in ours.unseen.items():
            dial.set(value)
        if ours.gliding or manims.gliding:
            self.play(ours.gliding, manims.gliding, run_time=_GLIDE_SECONDS)
        performance.is_on_the_way = False
        mobjects.arrive()
        entering = [*ours.entering, *manims.entering]
        if is_first and not declared.card:  # it is there from the first frame
            for move in ours.entering:
                move.seek(1.0)
            entering = []
        if headline or entering:
            self.play(headline, entering, run_time=_ENTER_SECONDS if entering else HEADLINE_SECONDS)
