"""Chooses the columns of x and y, and refuses where that would be a guess."""

from lsq_video.inputs.tables.layout import Layout
from lsq_video.inputs.tables.names import aliases, key
from lsq_video.inputs.tables.times import looks_like_time
from lsq_video.inputs.text import counted, plain, quoted

_ROW_NUMBER_NAMES = {"", "#", "id", "no", "no.", "nr", "nr.", "index", "row", "rownames", "番号"}


def choose_axes(layout: Layout) -> dict[str, int]:
    grid = layout.grid
    asked = {"x": grid.settings.x, "y": grid.settings.y}
    chosen = {axis: _find(layout, axis, str(name)) for axis, name in asked.items() if name is not None}
    if len(chosen) == 2 and chosen["x"] == chosen["y"]:
        raise grid.error(f"--x and --y are both {layout.place(chosen['x'])}. Change one.")
    called = {axis: _called(layout, axis) for axis in "xy"}
    for axis in "xy":
        named = [column for column in called[axis] if column not in chosen.values()]
        # A column called y that is full of faults must be reported, not passed over for another.
        if len(named) == 1 and (named[0] in layout.numeric or all(called.values())):
            chosen.setdefault(axis, named[0])
    open_axes = [axis for axis in "xy" if axis not in chosen]
    free = [column for column in layout.numeric if column not in chosen.values()]
    if len(free) > len(open_axes) and 0 in free and _has_index(layout):
        free.remove(0)
    if open_axes and len(free) != len(open_axes):
        found = f"{counted(len(layout.numeric), grid.column_word)} of numbers: {layout.describe(layout.numeric)}"
        raise grid.error(f"found {found}. Choose two with --x and --y, by name or number.")
    if len(open_axes) == 2:
        rivals = [c for c, label in enumerate(layout.labels) if c > free[0] and c != free[1] and label]
        if rivals and key(layout.labels[free[0]]) in _ROW_NUMBER_NAMES:
            fault = f"looks like a row number, and no numbers can be read in {layout.describe(rivals)}"
            raise grid.error(f"{layout.place(free[0])} {fault}. Choose with --x and --y.")
        # Dates can only be x, so they go first. Times alone may be durations that were meant as y.
        dated = {c for c in free for cell in layout.sample(c)[:1] if looks_like_time(cell) and ":" not in cell[:6]}
        free.sort(key=lambda column: column not in dated)
    return chosen | dict(zip(open_axes, free, strict=False))


def _find(layout: Layout, axis: str, name: str) -> int:
    grid, text = layout.grid, plain(name)
    is_number = text.isdecimal() and len(text) < 9 and 1 <= int(text) <= len(layout.labels)
    columns = [int(text) - 1] if is_number else _called(layout, name)
    if len(columns) > 1:
        raise grid.error(f"--{axis} {quoted(text)} could be any of {layout.describe(columns)}. Give its number.")
    if not columns:
        choices = layout.describe(layout.numeric or range(len(layout.labels)))
        raise grid.error(f"there is no {grid.column_word} {quoted(text)} for --{axis}. Choose from: {choices}.")
    return columns[0]


def _called(layout: Layout, name: str) -> list[int]:
    exact = [column for column, label in enumerate(layout.labels) if label == name]
    alike = [column for column, label in enumerate(layout.labels) if key(label) == key(name)]
    return exact or alike or [c for c in range(len(layout.labels)) if key(name) in aliases(layout.header, c)]


def _has_index(layout: Layout) -> bool:
    """R and pandas number the rows, from 1 and from 0, in a first column with no name."""
    numbered = [(line, cells[0].strip()) for line, cells in layout.grid.sample if line >= layout.start]
    offsets = {int(cell) - (line - layout.start) for line, cell in numbered if cell.isdecimal() and len(cell) < 9}
    return bool(layout.header) and layout.labels[0] in ("", "Unnamed: 0") and offsets in ({0}, {1})
