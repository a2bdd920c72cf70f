"""Chooses the columns of x and y, and refuses where that would be a guess."""

from __future__ import annotations

from collections.abc import Iterable

from lsq_video.inputs.tables.cells import Kind, shape
from lsq_video.inputs.tables.grid import Grid
from lsq_video.inputs.tables.layout import Layout
from lsq_video.inputs.tables.names import key
from lsq_video.inputs.text import counted, listed, plain, quoted

_ROW_NUMBER_NAMES = {"", "#", "id", "no", "no.", "nr", "nr.", "index", "row", "rownames", "番号"}


def choose_axes(grid: Grid, layout: Layout, x: str | int | None, y: str | int | None) -> tuple[int, int]:
    asked = {axis: _find(grid, layout, axis, name) for axis, name in (("x", x), ("y", y)) if name is not None}
    if len(asked) == 2 and asked["x"] == asked["y"]:
        raise grid.error(f"--x and --y are both {grid.column_word} {describe(layout, asked['x'])}. Change one.")
    chosen = dict(asked)
    for axis in ("x", "y"):
        named = [column for column in _called(layout, axis) if column not in chosen.values()]
        if axis not in chosen and len(named) == 1 and _is_meant(layout, named[0]):
            chosen[axis] = named[0]
    free = [column for column in layout.numeric if column not in chosen.values()]
    open_axes = [axis for axis in ("x", "y") if axis not in chosen]
    if open_axes and len(free) != len(open_axes):
        found = f"{counted(len(layout.numeric), grid.column_word)} of numbers"
        raise grid.error(
            f"found {found}: {_list(layout, layout.numeric)}. Choose two with --x and --y, by name or number."
        )
    if len(open_axes) == 2 and (passed_over := _beside_row_numbers(layout, free)):
        raise grid.error(
            f"{grid.column_word} {describe(layout, free[0])} looks like a row number, and no numbers "
            f"can be read in {_list(layout, passed_over)}. Correct that, or choose with --x and --y."
        )
    if len(open_axes) == 2 and _holds_dates(layout, free[1]) and not _holds_dates(layout, free[0]):
        free.reverse()
    chosen.update(zip(open_axes, free, strict=False))
    return chosen["x"], chosen["y"]


def describe(layout: Layout, column: int) -> str:
    label = layout.headings[column].label
    return f"{column + 1} {quoted(label)}" if label else str(column + 1)


def _find(grid: Grid, layout: Layout, axis: str, name: str | int) -> int:
    text = plain(str(name))
    is_number = text.isdecimal() and len(text) < 9 and 1 <= int(text) <= len(layout.headings)
    if is_number:
        return int(text) - 1
    columns = _called(layout, str(name))
    if len(columns) == 1:
        return columns[0]
    if columns:
        raise grid.error(f"--{axis} {quoted(text)} could be any of {_list(layout, columns)}. Give its number.")
    choices = _list(layout, layout.numeric or range(len(layout.headings)))
    raise grid.error(f"there is no {grid.column_word} {quoted(text)} for --{axis}. Choose from: {choices}.")


def _called(layout: Layout, name: str) -> list[int]:
    headings, wanted = list(enumerate(layout.headings)), key(name)
    exact = [column for column, heading in headings if heading.label == name]
    alike = [column for column, heading in headings if key(heading.label) == wanted]
    return exact or alike or [column for column, heading in headings if wanted in heading.aliases]


def _is_meant(layout: Layout, column: int) -> bool:
    """A column called y that is full of faults must be reported, not passed over for another."""
    return column in layout.numeric or bool(_called(layout, "x") and _called(layout, "y"))


def _beside_row_numbers(layout: Layout, pair: list[int]) -> list[int]:
    """The other named columns, where a pair starts with row numbers: one of them may be the true y."""
    if key(layout.headings[pair[0]].label) not in _ROW_NUMBER_NAMES:
        return []
    return [c for c, heading in enumerate(layout.headings) if c > pair[0] and c != pair[1] and heading.label]


def _holds_dates(layout: Layout, column: int) -> bool:
    """Dates can only be x. Times alone may be durations that were meant as y."""
    cells = layout.sample(column)
    return bool(cells) and shape(cells[0]).kind is Kind.MOMENT and ":" not in cells[0][:6]


def _list(layout: Layout, columns: Iterable[int]) -> str:
    return listed(describe(layout, column) for column in columns)
