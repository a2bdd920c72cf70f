"""From a selection, and what the data let each chapter play, to the runs of beats that make the film."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from lsq_video.errors import InputError, tell
from lsq_video.programme.selection import Selection, owners_in
from scenes import CHAPTERS
from scenes.script.words import WORDLESS

# Every chapter's beats, both in their usual order, each with the reason why it cannot play, or None.
Contents = Mapping[str, Mapping[str, str | None]]


@dataclass(frozen=True)
class Run:
    """Beats of one chapter that play one after another: a chapter of the manifest."""

    chapter: str
    number: int  # the chapter's place in the whole film, which a selection keeps
    beats: tuple[str, ...]
    part: int = 1  # which of the chapter's runs it is
    whole: bool = True  # whether it is all that the chapter can play, in the usual order

    @property
    def stem(self) -> str:
        """What its files are named after."""
        return f"{self.number:02}-{self.chapter}" + (f"-{self.part}" if self.part > 1 else "")


@dataclass(frozen=True)
class Programme:
    runs: tuple[Run, ...]
    left_out: dict[str, str]  # chapters and beats that were asked for and cannot play, each with the reason
    full: bool  # whether it has all that the built-in chapters can play, in the usual order
    selection: Selection

    def announce(self) -> None:
        """Says what is left out, and refuses a film of nothing."""
        if not self.runs:
            reasons = "; ".join(f"{id_}: {why}" for id_, why in self.left_out.items()) or "all of it is skipped"
            remedy = "the data, --degree or the selection" if self.left_out else "--skip"
            raise InputError(f"there is nothing to play ({reasons}). Change {remedy}.")
        for id_, why in self.left_out.items():
            if not why.endswith(WORDLESS):  # one message has named all that a language lacks
                tell(f"Leaving out the {'beat' if id_ in self.selection.beats else 'chapter'} {id_}: {why}.")


def programme_of(selection: Selection, contents: Contents) -> Programme:
    selection = selection.resolved(contents)
    owners = owners_in(contents)
    playable = {chapter: tuple(b for b, why in beats.items() if why is None) for chapter, beats in contents.items()}
    chapters = selection.chapters_in(contents)
    asked = selection.beats or [beat for chapter in chapters for beat in contents[chapter]]
    skipped = set(selection.skip).difference(contents)  # a name that a chapter and a beat share means the chapter
    wanted = {b: contents[owners[b]][b] for b in asked if b not in skipped and owners[b] in chapters}
    playing = [beat for beat, why in wanted.items() if why is None]

    if selection.beats:
        left_out = {beat: why for beat, why in wanted.items() if why is not None}
    else:  # a beat that only some data call for is not missed, but a whole chapter is
        left_out = {chapter: _why_not(contents[chapter]) for chapter in chapters if not playable[chapter]}

    runs: list[Run] = []
    for chapter, group in groupby(playing, owners.__getitem__):
        beats, part = tuple(group), 1 + sum(run.chapter == chapter for run in runs)
        runs.append(Run(chapter, list(contents).index(chapter) + 1, beats, part, beats == playable[chapter]))
    usual = [beat for chapter in CHAPTERS for beat in playable[chapter]]
    return Programme(tuple(runs), left_out, [b for b in playing if owners[b] in CHAPTERS] == usual, selection)


def _why_not(beats: Mapping[str, str | None]) -> str:
    return next(filter(None, beats.values()), "it has no beats")
