"""Turns a table that was typed sideways, a row of x and a row of y, upright."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from itertools import zip_longest

from lsq_video.inputs.tables.cells import Kind, count_values, is_comment, shape
from lsq_video.inputs.tables.grid import Grid
from lsq_video.inputs.tables.layout import Head
from lsq_video.inputs.tables.names import key

_CELLS_SEEN = 200


def upright(grid: Grid, head: Head, asked_names: Collection[str]) -> Grid | None:
    """None where the table is not sideways."""
    rows = [cells for _, cells in head.rows if not is_comment(cells[0])]
    with_values = [cells for cells in rows if count_values(cells[:_CELLS_SEEN]) >= 2]
    if not head.is_all or len(with_values) < 2:
        return None
    margin = min(next(i for i, cell in enumerate(cells) if cell.strip()) for cells in with_values)
    series = [_labelled(cells[margin:], grid.delimiter) for cells in with_values]
    labels = {key(cells[0]) for cells in series}
    if any(shape(cells[0]).kind is not Kind.TEXT and cells[0].strip() for cells in series):
        return None
    # Upright, two rows would be too few points. More rows are sideways only if their labels are the axes.
    wanted = set(asked_names) or {"x", "y"}
    elsewhere = {key(cell) for cells in rows for cell in cells[margin + 1 : _CELLS_SEEN]}
    is_pair = len(series) == 2 and all(count_values(cells[:_CELLS_SEEN]) >= 3 for cells in series)
    if wanted <= elsewhere or not (is_pair or (wanted <= labels and len(labels) == len(series))):
        return None
    if grid.delimiter == " " and len({len(cells) for cells in series}) > 1:
        raise grid.error("the rows differ in length, so x and y do not pair up. Write NA for a missing value.")
    turned = enumerate(map(list, zip_longest(*series, fillvalue="")), margin + 1)
    filled = (row for row in turned if "".join(row[1]).strip())
    return replace(grid, rows=filled, row_word="column", column_word="row")


def _labelled(cells: list[str], delimiter: str | None) -> list[str]:
    """Between spaces, the words of a label arrive as several cells."""
    words = next((i for i, cell in enumerate(cells) if shape(cell).kind is not Kind.TEXT), 0)
    return [" ".join(cells[:words]), *cells[words:]] if delimiter == " " and words > 1 else cells
