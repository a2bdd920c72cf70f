"""Chooses the columns of x and y, and refuses where that would be a guess."""

from collections.abc import Iterable

from lsq_video.inputs.tables.cells import Kind, shape
from lsq_video.inputs.tables.grid import Grid
from lsq_video.inputs.tables.layout import Layout
from lsq_video.inputs.tables.names import key
from lsq_video.inputs.text import counted, listed, plain, quoted

_ROW_NUMBER_NAMES = {"", "#", "id", "no", "no.", "nr", "nr.", "index", "row", "rownames", "番号"}


def choose_axes(grid: Grid, layout: Layout, x: str | int | None, y: str | int | None) -> tuple[int, int]:
    chosen = {axis: _find(grid, layout, axis, name) for axis, name in (("x", x), ("y", y)) if name is not None}
    if len(chosen) == 2 and chosen["x"] == chosen["y"]:
        raise grid.error(f"--x and --y are both {grid.column_word} {describe(layout, [chosen['x']])}. Change one.")
    for axis in "xy":
        named = [column for column in _called(layout, axis) if column not in chosen.values()]
        # A column called y that is full of faults must be reported, not passed over for another.
        if len(named) == 1 and (named[0] in layout.numeric or (_called(layout, "x") and _called(layout, "y"))):
            chosen.setdefault(axis, named[0])
    open_axes = [axis for axis in "xy" if axis not in chosen]
    free = [column for column in layout.numeric if column not in chosen.values()]
    free = free[1:] if len(free) > len(open_axes) > 0 == free[0] and _has_index(layout) else free
    if open_axes and len(free) != len(open_axes):
        found = f"{counted(len(layout.numeric), grid.column_word)} of numbers: {describe(layout, layout.numeric)}"
        raise grid.error(f"found {found}. Choose two with --x and --y, by name or number.")
    if len(open_axes) == 2:
        rivals = [c for c, heading in enumerate(layout.headings) if c > free[0] and c != free[1] and heading.label]
        if rivals and key(layout.headings[free[0]].label) in _ROW_NUMBER_NAMES:
            fault = f"looks like a row number, and no numbers can be read in {describe(layout, rivals)}"
            raise grid.error(f"{grid.column_word} {describe(layout, free[:1])} {fault}. Choose with --x and --y.")
        # Dates can only be x. Times alone may be durations that were meant as y.
        free.sort(key=lambda c: not any(shape(v).kind is Kind.TIME and ":" not in v[:6] for v in layout.sample(c)[:1]))
    chosen.update(zip(open_axes, free, strict=False))
    return chosen["x"], chosen["y"]


def describe(layout: Layout, columns: Iterable[int]) -> str:
    return listed(f"{c + 1} {quoted(label)}" if (label := layout.headings[c].label) else str(c + 1) for c in columns)


def _find(grid: Grid, layout: Layout, axis: str, name: str | int) -> int:
    text = plain(str(name))
    is_number = text.isdecimal() and len(text) < 9 and 1 <= int(text) <= len(layout.headings)
    columns = [int(text) - 1] if is_number else _called(layout, str(name))
    if len(columns) > 1:
        raise grid.error(f"--{axis} {quoted(text)} could be any of {describe(layout, columns)}. Give its number.")
    if not columns:
        choices = describe(layout, layout.numeric or range(len(layout.headings)))
        raise grid.error(f"there is no {grid.column_word} {quoted(text)} for --{axis}. Choose from: {choices}.")
    return columns[0]


def _called(layout: Layout, name: str) -> list[int]:
    headings, wanted = list(enumerate(layout.headings)), key(name)
    exact = [column for column, heading in headings if heading.label == name]
    alike = [column for column, heading in headings if key(heading.label) == wanted]
    return exact or alike or [column for column, heading in headings if wanted in heading.aliases]


def _has_index(layout: Layout) -> bool:
    """R and pandas number the rows, from 1 and from 0, in a first column with no name."""
    numbered = [(line, cells[0].strip()) for line, cells in layout.head.sample if line >= layout.start]
    offsets = {line - layout.header_end - int(cell) for line, cell in numbered if cell.isdecimal() and len(cell) < 9}
    return bool(layout.header) and layout.headings[0].label in ("", "Unnamed: 0") and offsets in ({0}, {1})
