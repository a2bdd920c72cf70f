"""From a file to points, with an account of what was used and what was left out."""

from bisect import bisect
from pathlib import Path
from statistics import mode

from lsq_math.influence import deciding_point
from lsq_math.points import Column, Points
from lsq_video.errors import InputError
from lsq_video.inputs.dataset import Dataset
from lsq_video.inputs.files import decode, read_bytes
from lsq_video.inputs.settings import Settings
from lsq_video.inputs.tables.axes import choose_axes
from lsq_video.inputs.tables.body import Body
from lsq_video.inputs.tables.columns import CellError
from lsq_video.inputs.tables.delimited import read_delimited
from lsq_video.inputs.tables.disguises import require_no_code, undisguised
from lsq_video.inputs.tables.grid import Grid
from lsq_video.inputs.tables.layout import Layout
from lsq_video.inputs.tables.names import key
from lsq_video.inputs.tables.numbers import Numerals
from lsq_video.inputs.tables.reshaping import upright, with_short_months, with_whole_stamps
from lsq_video.inputs.tables.series import Series
from lsq_video.inputs.tables.summaries import Summaries
from lsq_video.inputs.tables.times import looks_like_time, read_school_years, read_times
from lsq_video.inputs.text import counted, quoted

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # the second is XLS, or XLSX with a password


def read_table(path: Path, settings: Settings) -> Dataset:
    grid = with_short_months(upright(with_whole_stamps(_open(path, settings))))
    layout = Layout(grid)
    body = Body(layout, choose_axes(layout))
    x, y = _Axis("x", body), _Axis("y", body)
    points = Points(x.column, y.column)
    if not settings.rows:
        kept = Summaries(body, x.series, y.series).points(x.holds_times)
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

        return read_workbook(content, str(path), settings)
    if settings.sheet is not None:
        raise InputError(f"{path}: this is a text file, which has no sheets. Leave out --sheet.")
    return read_delimited(decode(content, path, settings.encoding), str(path), settings)


class _Axis:
    """The column of x or of y, read as numbers or as times."""

    def __init__(self, axis: str, body: Body) -> None:
        self._axis, self._body, self._settings = axis, body, body.grid.settings
        self._heading = body.layout.labels[body.axes[axis]]
        self.place = body.layout.place(body.axes[axis])
        self.label, self.holds_times, self._mark = self._heading or axis, False, "."
        own, partner = (body.xs, body.ys) if axis == "x" else (body.ys, body.xs)
        cells = own if len(own) == len(body.points) else [own[row] for row in body.points]
        try:
            self.column = self._read_times(cells) or self._read_numbers(cells, partner)
        except CellError as error:
            cell, row = quoted(cells[error.index]), body.points[error.index]
            raise body.error(f"in {self.place}, {cell} {error}", row) from None
        strays = [(bisect(body.points, row), own[row]) for row in sorted([*body.gaps, *body.hidden])]
        self.series = Series(cells, self.column, self._mark, strays)

    def _read_times(self, cells: list[str]) -> Column | None:
        if self._axis == "x" and not self._settings.decimal:
            cells = undisguised(cells, key(self._heading))
        years = read_school_years(cells)
        if not years and not mode(map(looks_like_time, cells[:25])):
            return None
        if self._axis == "y":
            raise CellError(0, "is a date or a time, which only x can be. Choose with --x and --y.")
        elapsed = years or read_times(cells, key(self._heading), self._settings.date_order)
        self._body.notes.append(f"x counts the {elapsed.english}.")
        if elapsed.may_be_minutes:
            self._body.notes.append("Read 1:30 as hours and minutes. If it is 90 seconds, head the column (min:sec).")
        self.label, self.holds_times = elapsed.japanese if self._settings.lang == "ja" else elapsed.english, True
        return elapsed.column

    def _read_numbers(self, cells: list[str], partner: list[str]) -> Column:
        numerals, settings, body = Numerals(cells), self._settings, self._body
        rest = [body.layout.sample(c) for c in body.layout.numeric[:50] if c not in body.axes.values()]
        self._mark = numerals.decimal_mark([map(partner.__getitem__, body.points), *rest], body.grid, body.notes)
        if numerals.unit and not (numerals.unit in self._heading and self._heading.endswith((")", "]", "）"))):
            self.label += f" [{numerals.unit}]"
        column = numerals.read(self._mark)
        if not settings.rows and "none" not in map(key, settings.missing or ()):
            require_no_code(column)
        return column
