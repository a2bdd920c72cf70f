"""The best places to cut a sentence into captions, and a caption into lines."""

from __future__ import annotations

import math
import re
import unicodedata
from bisect import bisect_left, bisect_right
from dataclasses import replace
from itertools import accumulate, pairwise

from scenes.script.language import Language
from scenes.script.phrases import phrase_starts
from scenes.script.sentence import Piece, Sentence

# A caption is the offsets in the sentence's text at which its lines start and end.
Cutting = tuple[int, ...]
# For each number of captions that can end at a cut: the least cost, and those captions.
_Ways = dict[int, tuple[float, tuple[Cutting, ...]]]

# Costs, in units of one line that is wholly out of balance with the other.
_CUT_IN_CLAUSE = 0.25
_CUT_AFTER_SMALL_WORD = 0.4  # articles and prepositions belong with what follows
_CUT_IN_WORD = 5.0
_CAPTION_CUT_WEIGHT = 3.0  # a change of caption interrupts more than a change of line
_CAPTION = 1.5
_OVERFLOW = 100.0  # for each character

_SPARE_CAPTIONS = 2
_WORD_CUTS_A_LINE = 4  # places tried in a word that is longer than a line


class Passage:
    def __init__(self, sentence: Sentence, language: Language) -> None:
        self._pieces = [_on_one_line(piece) for piece in sentence.pieces]
        self._offsets = [0, *accumulate(len(piece.plain) for piece in self._pieces)]
        self._text = "".join(piece.plain for piece in self._pieces)
        self._limit = language.line_length
        self._cut_costs = self._find_cuts(language)
        self._cuts = sorted(self._cut_costs)

    def captions(self, fewest: int, most: int) -> list[Cutting]:
        """The cheapest cutting whose number of captions is in the range, or else is nearest to it."""
        end = len(self._text)
        reach = max(2 * self._limit + 2, 2 * math.ceil(end / most))
        best: dict[int, _Ways] = {0: {0: (0.0, ())}}
        for index, stop in enumerate(self._cuts[1:], start=1):
            ways: _Ways = {}
            for start in self._cuts[min(index - 1, bisect_left(self._cuts, stop - reach)) : index]:
                cost, caption = self._best_caption(start, stop)
                for count, (cost_before, before) in best[start].items():
                    if count + 1 not in ways or cost_before + cost < ways[count + 1][0]:
                        ways[count + 1] = (cost_before + cost, (*before, caption))
            # Far more captions than are cheapest or needed cannot win, and would slow a long text.
            plenty = _SPARE_CAPTIONS + max(min(ways, key=ways.__getitem__), fewest * stop / end)
            best[stop] = {count: way for count, way in ways.items() if count <= plenty}
        count = min(best[end], key=lambda n: (max(n - most, fewest - n, 0), best[end][n][0]))
        return list(best[end][count][1]) or [(0, 0)]

    def lines(self, caption: Cutting) -> tuple[Sentence, ...]:
        return tuple(Sentence(self._slice(*self._trim(*line))) for line in pairwise(caption))

    def spoken_length(self, caption: Cutting) -> float:
        return max(1, sum(len(piece.spoken) for piece in self._slice(caption[0], caption[-1])))

    def _find_cuts(self, language: Language) -> dict[int, float]:
        text = self._text
        barred = {
            offset
            for piece, (start, end) in zip(self._pieces, pairwise(self._offsets), strict=True)
            if piece.kind != "text"
            for offset in range(start + 1, end)
        }
        barred.update(offset for offset, character in enumerate(text) if _clings(character, language))
        costs = {
            start: _cut_cost(text[:start], language)
            for start in phrase_starts(text, language) - barred
            if text[:start].strip()
        } | {0: 0.0, len(text): 0.0}
        for start, end in pairwise(sorted(costs)):
            if self._length(start, end) > self._limit:
                inside = {*range(start, end, self._limit // _WORD_CUTS_A_LINE), *self._offsets}
                costs |= {cut: _CUT_IN_WORD for cut in inside - barred if start < cut < end}
        return costs

    def _best_caption(self, start: int, stop: int) -> tuple[float, Cutting]:
        length = self._length(start, stop)
        choices: list[tuple[float, Cutting]] = [(self._overflow(length), (start, stop))]
        if length > self._limit:
            for cut in self._cuts[bisect_right(self._cuts, start) : bisect_left(self._cuts, stop)]:
                upper, lower = self._length(start, cut), self._length(cut, stop)
                cost = self._cut_costs[cut] + ((upper - lower) / self._limit) ** 2
                choices.append((cost + self._overflow(upper) + self._overflow(lower), (start, cut, stop)))
        cost, caption = min(choices)
        # The square makes captions of like length cheaper than a full one and a stub.
        evenness = (length / (2 * self._limit)) ** 2
        return _CAPTION + cost + evenness + _CAPTION_CUT_WEIGHT * self._cut_costs[stop], caption

    def _overflow(self, length: int) -> float:
        return _OVERFLOW * max(0, length - self._limit)

    def _length(self, start: int, stop: int) -> int:
        return len(self._text[start:stop].strip())

    def _trim(self, start: int, stop: int) -> tuple[int, int]:
        line = self._text[start:stop]
        return stop - len(line.lstrip()), start + len(line.rstrip())

    def _slice(self, start: int, stop: int) -> tuple[Piece, ...]:
        pieces = []
        for piece, (first, last) in zip(self._pieces, pairwise(self._offsets), strict=True):
            if start <= first and last <= stop:
                pieces.append(piece)
            elif part := self._text[max(start, first) : min(stop, last)]:
                pieces.append(Piece("text", part, part))
        return tuple(pieces)


def _cut_cost(before: str, language: Language) -> float:
    last_word = before.rsplit(maxsplit=1)[-1]
    if last_word[-1] in language.clause_marks:
        return 0.0
    return _CUT_AFTER_SMALL_WORD if len(last_word) <= 3 and last_word.islower() else _CUT_IN_CLAUSE


def _on_one_line(piece: Piece) -> Piece:
    return replace(piece, text=re.sub(r"\s+", " ", piece.text))


def _clings(character: str, language: Language) -> bool:
    """Whether the character must not start a line."""
    closing = unicodedata.category(character) in {"Pe", "Pf", "Mn", "Mc"}
    return closing or character == " " or character in language.clause_marks
