"""The chapters and beats that a command names. A name is only ever looked up, never imported."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace

from lsq_video.errors import InputError
from lsq_video.inputs.text import plain, quoted, suggestion

Index = Mapping[str, Collection[str]]  # the beats of every chapter, both in their usual order

WHERE_TO_LOOK = "`lsq-video beats` lists them all. For one in a file of your own, add --scenes."
_LONGEST_NAME = 48  # characters, within the name of a folder


def folded(name: str) -> str:
    """The form in which ids are compared."""
    return plain(name).casefold().replace("-", "_")


def owners_in(index: Index) -> dict[str, str]:
    return {beat: chapter for chapter, beats in index.items() for beat in beats}


@dataclass(frozen=True)
class Selection:
    """With neither chapters nor beats, it is the whole film."""

    chapters: tuple[str, ...] = ()
    beats: tuple[str, ...] = ()
    skip: tuple[str, ...] = ()
    places: Mapping[str, str] = field(default_factory=dict, compare=False)  # of those that a lesson file gave

    def resolved(self, index: Index) -> Selection:
        """With ids in place of what was typed."""
        chapters = _by_typed_name(index) | {str(number): chapter for number, chapter in enumerate(index, 1)}
        beats = _by_typed_name(beat for own in index.values() for beat in own)

        def ids(key: str, kind: str, known: Mapping[str, str]) -> tuple[str, ...]:
            for name in getattr(self, key):
                if folded(name) in known:
                    continue
                if folded(name) in chapters:
                    remedy = "It is a chapter, so name it with --chapters."
                elif folded(name) in beats:
                    remedy = "It is a beat, so name it with --beats."
                else:
                    remedy = suggestion(folded(name), dict.fromkeys(known.values()), WHERE_TO_LOOK)
                place = self.places.get(key, f"--{key}")
                raise InputError(f"{place}: no {kind} is called {quoted(name)}. {remedy}")
            return tuple(dict.fromkeys(known[folded(name)] for name in getattr(self, key)))

        return replace(
            self,
            chapters=ids("chapters", "chapter", chapters),
            beats=ids("beats", "beat", beats),
            skip=ids("skip", "chapter or beat", beats | chapters),
        )

    def may_include(self, chapter: str, number: int) -> bool:
        """As far as can be told before the chapter's beats are known."""
        names = {folded(chapter), str(number)}
        named = not self.chapters or not names.isdisjoint(map(folded, self.chapters))
        return named and names.isdisjoint(map(folded, self.skip))

    def chapters_in(self, index: Index) -> list[str]:
        """Those that a resolved selection takes anything from."""
        owners = owners_in(index)
        named = [owners[beat] for beat in self.beats if beat not in self.skip] if self.beats else self.chapters or index
        return [chapter for chapter in dict.fromkeys(named) if chapter not in self.skip]

    @property
    def name(self) -> str:
        """Short, and different for each selection."""
        from hashlib import sha256  # `fit` has no use for OpenSSL

        parts = ["+".join(self.beats or self.chapters), self.skip and "without-" + "+".join(self.skip)]
        name = "-".join(part for part in parts if part)
        if len(name) <= _LONGEST_NAME:
            return name
        return f"{name[: _LONGEST_NAME - 7].rstrip('+-_')}-{sha256(name.encode()).hexdigest()[:6]}"


def _by_typed_name(ids: Iterable[str]) -> dict[str, str]:
    return {folded(id_): id_ for id_ in ids}
