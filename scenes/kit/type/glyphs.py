"""Finds characters that no font can draw, before anything is drawn. Imports no Manim."""

from __future__ import annotations

from scenes.kit.errors import MissingGlyphError
from scenes.kit.lesson import Lesson
from scenes.kit.notation import plain
from scenes.kit.typesetting import typeset
from scenes.script.cues import by_cue
from scenes.script.words import Script, words_text


def require_glyphs(lesson: Lesson) -> None:
    script = Script(lesson.language)
    texts = [lesson.title or "", lesson.x_label, lesson.y_label, lesson.voice_credit]
    texts += [sentence for words in lesson.words.values() for cue in by_cue(words).values() for sentence in cue]
    require_drawable("".join([*texts, *filter(str.isalpha, words_text(lesson.language))]), script.language.fonts)


def require_drawable(text: str, fonts: tuple[str, ...]) -> None:
    characters = sorted(set(text))
    if _can_draw(" ".join(characters), fonts):
        return
    missing = [c for c in characters if not _can_draw(c, fonts)]
    raise MissingGlyphError(
        f"no installed font can draw {', '.join(f'{c} (U+{ord(c):04X})' for c in missing[:5])}. "
        "Install a font that has it (for Japanese, Noto Sans CJK JP: Debian's fonts-noto-cjk), "
        "or take it out of the text."
    )


def _can_draw(text: str, fonts: tuple[str, ...]) -> bool:
    try:
        typeset(plain(text), fonts)
    except MissingGlyphError:
        return False
    return True
