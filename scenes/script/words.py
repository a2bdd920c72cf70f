"""The words files, and the sentences that they give for the data at hand."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from types import MappingProxyType
from unicodedata import normalize

from scenes import CHAPTERS
from scenes.script.cues import UNNAMED, Cued, Rewording, by_cue, laid_over
from scenes.script.errors import WordsError
from scenes.script.language import Language
from scenes.script.numerals import Numerals
from scenes.script.older_files import NEWER_LABEL, STILL_OFFERED
from scenes.script.proofreading import mistake_in
from scenes.script.sentence import VECTOR_MARK, Piece, Sentence
from scenes.script.symbols import Notation
from scenes.script.template import Value, Values, fill, if_it_holds, placeholders
from scenes.script.words_file import WordsFile

WORDS_FOLDER = Path(__file__).parent.parent / "words"
ENGLISH = WORDS_FOLDER / "en.toml"  # has every beat, cue and label; any other file may lag behind it
WORDLESS = "has no words for it"
_NUMBERS = dict.fromkeys(("about", "minus", "decimal", "digit_gap", "fraction", "power"), str)
_LANGUAGE: dict[str, type] = {
    **dict.fromkeys(("name", "line_breaks", "clause_marks", "sentence_gap"), str),
    **dict.fromkeys(("voice_engine", "voice_model", "voice_credit"), str),
    "fonts": list,
    "line_length": int,
    "reading_speed": float,
}
_SHORTEST_READING = 1.0  # seconds; no caption is shown for less
_USUAL = Notation()


def languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in WORDS_FOLDER.glob("*.toml")))


def words_text(language: str) -> str:
    """A words file as it is written."""
    return _path(language).read_text(encoding="utf-8-sig")


def chapter_beats() -> dict[str, tuple[str, ...]]:
    """The ids of each built-in chapter's beats, as the words files list them."""
    listed = dict.fromkeys(place for file in _files("en") for place in file.beats())
    return {chapter: tuple(beat for its, beat in listed if its == chapter) for chapter in CHAPTERS}


def beat_cues(language: str) -> dict[str, tuple[str, ...]]:
    """For each beat, the cues that a lesson may give new sentences."""
    cues: dict[str, dict[str, None]] = {}
    for file in _files(language):
        for chapter, beat in file.beats():
            cues.setdefault(beat, {}).update(dict.fromkeys(file.sentences(chapter, beat)))
    return {beat: tuple(name for name in names if name != UNNAMED) for beat, names in cues.items()}


def beat_placeholders(language: str) -> dict[str, frozenset[str]]:
    """For each beat, the names that its sentences may put in braces."""
    found: dict[str, frozenset[str]] = {}
    for file in _files(language):
        for chapter, beat in file.beats():
            sentences = [text for cue in file.sentences(chapter, beat).values() for text in cue]
            names = placeholders(" ".join(file.templates((chapter, beat, "headline")) + sentences))
            found[beat] = names.union(found.get(beat, ()), STILL_OFFERED.get(beat, ()))
    return found


class Script:
    """The film's words in one language. `rewordings` gives beats new sentences, by their ids."""

    def __init__(
        self, language: str, rewordings: Mapping[str, Rewording] = MappingProxyType({}), notation: Notation = _USUAL
    ) -> None:
        self._english = WordsFile(ENGLISH)
        self._file = WordsFile(_path(language), fallback=self._english)
        self._file.require_limits()
        self._rewordings = rewordings
        self._numerals = Numerals(**self._file.settings("numbers", _NUMBERS), readings=self._file.readings("readings"))
        self._symbols = self._symbols_of(notation)
        settings = self._file.settings("language", _LANGUAGE)
        self.language = Language(**{**settings, "code": language, "fonts": tuple(settings["fonts"])})

    def has_chapter(self, chapter_id: str) -> bool:
        return self._file.has(chapter_id, "title")

    def why_wordless(self, chapter_id: str, beat_id: str) -> str | None:
        """Why a beat that the film has in English cannot play in this language, if it cannot."""
        lacks = self._english.has(chapter_id, beat_id) and not self._file.has(chapter_id, beat_id)
        return f"{self._file.path.name} {WORDLESS}" if lacks else None

    def gaps(self) -> str | None:
        """What this language's file lacks, in one message."""
        beats = [beat for chapter, beat in self._english.beats() if self.why_wordless(chapter, beat)]
        labels = [key if key != "title" else f"{name}.title" for name, key in self._file.borrowed if name != "symbols"]
        gaps = [f"these beats are left out: {', '.join(beats)}"] * bool(beats)
        gaps += [f"these labels are in English: {', '.join(labels)}"] * bool(labels)
        if NEWER_LABEL in labels:
            gaps.append("a sentence of version 0.1 is left out where the data would make it false")
        lacks = f"{self._file.path.name} lacks some of {ENGLISH.name}, so {'; and '.join(gaps)}."
        return f"{lacks} Copy over what it lacks, and translate it." if gaps else None

    def title(self, chapter_id: str) -> str:
        return self._first_that_holds((chapter_id, "title"), {}).text

    def label(self, key: str, /, **values: Value) -> Sentence:
        return self._first_that_holds(("labels", key), values)

    def lecture(self, key: str, /, **values: Value) -> str:
        return self._first_that_holds(("lecture", key), values).text

    def headline(self, chapter_id: str, beat_id: str, values: Values) -> Sentence:
        return self._first_that_holds((chapter_id, beat_id, "headline"), values)

    def say(self, chapter_id: str, beat_id: str, values: Values, own: Cued | None = None) -> dict[str, list[Sentence]]:
        """What is said for these data at each cue. `own` are words that the chapter brings with it."""
        listed = self._listed(chapter_id, beat_id, values) if own is None else own
        is_translated = own is None and self._english.has(chapter_id, beat_id)
        usual = _holding(self._english.sentences(chapter_id, beat_id) if is_translated else listed, values)
        said = laid_over(_holding(listed, values), usual)
        if rewording := self._rewordings.get(beat_id):
            new = _holding(by_cue(rewording), values)
            said = laid_over(new, usual) if UNNAMED in new else said | new
        # A cue that this file or lesson lacks is still one that a move may name.
        said |= {cue: [] for cue in usual if cue not in said}
        return {cue: [self._fill(text, values) for text in texts] for cue, texts in said.items()}

    def sentence(self, template: str, /, **values: Value) -> Sentence:
        """A sentence that is not in the words file, but is written in its notation."""
        return self._fill(template, values)

    def reading_time(self, sentence: Sentence) -> float:
        """Seconds to read the sentence as a caption, with no voice."""
        return max(_SHORTEST_READING, len(sentence.text) / self.language.reading_speed)

    def _symbols_of(self, notation: Notation) -> dict[str, Piece]:
        readings = self._file.readings("symbols")
        pieces = {key: Piece("symbol", key, spoken) for key, spoken in readings.items()}
        for key, (written, maths) in notation.symbols.items():
            # One that the file does not list is read letter by letter, and mark by mark.
            parts = normalize("NFD", written.removeprefix(VECTOR_MARK))
            spoken = readings.get(written) or " ".join(readings.get(part, part) for part in parts)
            pieces[key] = Piece("symbol", written, spoken, maths)
        return pieces

    def _listed(self, chapter_id: str, beat_id: str, values: Values) -> Cued:
        place = (chapter_id, beat_id, "say")
        cues = self._file.sentences(chapter_id, beat_id)
        return {cue: self._proofread(place if cue == UNNAMED else (*place, cue), values) for cue in cues}

    def _first_that_holds(self, place: tuple[str, ...], values: Values) -> Sentence:
        for choice in self._proofread(place, values):
            if (template := if_it_holds(choice, values)) is not None:
                return self._fill(template, values)
        raise self._file.error(place, "no condition holds for these data. End the list with a choice that has none.")

    def _proofread(self, place: tuple[str, ...], values: Values) -> list[str]:
        templates = [template.lstrip() for template in self._file.templates(place)]
        for template in templates:
            if mistake := mistake_in(template, values, self._symbols):
                raise self._file.error(place, mistake)
        return templates

    def _fill(self, template: str, values: Values) -> Sentence:
        return fill(template, values, self._symbols, self._numerals)


def _holding(words: Cued, values: Values) -> Cued:
    """The sentences whose conditions hold, without those conditions."""
    held = {cue: [if_it_holds(template, values) for template in templates] for cue, templates in words.items()}
    return {cue: [text for text in texts if text and text.strip()] for cue, texts in held.items()}


def _path(language: str) -> Path:
    return WORDS_FOLDER / f"{language}.toml"


def _files(language: str) -> list[WordsFile]:
    """English, this language, and any other that can be read: a beat that one file lacks is still a beat."""
    files = [WordsFile(path) for path in dict.fromkeys((ENGLISH, _path(language))) if path.exists()]
    for other in sorted(set(languages()) - {"en", language}):
        with suppress(WordsError):
            file = WordsFile(_path(other))
            for chapter, beat in file.beats():
                file.sentences(chapter, beat), file.templates((chapter, beat, "headline"))
            files.append(file)
    return files
