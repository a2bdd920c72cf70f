"""What a beat declares before it plays: its words, and what it requires of the data."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar, overload

from scenes.kit.errors import ChapterError
from scenes.kit.lesson import Lesson
from scenes.kit.type.glyphs import require_drawable
from scenes.script.cues import Say, by_cue
from scenes.script.limits import excess_in
from scenes.script.proofreading import unknown_placeholder
from scenes.script.sentence import Sentence
from scenes.script.template import Values, if_it_holds
from scenes.script.words import Script

Method = TypeVar("Method", bound=Callable[..., None])
Need = Callable[[Lesson], str | None]  # gives the reason why a lesson falls short, if it does


@dataclass(frozen=True)
class Words:
    """As the chapter gives them. If it gives none, they are those of the words file."""

    headline: str | None = None
    say: Say | None = None

    def why_missing(self, script: Script, chapter_id: str, beat_id: str) -> str | None:
        return script.why_wordless(chapter_id, beat_id) if self == Words() else None

    def spoken(
        self, script: Script, chapter_id: str, beat_id: str, values: Values
    ) -> tuple[Sentence | None, dict[str, list[Sentence]]]:
        """The headline, and the sentences of each cue."""
        if self == Words() and script.has_chapter(chapter_id):
            return script.headline(chapter_id, beat_id, values), script.say(chapter_id, beat_id, values)
        own = by_cue(self.say or ())
        sentences = [sentence for cue in own.values() for sentence in cue]
        for texts in ([self.headline or ""], sentences):
            require_sayable(texts, f"the beat {beat_id}")
        said = " ".join(if_it_holds(text, values) or "" for text in (self.headline or "", *sentences))
        require_drawable(said, script.language.fonts)
        if written := unknown_placeholder(said, placeholders_of(values)):
            raise ChapterError(
                f"the beat {beat_id} has no value for {written}. Give one, such as name=figure(2.5) for {{name}}, "
                "or write an f-string."
            )
        headline = if_it_holds(self.headline or "", values)
        return script.sentence(headline, **values) if headline else None, script.say(chapter_id, beat_id, values, own)


def placeholders_of(values: Values) -> tuple[str, ...]:
    return tuple(sorted(name for name, value in values.items() if not isinstance(value, bool)))


def require_sayable(sentences: list[str], speaker: str) -> None:
    if not all(isinstance(sentence, str) for sentence in sentences):
        raise ChapterError(f"the words of {speaker} must be strings.")
    if excess := excess_in(sentences):
        raise ChapterError(f"{speaker} {excess}")


@dataclass(frozen=True)
class Declared:
    method: Callable[..., None]
    words: Words
    requires: tuple[Need, ...]
    card: bool


@overload
def beat(method: Method, /) -> Method: ...


@overload
def beat(
    *, headline: str | None = None, say: Say | None = None, requires: Need | Iterable[Need] = (), card: bool = True
) -> Callable[[Method], Method]: ...


def beat(
    method: Any = None,
    /,
    *,
    headline: str | None = None,
    say: Say | None = None,
    requires: Need | Iterable[Need] = (),
    card: bool = True,
) -> Any:
    """Makes a method a beat that stands alone, whose id is the method's name, less any last underscore.

    With `card=False` the beat opens its chapter by itself, in place of the title card.
    """

    def declare(method: Any) -> Any:
        if not callable(method):
            raise ChapterError("a beat's id is its method's name. Write @beat, or @beat(headline=..., say=...).")
        method.declared = Declared(method, Words(headline, say), each_need(requires), card)
        return method

    return declare if method is None else declare(method)


def declared_in(chapter: type) -> dict[str, Declared]:
    """In the order in which they are written, a base class's first."""
    members = {name: member for base in reversed(chapter.__mro__) for name, member in vars(base).items()}
    found = {name: getattr(member, "declared", None) for name, member in members.items()}
    return {name.removesuffix("_"): declared for name, declared in found.items() if isinstance(declared, Declared)}


def each_need(requires: Need | Iterable[Need]) -> tuple[Need, ...]:
    return (requires,) if callable(requires) else tuple(requires)


def why_unmet(needs: Iterable[Need], lesson: Lesson) -> str | None:
    reasons = [need(lesson) for need in needs]
    if any(isinstance(reason, bool) for reason in reasons):
        raise ChapterError("a function in `requires` returns None if the lesson will do, or else the reason as text.")
    return next(filter(None, reasons), None)


def many_points(lesson: Lesson) -> str | None:
    return None if lesson.has_many_points else "it needs more than three points"
