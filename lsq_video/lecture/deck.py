"""slides/index.html: the slides in a browser, needing nothing outside their folder."""

from __future__ import annotations

import html
import json
import shutil
from dataclasses import asdict
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any

from lsq_video.lecture.film import Film
from scenes.kit.drawing.theme import THEMES
from scenes.script.timeline import Beat

_FOLDER = "slides/"
_CONTROLS = ("previous", "next", "replay", "chapters", "notes", "sound", "full_screen")


def write_deck(film: Film, folder: Path) -> None:
    for beat in film.beats:
        copy = folder / _FOLDER / film.still_file(beat.id)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(folder / film.still_file(beat.id), copy)
    texts = {"title": film.title, "language": film.language, "credit": film.voice_credit}
    texts |= {control: film.script.lecture(control) for control in _CONTROLS}
    page = Template(_template("deck.html")).substitute(
        {name: html.escape(text) for name, text in texts.items()},
        colours="".join(f"--{role}: {colour}; " for role, colour in asdict(THEMES[film.theme]).items()),
        theme=film.theme,
        style=_template("deck.css"),
        script=_template("deck.js"),
        # Inside a script element, only "<" can end the data early.
        chapters_json=json.dumps(_chapters(film), ensure_ascii=False).replace("<", "\\u003c"),
    )
    (folder / _FOLDER / "index.html").write_text(page, encoding="utf-8", newline="\n")


def _template(name: str) -> str:
    return (files(__package__) / "templates" / name).read_text(encoding="utf-8")


def _chapters(film: Film) -> list[dict[str, Any]]:
    return [
        {"title": film.chapter_heading(chapter), "slides": [_slide(film, beat) for beat in chapter.beats]}
        for chapter in film.chapters
    ]


def _slide(film: Film, beat: Beat) -> dict[str, str | None]:
    return {
        "id": beat.id,
        "headline": beat.headline,
        "text": beat.text,
        "still": film.still_file(beat.id),
        "clip": film.clip_file(beat.id).removeprefix(_FOLDER),
        "sound": film.sound_file(beat.id).removeprefix(_FOLDER) if film.voiced else None,
    }
