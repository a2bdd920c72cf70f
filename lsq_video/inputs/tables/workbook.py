"""The cells of one sheet of an XLSX, XLS or ODS workbook."""

import io
from datetime import timedelta
from typing import Any

import python_calamine as calamine

from lsq_video.errors import InputError
from lsq_video.inputs.limits import MAX_LINES, TOO_MANY_ROWS
from lsq_video.inputs.settings import Settings
from lsq_video.inputs.tables.cells import is_value
from lsq_video.inputs.tables.grid import Grid
from lsq_video.inputs.tables.workbook_parts import DAMAGE, hidden_rows, uncalculated_formulas, unpack
from lsq_video.inputs.text import listed, plain, quoted

_ROWS_PREVIEWED = 500


def read_workbook(content: bytes, source: str, settings: Settings) -> Grid:
    try:
        parts, book = unpack(content, source), calamine.load_workbook(io.BytesIO(content))
        name = _chosen_sheet(book, settings.sheet, source)
        sheet, position = book.get_sheet_by_name(name, load_merged_cells=False), book.sheet_names.index(name)
        if sheet.height > MAX_LINES:
            raise InputError(f"{source}: {TOO_MANY_ROWS}")
        cells: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        for row, column, formula in uncalculated_formulas(parts, position):
            cells += [[] for _ in range(row - len(cells))]
            cells[row - 1] += [""] * (column - len(cells[row - 1]))
            cells[row - 1][column - 1] = formula
        hidden = frozenset(hidden_rows(content, parts, position))
    except (calamine.CalamineError, *DAMAGE):
        raise InputError(f"{source}: not a readable workbook. Save it again as XLSX, with no password.") from None
    rows = enumerate(([*map(_text, row)] for row in cells), 1)
    return Grid(f"{source}, sheet {quoted(name)}", rows, settings, row_word="row", hidden=hidden)


def _chosen_sheet(book: calamine.CalamineWorkbook, wanted: str | int | None, source: str) -> str:
    """Sheets of notes, charts and hidden sheets are no rivals to the one with the numbers."""
    names, asked = book.sheet_names, plain(str(wanted)).casefold()
    if wanted is None:
        usual = calamine.SheetTypeEnum.WorkSheet, calamine.SheetVisibleEnum.Visible
        shown = [sheet.name for sheet in book.sheets_metadata if (sheet.typ, sheet.visible) == usual]
        sheets = [book.get_sheet_by_name(name, load_merged_cells=False) for name in shown if shown[1:]]
        tallest = [sheet.name for sheet in sorted(sheets, key=lambda sheet: -sheet.height)] or shown
        found = [sheet.name for sheet in sheets if _holds_table(sheet)] or tallest[:1]
        fault, names = f"{len(found)} sheets hold numbers", found or names
    else:
        found = [name for name in names if plain(name).casefold() == asked and isinstance(wanted, str)][:1]
        found = found or [name for number, name in enumerate(names, 1) if str(number) == asked]
        fault = f"there is no sheet {quoted(str(wanted))}"
    if len(found) != 1:
        raise InputError(f"{source}: {fault}. Choose with --sheet from: {listed(map(quoted, names))}.")
    return found[0]


def _holds_table(sheet: calamine.CalamineSheet) -> bool:
    top = sheet.to_python(nrows=_ROWS_PREVIEWED)
    counts = [count for row in top if (count := sum(is_value(_text(cell)) for cell in row[:100])) >= 2]
    return len(counts) >= 2 and sum(counts) >= 6


def _text(cell: object) -> str:
    if isinstance(cell, float):
        text = repr(cell).removesuffix(".0")
        if len(text) > 16 and "." in text:  # past 15 digits is noise: 3 × 0.1 is stored as 0.30000000000000004
            text = f"{cell:.15g}"
        # A stored 1.234 is no thousand, whatever decimal mark the cells that hold text may use.
        return text + "0" if text[-4:-3] == "." else text
    if isinstance(cell, calamine.CellError):
        return cell.value
    return f"{cell.days} days {cell % timedelta(days=1)}" if isinstance(cell, timedelta) else str(cell)
