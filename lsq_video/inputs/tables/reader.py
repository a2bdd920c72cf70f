"""From a file to points, with an account of what was used and what was left out."""

from bisect import bisect
from itertools import chain
from pathlib import Path
from statistics import mode

from lsq_math.influence import deciding_point
from lsq_math.points import Column, Points
from lsq_video.inputs.dataset import Dataset
from lsq_video.inputs.files import decode, read_bytes
from lsq_video.inputs.settings import Settings
from lsq_video.inputs.tables.axes import choose_axes, describe
from lsq_video.inputs.tables.body import Body
from lsq_video.inputs.tables.cells import GAP, Kind, shape
from lsq_video.inputs.tables.delimited import read_delimited
from lsq_video.inputs.tables.disguises import require_no_code, undisguised
from lsq_video.inputs.tables.grid import CellError, Grid
from lsq_video.inputs.tables.layout import Head, Layout
from lsq_video.inputs.tables.names import key
from lsq_video.inputs.tables.numbers import Numerals, roughly
from lsq_video.inputs.tables.reshaping import upright, with_short_months, with_whole_stamps
from lsq_video.inputs.tables.series import Series
from lsq_video.inputs.tables.summaries import Summaries
from lsq_video.inputs.tables.times import read_school_years, read_times
from lsq_video.inputs.text import counted, quoted

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # the second is XLS, or XLSX with a password


def read_table(path: Path, settings: Settings) -> Dataset:
    grid = _open(path, settings)
    head = Head.of(grid, settings.rows)
    for reshape in (with_whole_stamps, upright, with_short_months):
        if reshaped := reshape(grid, head, settings):
            grid, head = reshaped, Head.of(reshaped, settings.rows)
    layout = Layout(grid, head, settings)
    columns = choose_axes(grid, layout, settings.x, settings.y)
    body = Body(grid, layout, *columns, settings)
    x, y = (_Axis(axis, columns, grid, layout, body, settings) for axis in "xy")
    points, kept = Points(x.column, y.column), range(len(body.points))
    if not settings.rows:
        kept = Summaries(body, x.series, y.series).points(grid, x.holds_times)
        points = points if len(kept) == len(points) else points.pick(kept)
    if (deciding := deciding_point(points)) is not None:
        place = f"{grid.row_word.capitalize()} {body.lines[body.points[deciding]]}"
        body.notes.append(f"{place} alone decides the fit. If it is no point, leave it out with --rows.")
    gaps = f"; skipped {counted(len(body.gaps), 'row')} with no x or no y" if body.gaps else ""
    used = counted(len(points), "row" if grid.column_word == "column" else "column")
    account = f"{grid.source}: x is {x.place}, y is {y.place}; used {used}{gaps}."
    return Dataset(points, grid.source, x.label, y.label, len(body.gaps), (account, *body.notes))


def _open(path: Path, settings: Settings) -> Grid:
    content = read_bytes(path)
    if content.startswith(_WORKBOOK_SIGNATURES):
        from lsq_video.inputs.tables.workbook import read_workbook

        return read_workbook(content, str(path), settings.sheet)
    grid = read_delimited(decode(content, path, settings.encoding), str(path), settings.delimiter)
    if settings.sheet is not None:
        raise grid.error("this is a text file, which has no sheets. Leave out --sheet.")
    return grid


class _Axis:
    """The column of x or of y, read as numbers or as times."""

    def __init__(self, axis: str, both: tuple[int, int], grid: Grid, layout: Layout, body: Body, settings: Settings):
        self._grid, self._layout, self._body, self._settings = grid, layout, body, settings
        own, every = (both[0], body.xs) if axis == "x" else (both[1], body.ys)
        self._heading, self.place = layout.headings[own].label, f"{grid.column_word} {describe(layout, [own])}"
        self.label, self.holds_times, self._mark = self._heading or axis, False, "."
        if not body.points:
            empty = [c for c, cells in zip(both, (body.xs, body.ys), strict=True) if all(map(GAP.fullmatch, cells))]
            cause = f"{grid.column_word} {describe(layout, empty[:1])} is empty" if empty else "no row has both x and y"
            raise grid.error(f"{cause}. Choose others with --x and --y.")
        cells = every if len(every) == len(body.points) else [every[row] for row in body.points]
        try:
            self.column = self._read_times(axis, cells) or self._read_numbers(cells, own, both)
        except CellError as error:
            line = body.lines[body.points[error.index]]
            raise grid.error(f"in {self.place}, {quoted(cells[error.index])} {error}", line) from None
        strays = [(bisect(body.points, row), every[row]) for row in sorted([*body.gaps, *body.hidden])]
        self.series = Series(cells, self.column, self._mark, strays)

    def _read_times(self, axis: str, cells: list[str]) -> Column | None:
        cells = undisguised(cells, key(self._heading)) if axis == "x" and not self._settings.decimal else cells
        years = read_school_years(cells)
        if not years and mode(shape(cell).kind for cell in cells[:25]) is not Kind.TIME:
            return None
        if axis == "y":
            raise CellError(0, "is a date or a time, which only x can be. Choose with --x and --y.")
        elapsed = years or read_times(cells, key(self._heading), self._settings.date_order)
        self._body.notes.append(f"x counts the {elapsed.label('en')}.")
        if elapsed.may_be_minutes:
            self._body.notes.append("Read 1:30 as hours and minutes. If it is 90 seconds, head the column (min:sec).")
        self.label, self.holds_times = elapsed.label(self._settings.lang), True
        return elapsed.column

    def _read_numbers(self, cells: list[str], own: int, both: tuple[int, int]) -> Column:
        numerals, settings, given, body = Numerals(cells), self._settings, self._settings.decimal, self._body
        partner = map((body.ys if own == both[0] else body.xs).__getitem__, body.points)
        others = chain([partner], (self._layout.sample(c) for c in self._layout.numeric[:50] if c not in both))
        self._mark, cell = (given, None) if given else numerals.decimal_mark(others, self._grid.delimiter)
        if cell:
            value = roughly(cell, self._mark)
            body.notes.append(f"Read {quoted(cell)} as {value:.15g}. If that is wrong, give --decimal.")
        if numerals.unit and not (numerals.unit in self._heading and self._heading.endswith((")", "]", "）"))):
            self.label += f" [{numerals.unit}]"
        column = numerals.read(self._mark)
        if not settings.rows and "none" not in map(key, settings.missing or ()):
            require_no_code(column.floats)
        return column
