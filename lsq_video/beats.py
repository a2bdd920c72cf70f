"""`lsq-video beats`: every chapter and beat, what each says, and which will play."""

from __future__ import annotations

import json
import shutil
import textwrap
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any

from lsq_video.inputs.new_words import Offer
from lsq_video.inputs.request import Request
from lsq_video.inputs.text import counted
from lsq_video.render.cache import open_cache
from lsq_video.render.reading import Reading, read_chapters
from lsq_video.render.studio import Studio
from lsq_video.workers import Workers
from scenes.script.timeline import Beat

Entry = dict[str, Any]

_WIDEST = 110  # characters in a line


def run(request: Request) -> int:
    with open_cache() as cache, Workers(request.jobs, scratch=cache.scratch) as workers:
        reading = read_chapters(Studio(cache, workers, request.lesson.language), request, to_list=True)
    reading.programme.announce()
    chapters = list(_chapters(reading))
    print(json.dumps({"chapters": chapters}, indent=2) if request.json else "\n".join(_lines(chapters)))
    return 0


def _chapters(reading: Reading) -> Iterator[Entry]:
    """One for each run, and one for each chapter that has none. Every beat is listed once."""
    runs, offers = reading.programme.runs, reading.catalogue.offers()
    skipped = set(reading.programme.selection.skip)
    playing = {beat for run in runs for beat in run.beats}
    waiting = {id_: [run.beats for run in runs if run.chapter == id_] or [()] for id_ in reading.contents}
    for chapter in _with_the_rest([run.chapter for run in runs], list(reading.contents)):
        timeline, reasons = reading.timelines[chapter], reading.contents[chapter]
        played = {beat.id: beat for beat in timeline.beats}
        beats: Sequence[str] = waiting[chapter].pop(0)
        if not waiting[chapter]:
            beats = _with_the_rest(beats, [beat for beat in reasons if beat in beats or beat not in playing])
        yield {
            "id": chapter,
            "number": list(reading.contents).index(chapter) + 1,
            "title": timeline.title,
            "plays": not playing.isdisjoint(beats),
            "beats": [
                {
                    "id": beat,
                    "plays": beat in playing,
                    "why_not": None if beat in playing else reasons[beat] or _unchosen(skipped & {chapter, beat}),
                    **_words(beat, played.get(beat), offers.get(beat) or Offer((), ())),
                }
                for beat in beats
            ],
        }


def _unchosen(skipped_as: set[str]) -> str:
    return "it is skipped" if skipped_as else "it is not selected"


def _with_the_rest(playing: Sequence[str], usual: list[str]) -> list[str]:
    """The rest keep their places if the order is the usual one, and otherwise come last."""
    if [id_ for id_ in usual if id_ in playing] == list(playing):
        return usual
    return [*playing, *(id_ for id_ in usual if id_ not in playing)]


def _words(beat_id: str, beat: Beat | None, offer: Offer) -> Entry:
    """A beat that cannot play has no numbers to put in its sentences."""
    sentences = [
        {
            "text": said.sentence.text,
            "cue": said.cue or None,
            "recording": _recording(beat_id, number, said.sentence.spoken),
        }
        for number, said in enumerate(beat.utterances if beat else (), 1)
    ]
    return {
        "headline": beat and beat.headline,
        "sentences": sentences,
        "cues": list(offer.cues),
        "placeholders": list(offer.placeholders),
    }


def _recording(beat_id: str, number: int, spoken: str) -> str:
    """The name changes with the spoken text, so an old number is never heard over a new one."""
    return f"{beat_id}-{number}-{sha256(spoken.encode()).hexdigest()[:6]}"


def _lines(chapters: list[Entry]) -> Iterator[str]:
    width = min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST)

    def wrapped(label: str, text: str) -> list[str]:
        return textwrap.wrap(text, max(width, 40), initial_indent=label, subsequent_indent=" " * len(label))

    for chapter in chapters:
        yield f"{chapter['number']}. {chapter['id']}: {chapter['title']}\n"
        for beat in chapter["beats"]:
            yield f"  [{'x' if beat['plays'] else ' '}] {beat['id']}: {beat['headline'] or ''}".removesuffix(": ")
            if beat["why_not"]:
                yield from wrapped("      ", f"Does not play: {beat['why_not']}.")
            labels = [f"{sentence['cue']}: " if sentence["cue"] else "" for sentence in beat["sentences"]]
            for label, sentence in zip(labels, beat["sentences"], strict=True):
                yield from wrapped(f"      {label:{max(map(len, labels))}}", sentence["text"])
            unused = [cue for cue in beat["cues"] if f"{cue}: " not in labels]
            yield from wrapped("      Cues with nothing to say for these data: ", ", ".join(unused))
            yield from wrapped("      Placeholders: ", " ".join(f"{{{name}}}" for name in beat["placeholders"]))
            yield ""
    plays = [beat["plays"] for chapter in chapters for beat in chapter["beats"]]
    yield f"{sum(plays)} of {counted(len(plays), 'beat')} will play, marked [x]."
