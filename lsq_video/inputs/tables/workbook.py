"""The cells of one sheet of an XLSX or ODS workbook."""

from __future__ import annotations

import io
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import islice

import python_calamine as calamine

from lsq_video.errors import InputError
from lsq_video.inputs.limits import MAX_LINES, TOO_MANY_ROWS
from lsq_video.inputs.tables.cells import count_values
from lsq_video.inputs.tables.grid import Grid, Row
from lsq_video.inputs.tables.workbook_size import DAMAGED, require_within_limits
from lsq_video.inputs.text import listed, plain, quoted

_ROWS_PREVIEWED = 500


def read_workbook(content: bytes, source: str, wanted: str | int | None) -> Grid:
    require_within_limits(content, source)
    try:
        book = calamine.load_workbook(io.BytesIO(content))
        sheet = _only_table(book, source) if wanted is None else _named(book, wanted, source)
        if sheet.height > MAX_LINES:
            raise InputError(f"{source}: {TOO_MANY_ROWS}")
        cells = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    except calamine.CalamineError as error:
        raise InputError(f"{source}: {DAMAGED} ({quoted(str(error), 80)})") from None
    return Grid(f"{source}, sheet {quoted(sheet.name)}", _rows(cells), row_word="row")


def _named(book: calamine.CalamineWorkbook, wanted: str | int, source: str) -> calamine.CalamineSheet:
    names = book.sheet_names
    by_number = {str(number): name for number, name in enumerate(names, 1)}
    by_name = {plain(name).casefold(): name for name in names} if isinstance(wanted, str) else {}
    name = (by_number | by_name).get(plain(str(wanted)).casefold())
    if name is None:
        raise InputError(
            f"{source}: there is no sheet {quoted(str(wanted))}. Choose from: {listed(map(quoted, names))}."
        )
    return book.get_sheet_by_name(name, load_merged_cells=False)


def _only_table(book: calamine.CalamineWorkbook, source: str) -> calamine.CalamineSheet:
    """Sheets of notes, charts and hidden sheets are no rivals to the one with the numbers."""
    names = [
        sheet.name
        for sheet in book.sheets_metadata
        if sheet.typ == calamine.SheetTypeEnum.WorkSheet and sheet.visible == calamine.SheetVisibleEnum.Visible
    ]
    if len(names) > 1:
        names = [name for name in names if _holds_table(_named(book, name, source))] or names[:1]
    if len(names) != 1:
        raise InputError(
            f"{source}: {len(names)} sheets hold numbers. "
            f"Choose with --sheet from: {listed(map(quoted, names or book.sheet_names))}."
        )
    return _named(book, names[0], source)


def _holds_table(sheet: calamine.CalamineSheet) -> bool:
    top = islice(_rows(sheet.to_python(nrows=_ROWS_PREVIEWED)), _ROWS_PREVIEWED)
    counts = [count for _, cells in top if (count := count_values(cells[:100])) >= 2]
    return len(counts) >= 2 and sum(counts) >= 6


def _rows(cells: Sequence[Sequence[object]]) -> Iterator[Row]:
    for number, row in enumerate(cells, 1):
        texts = list(map(_text, row))
        if "".join(texts).strip():
            yield number, texts


def _text(cell: object) -> str:
    if isinstance(cell, float):
        text = repr(cell).removesuffix(".0")
        # A stored 1.234 is no thousand, whatever decimal mark the cells that hold text may use.
        return text + "0" if text[-4:-3] == "." else text
    if isinstance(cell, str):
        return cell
    if isinstance(cell, calamine.CellError):
        return cell.value
    if isinstance(cell, datetime):
        return cell.isoformat(" ")
    if isinstance(cell, timedelta) and cell.days >= 0:
        minutes, seconds = divmod(cell.seconds, 60)
        return f"{24 * cell.days + minutes // 60}:{minutes % 60:02}:{seconds:02}.{cell.microseconds:06}"
    return str(cell)
