"""A sentence cut into captions of at most two lines, each on screen for one to seven seconds."""

from __future__ import annotations

import math
from itertools import accumulate, pairwise

from scenes.script.language import Language
from scenes.script.lines import Passage
from scenes.script.sentence import Sentence
from scenes.script.timeline import Caption

SHORTEST_SECONDS = 1
LONGEST_SECONDS = 7


def captions_for(
    sentence: Sentence, start_frame: int, frames: int, fps: int, language: Language
) -> tuple[Caption, ...]:
    """Captions that tile the span, which lasts a second or more.

    Only two things make a line too long: a single number that is, and a span with too few seconds
    for the captions that the words need.
    """
    passage = Passage(sentence, language)
    shortest, longest = math.ceil(SHORTEST_SECONDS * fps), math.floor(LONGEST_SECONDS * fps)
    cuttings = passage.captions(fewest=math.ceil(frames / longest), most=max(1, frames // shortest))
    weights = [passage.spoken_length(caption) for caption in cuttings]
    # A few words said very slowly cannot be cut further, so their caption is given again.
    while len(cuttings) * longest < frames:
        heaviest = weights.index(max(weights))
        weights[heaviest : heaviest + 1] = [weights[heaviest] / 2] * 2
        cuttings.insert(heaviest, cuttings[heaviest])
    edges = _edges(weights, frames, shortest, longest)
    return tuple(
        Caption(start_frame + start, end - start, passage.lines(caption))
        for caption, (start, end) in zip(cuttings, pairwise(edges), strict=True)
    )


def _edges(weights: list[float], frames: int, shortest: int, longest: int) -> list[int]:
    """Each change of caption falls as near to its words as the limits on all the others allow."""
    edges, total = [0], sum(weights)
    for index, so_far in enumerate(accumulate(weights[:-1]), start=1):
        to_come = len(weights) - index
        earliest = max(edges[-1] + shortest, frames - to_come * longest)
        latest = min(edges[-1] + longest, frames - to_come * shortest)
        edges.append(min(max(round(frames * so_far / total), earliest), latest))
    return [*edges, frames]
