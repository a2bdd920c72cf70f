"""Puts the options over the lesson file, reads the data, and freezes the result."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lsq_math import DegenerateDataError, Points
from lsq_video.errors import InputError
from lsq_video.inputs import built_in
from lsq_video.inputs.dataset import Dataset
from lsq_video.inputs.limits import MAX_LABEL
from lsq_video.inputs.new_words import built_in_offers, check_words
from lsq_video.inputs.origin import Origin
from lsq_video.inputs.settings import Settings
from lsq_video.inputs.text import counted
from lsq_video.programme.selection import Selection
from scenes.script.errors import WordsError

if TYPE_CHECKING:
    from lsq_video.inputs.request import Request

_TABLE_SETTINGS = ("x", "y", "sheet", "delimiter", "decimal", "date_order", "rows", "missing", "header")


@dataclass(frozen=True)
class Resolved:
    request: Request
    degree: int | None  # as given, because its default differs between the commands
    notes: tuple[str, ...]


def resolve(source: str | None, options: Settings, as_json: bool = False, scenes: Sequence[Path] = ()) -> Resolved:
    default_points = built_in.built_in_points()
    # These import scenes/data.py, so they wait until its mistakes have been reported.
    from lsq_video.inputs.request import Request
    from scenes.kit.lesson import Lesson

    path = None if source is None else Path(source)
    settings = _merge(path, options)
    selection = _selection(settings, options, path)
    if not scenes:  # or else the names wait until those files have been read
        _check_names(selection, settings, path)
    dataset = _read_data(settings, options, path, default_points)
    try:
        lesson = Lesson(
            points=dataset.points,
            x_label=_label(settings.x_label, dataset.x_name, "x", dataset.source),
            y_label=_label(settings.y_label, dataset.y_name, "y", dataset.source),
            **_given(settings, "title", "degree", "theme", "captions", "words", language="lang"),
        )
    except DegenerateDataError as error:
        skipped = f" ({counted(dataset.skipped_rows, 'row')} lacked x or y)" if dataset.skipped_rows else ""
        raise InputError(
            f"{dataset.source}: {error}{skipped}. Give three or more points, with at least two different x."
        ) from None
    request = Request(
        lesson,
        origin=Origin(path, typed_points=options.points is not None),
        skipped_rows=dataset.skipped_rows,
        selection=selection,
        scenes=tuple(scenes),
        json=as_json,
        **_given(settings, "quality", "voice", "slides", "gif", "output", "jobs"),
    )
    return Resolved(request, settings.degree, dataset.notes)


def _merge(path: Path | None, options: Settings) -> Settings:
    if path is None:
        return options
    if path.suffix.casefold() == ".py":
        raise InputError(f"{path}: is Python, not a table or a lesson file. For scenes of your own, use --scenes.")
    if path.suffix.casefold() != ".toml":
        if options.points is not None:
            raise InputError(f"{path}: both a table and --points are given. Leave one of them out.")
        return replace(options, data=path)

    from lsq_video.inputs.lesson_file import read_lesson_file

    return options.over(read_lesson_file(path))


def _selection(settings: Settings, options: Settings, path: Path | None) -> Selection:
    given = _given(settings, "chapters", "beats", "skip")
    return Selection(**given, places={key: f"{path}, {key}" for key in given if getattr(options, key) is None})


def _check_names(selection: Selection, settings: Settings, path: Path | None) -> None:
    if selection == Selection() and not settings.words:
        return
    from scenes.script.words import chapter_beats

    with suppress(WordsError):  # `fit` needs no words, and the other commands report the fault as they read them
        if not all((listed := chapter_beats()).values()):  # a chapter with words of its own must be played first
            return
        selection.resolved(listed)
        if path and settings.words:
            check_words(settings.words, built_in_offers(settings.lang or "en"), path)


def _read_data(settings: Settings, options: Settings, path: Path | None, default: Points) -> Dataset:
    if settings.points is None and settings.data is not None:
        from lsq_video.inputs.tables.reader import read_table

        return read_table(settings.data, settings)
    if settings.points is None:
        points, source = default, built_in.FILE
    else:
        points, source = settings.points, str(path) if options.points is None else "--points"
    # With --points over a lesson file, the file's columns belong to the table that was set aside.
    unused = _given(settings if options.points is None else options, *_TABLE_SETTINGS)
    if unused:
        name = next(f"no-{key}" if value is False else key for key, value in unused.items()).replace("_", "-")
        raise InputError(f"{source}: --{name} applies to a table, and none is given. Name one, or drop it.")
    return Dataset(points, source, notes=(f"{source}: {counted(len(points), 'point')}.",))


def _label(given: str | None, column_name: str, axis: str, source: str) -> str:
    if not given and len(column_name) > MAX_LABEL:
        raise InputError(
            f"{source}: the name of the {axis} column has {len(column_name):,} characters, "
            f"and the limit is {MAX_LABEL}. Give a shorter one with --{axis}-label."
        )
    return given or column_name


def _given(settings: Settings, *names: str, **renamed: str) -> dict[str, Any]:
    """The settings that were given, as keywords, so that each default is stated in one place."""
    keys = {name: name for name in names} | renamed
    return {key: value for key, name in keys.items() if (value := getattr(settings, name)) is not None}
