"""Brings a table to one point a row and one value a cell."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise, zip_longest

from lsq_video.inputs.tables.cells import CELLS_SEEN, cell_at, has_two_values, is_comment, is_text, is_value
from lsq_video.inputs.tables.dates import looks_like_date
from lsq_video.inputs.tables.grid import Grid
from lsq_video.inputs.tables.names import asked_names, key

_CLOCK = re.compile(r"\d\d?:\d\d")


def upright(grid: Grid) -> Grid:
    """Turns a table that has a row of x and a row of y, each after its label."""
    rows = [cells for line, cells in grid.head if not is_comment(cells) and line not in grid.hidden]
    with_values = [cells for cells in rows if has_two_values(cells)]
    if grid.is_long or len(with_values) < 2:
        return grid
    margin = min(next(i for i, cell in enumerate(cells) if cell.strip()) for cells in with_values)
    series = [_labelled(cells[margin:], grid.delimiter) for cells in with_values]
    labels = {key(cells[0]) for cells in series}
    # Upright, two rows would be too few points. More rows are sideways only if their labels are the axes.
    wanted = asked_names(grid.settings) or {"x", "y"}
    elsewhere = {key(cell) for cells in rows for cell in cells[margin + 1 : CELLS_SEEN]}
    is_pair = len(series) == 2 and all(sum(map(is_value, cells[:CELLS_SEEN])) >= 3 for cells in series)
    is_named = wanted <= labels and len(labels) == len(series)
    if any(is_value(cells[0]) for cells in series) or wanted <= elsewhere or not (is_pair or is_named):
        return grid
    if grid.delimiter == " " and len({len(cells) for cells in series}) > 1:
        raise grid.error("the rows differ in length, so x and y do not pair up. Write NA for a missing value.")
    # The points' names, such as Q1 or Total, go last, where they do not change the numbers of x and y.
    names = [cells[margin:] for cells in rows[: rows.index(with_values[0])][-1:] if len(cells) == len(with_values[0])]
    turned = enumerate(map(list, zip_longest(*series, *names, fillvalue="")), margin + 1)
    return Grid(grid.source, turned, grid.settings, grid.delimiter, row_word="column", column_word="row")


def with_whole_stamps(grid: Grid) -> Grid:
    """Between spaces, a date and its time are one cell, unless the headings or the options count them as two."""
    if grid.delimiter != " " or not grid.sample:
        return grid
    line, first = grid.sample[0]
    place = next((c for c, (a, b) in enumerate(pairwise(first)) if _CLOCK.match(b) and looks_like_date(a)), None)
    widths = [len(cells) - (cells[0] == "#") for number, cells in grid.head if number < line][-2:]
    by_number = any(str(column).isdecimal() for column in (grid.settings.x, grid.settings.y))
    if place is None or len(first) in widths or (by_number and len(first) - 1 not in widths):
        return grid

    def joined(cells: list[str]) -> list[str]:
        is_stamp = _CLOCK.match(cell_at(cells, place + 1))
        return [*cells[:place], " ".join(cells[place : place + 2]), *cells[place + 2 :]] if is_stamp else cells

    return replace(grid, rows=((line, joined(cells)) for line, cells in grid.rows))


def with_short_months(grid: Grid) -> Grid:
    """Cells such as Nov-23 name their rows, unless they are wanted as x. Then they are dates, written Nov '23."""
    cells = [(c, cell) for _, row in grid.head[:CELLS_SEEN] for c, cell in enumerate(row[:CELLS_SEEN])]
    months = Counter(c for c, cell in cells if is_text(cell) and looks_like_date(_as_month(cell)))
    [(place, count)] = months.most_common(1) or [(0, 0)]
    names = {str(place + 1), *(key(cell) for c, cell in cells if c == place)}
    if count < 3 or (len(grid.sample) > 2 and key(str(grid.settings.x or "x")) not in names):
        return grid
    dated = ((line, [_as_month(cell) if c == place else cell for c, cell in enumerate(row)]) for line, row in grid.rows)
    return replace(grid, rows=dated)


def _as_month(cell: str) -> str:
    return re.sub(r"(?<=[^\d\s])[- /](?=\d\d$)", " '", cell.strip())


def _labelled(cells: list[str], delimiter: str | None) -> list[str]:
    """Between spaces, the words of a label arrive as several cells. In "x: 2, 5, 3" it holds the first value."""
    if (parts := re.split("[:=：]", cells[0]))[1:] and is_value(parts[-1]) and is_text(cells[0]):
        return [" ".join(parts[:-1]), parts[-1], *cells[1:]]
    words = next((i for i, cell in enumerate(cells) if not is_text(cell)), 0)
    return [" ".join(cells[:words]), *cells[words:]] if delimiter == " " and words > 1 else cells
