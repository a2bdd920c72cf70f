"""The type round the picture: a chapter's card, its name, the headline, a note and the caption."""

from __future__ import annotations

from scenes.kit.dials import Move
from scenes.kit.drawing.shapes import CAPTION_BAND, Rect, Shape, Tag
from scenes.kit.drawing.stage import Stage
from scenes.kit.drawing.theme import Role
from scenes.kit.elements import Element, show, swap
from scenes.kit.layout import BODY, HEADER, split_across
from scenes.kit.notation import plain, prose
from scenes.kit.type.text import FittedText, Placed, Wording
from scenes.script.sentence import Sentence
from scenes.script.timeline import Caption

_HEADLINE, _CHAPTER_NAME = split_across(HEADER, 0.56)
_NOTE = Rect(_CHAPTER_NAME.left, 76, HEADER.right, HEADER.bottom + 4)
_CAPTION_SIZE, _CAPTION_PITCH = 42, 54


class Titles:
    def __init__(self, stage: Stage, number: int | None, title: str) -> None:
        self._stage = stage
        middle = BODY.centre[1]
        self.card = [self._text("chapter title", plain(title), BODY._replace(top=middle - 50, bottom=middle + 90), 92)]
        name = plain(title)
        if number:
            above = BODY._replace(top=middle - 210, bottom=middle - 70)
            self.card.append(self._text("chapter number", plain(str(number)), above, 120, "data"))
            name = f"#data[{number}]#h(0.55em)#rule[|]#h(0.55em){name}"
        self._name = self._text("chapter name", name, _CHAPTER_NAME._replace(bottom=_NOTE.top), 32, "muted", align=1)
        self._headline: list[FittedText] = []
        self.own: set[Element] = {*self.card, self._name}  # no beat's staging touches these
        self._shown: tuple[Caption | None, list[Shape]] = (None, [])

    def headline(self, sentence: Sentence | None) -> list[Move]:
        """The chapter's name comes and goes with the headlines, so that a beat without one has the whole frame."""
        old = self._headline
        self._headline = [self._text("headline", prose(sentence), _HEADLINE, 54, align=0)] if sentence else []
        self.own.update(self._headline)
        return swap(old, self._headline) + show(self._name if old or sentence else [], opacity=float(bool(sentence)))

    def note(self, wording: Wording) -> Element:
        """What a letter means, under the chapter's name, where no rewording can remove it."""
        return self._text("note", wording, _NOTE, 32, align=1)

    def caption(self, caption: Caption | None) -> list[Shape]:
        if caption is not self._shown[0]:
            self._shown = caption, self._set_caption(caption.lines) if caption else []
        return self._shown[1]

    def _set_caption(self, lines: tuple[Sentence, ...]) -> list[Shape]:
        x, y = CAPTION_BAND.centre.tolist()
        shapes = []
        for row, line in enumerate(lines):
            setting = self._stage.typeset(prose(line))
            size = min(_CAPTION_SIZE, BODY.width / (setting.ink.width or 1))
            baseline = y + 12 + (row - (len(lines) - 1) / 2) * _CAPTION_PITCH
            placed = Placed(setting, x - float(setting.ink.centre[0]) * size, baseline, size)
            shapes += placed.shapes(self._stage.theme, "ink", Tag("caption", "text", CAPTION_BAND, line.text, size))
        return shapes

    def _text(
        self, name: str, markup: Wording, room: Rect, size: float, role: Role = "ink", align: float = 0.5
    ) -> FittedText:
        return self._stage.add(FittedText(name, markup, room, self._stage.style(size, role, align), None))
