"""handout.pdf: each beat's still beside its words."""

from __future__ import annotations

import json
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image

from lsq_video.lecture.film import Film
from lsq_video.lecture.wording import clock, one_line, results
from scenes.kit.drawing.theme import THEMES
from scenes.kit.type.typst import compile_pdf
from scenes.script.sentence import VECTOR_MARK, Piece
from scenes.script.timeline import Beat

_PICTURE_WIDTH = 960  # pixels, which print at about 230 dpi
_THREADS = 2


def write_handout(film: Film, folder: Path) -> None:
    template = (files(__package__) / "templates" / "handout.typ").read_text(encoding="utf-8")
    with TemporaryDirectory() as scratch, ThreadPoolExecutor(_THREADS) as pool:
        root = Path(scratch)
        stills = [folder / film.still_file(beat.id) for beat in film.beats]
        list(pool.map(_shrink_to_jpeg, stills, [root / _picture(beat) for beat in film.beats]))
        # The template reads the words as data, so none of them can be taken for markup.
        (root / "film.json").write_text(json.dumps(_content(film)), encoding="utf-8")
        (folder / "handout.pdf").write_bytes(compile_pdf(template, root))


def _shrink_to_jpeg(still: Path, target: Path) -> None:
    """A PDF takes a JPEG as it is, while a PNG would be decoded and compressed again."""
    with Image.open(still) as image:
        small = image.convert("RGB").reduce(max(1, image.width // _PICTURE_WIDTH))
        small.save(target, quality=88, subsampling=0)  # full colour detail, for thin coloured lines


def _picture(beat: Beat) -> str:
    return f"{beat.id}.jpg"


def _content(film: Film) -> dict[str, Any]:
    script, paper = film.script, THEMES["light"]
    return {
        "title": one_line(film.title),
        "language": film.language.partition("-")[0],
        "fonts": script.language.fonts,
        "colours": {"ink": paper.ink, "muted": paper.muted, "accent": paper.model, "rule": paper.rule},
        "words": {key: script.lecture(key) for key in ("numbers", "chapters")},
        "results": results(film),
        "credit": film.voice_credit,
        "chapters": [
            {
                "number": film.run_of(chapter).number,
                "label": script.lecture("chapter", number=film.run_of(chapter).number),
                "title": chapter.title,
                "beats": [_beat_content(film, beat) for beat in chapter.beats],
            }
            for chapter in film.chapters
        ],
    }


def _beat_content(film: Film, beat: Beat) -> dict[str, Any]:
    return {
        "picture": _picture(beat),
        "time": clock(film.beat_start(beat.id), film.fps),
        "headline": beat.headline,
        "sentences": [[_styled(piece) for piece in said.sentence.pieces] for said in beat.utterances],
        "gap": film.script.language.sentence_gap,
    }


def _styled(piece: Piece) -> tuple[str, str]:
    is_vector = piece.kind == "symbol" and piece.text.startswith(VECTOR_MARK)
    return "vector" if is_vector else piece.kind, piece.plain
