"""Collects the cells of x and y, and sorts the rows into points, skipped rows and what lies under them."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import chain, compress

from lsq_video.inputs.limits import MAX_ROWS, TOO_MANY_ROWS
from lsq_video.inputs.tables.cells import MISSING, VALUES, Kind, cell_at, count_values, is_comment, shape
from lsq_video.inputs.tables.grid import Grid
from lsq_video.inputs.tables.layout import Layout
from lsq_video.inputs.tables.summary_words import is_statistic, is_total
from lsq_video.inputs.text import counted, plain, quoted

_LONGEST_FOOTER = 1000  # rows


@dataclass
class Body:
    """Parallel lists with an entry for each row."""

    lines: list[int] = field(default_factory=list)
    xs: list[str] = field(default_factory=list)
    ys: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    is_unlabelled: bool = False  # then the labels are the cells of x or y
    skipped_lines: set[int] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)

    def keep(self, wanted: list[bool]) -> None:
        self.lines = list(compress(self.lines, wanted))
        self.xs, self.ys = list(compress(self.xs, wanted)), list(compress(self.ys, wanted))
        self.labels = list(compress(self.labels, wanted))

    def is_set_off(self, index: int) -> bool:
        return index > 0 and not self.skipped_lines.issuperset(range(self.lines[index - 1] + 1, self.lines[index]))


def read_body(grid: Grid, layout: Layout, x: int, y: int) -> Body:
    body, misshapen = _collect(grid, layout, x, y)
    body.xs, body.ys = _plain(body.xs), _plain(body.ys)
    end = _end_of_data(body)
    for line, fault in misshapen:
        if end and line <= body.lines[end - 1]:
            raise grid.error(fault, line)
    if end < len(body.lines):
        first = quoted(body.labels[end] or body.xs[end] or body.ys[end])
        rest = counted(len(body.lines) - end, grid.row_word)
        body.notes.append(f"Not points: {rest} under the data, from {grid.row_word} {body.lines[end]} ({first}).")
        body.keep([True] * end)
    if end > MAX_ROWS:
        raise grid.error(TOO_MANY_ROWS)
    if not all(MISSING.isdisjoint(map(str.lower, cells)) for cells in (body.xs, body.ys)):
        complete = [MISSING.isdisjoint((a.lower(), b.lower())) for a, b in zip(body.xs, body.ys, strict=True)]
        _require_only_gaps(grid, body, complete)
        body.skipped_lines = {line for line, is_kept in zip(body.lines, complete, strict=True) if not is_kept}
        body.keep(complete)
    return body


def _collect(grid: Grid, layout: Layout, x: int, y: int) -> tuple[Body, list[tuple[int, str]]]:
    body, misshapen, comments = Body(), [], []
    repeats: list[int] = []
    width = len(layout.headings)
    headers = [cells for _, cells in layout.header]
    label = next(c for c in range(width) if c in (x, y) or any(cell_at(r, c).strip() for _, r in layout.data))
    words = [c for c, cell in enumerate(layout.data[0][1][:width]) if shape(cell).kind is Kind.TEXT][:1]
    second_label = words[0] if words else label
    body.is_unlabelled = {label, second_label} <= {x, y}
    for line, cells in chain(layout.data, grid.rows):
        if not cells[0][:1].isdigit():
            if is_comment(cells[0]):
                comments.append(line)
                continue
            if cells in headers:  # as where files were joined
                repeats.append(line)
                continue
        if len(cells) != width:
            if fault := _shape_fault(grid, layout, cells):
                misshapen.append((line, fault))
            cells = cells[:width] + [""] * (width - len(cells))
        body.lines.append(line)
        body.xs.append(cells[x])
        body.ys.append(cells[y])
        body.labels.append(cells[second_label] or cells[label])
        if len(body.lines) > MAX_ROWS + _LONGEST_FOOTER:
            raise grid.error(TOO_MANY_ROWS)
    if comments:
        body.notes.append(f"Not points: {counted(len(comments), 'comment')}, from {grid.row_word} {comments[0]}.")
    if repeats:
        body.notes.append(f"The header is repeated in {grid.row_word} {repeats[0]}; the rows under it count too.")
    return body, misshapen


def _shape_fault(grid: Grid, layout: Layout, cells: list[str]) -> str | None:
    """Why a row of the wrong length cannot be trusted to have each value in its column."""
    width = len(layout.headings)
    counts = f"has {counted(len(cells), 'cell')} where the table has {width}"
    if count_values(cells[width : width + 100]):
        return f"{counts}. Put quotes around numbers that contain the separator, or name every column."
    if len(cells) > width or not layout.numeric:
        return None
    if grid.delimiter == " " and width > 2 and len(cells) <= layout.numeric[-1]:
        return f"{counts}. Write NA for a missing value."
    if grid.delimiter == "\t" and count_values(cell for c, cell in enumerate(cells) if c not in layout.numeric):
        return f"{counts}. If tabs only line the columns up, give --delimiter space."
    return None


def _plain(cells: list[str]) -> list[str]:
    return list(map(str.strip if "".join(cells).isascii() else plain, cells))


def _end_of_data(body: Body) -> int:
    """The index at which footers and summaries begin."""
    last = len(body.lines) - 1
    floor = max(0, last - _LONGEST_FOOTER)
    categories = set(body.labels[: max(1, last - 10)]) if last > 20 else set()
    while last > floor and not _is_point(body, last, categories):
        last -= 1
    # What follows the last point is data (with a gap or a fault) until something marks it as a footer.
    for index in range(last + 1, len(body.lines)):
        if _starts_footer(body, index):
            return index
    return len(body.lines)


def _is_point(body: Body, index: int, categories: set[str]) -> bool:
    if shape(body.xs[index]).kind not in VALUES or shape(body.ys[index]).kind not in VALUES:
        return False
    label = body.labels[index]
    earlier = body.labels[max(0, index - 20) : index]
    if label in categories or label in earlier or not (is_total(label) or is_statistic(label)):
        return True
    # Max may be a person and "average" a grade, unless a blank row or a true total sets them off.
    while index and (is_total(body.labels[index]) or is_statistic(body.labels[index])):
        if is_total(body.labels[index]) or body.is_set_off(index):
            return False
        index -= 1
    return True


def _starts_footer(body: Body, index: int) -> bool:
    x, y, label = body.xs[index], body.ys[index], body.labels[index]
    if any(is_total(cell) or is_statistic(cell) for cell in (label, x)):
        return True
    kinds = shape(x).kind, shape(y).kind
    if kinds[0] in VALUES and kinds[1] is Kind.TEXT:
        return False
    if kinds[0] is Kind.TEXT:
        return kinds[1] not in VALUES or body.is_set_off(index) or " " in x or ":" in x
    if kinds[0] is Kind.MISSING and not x:
        return body.is_set_off(index) or (not y and (" " in label or ":" in label))
    return False


def _require_only_gaps(grid: Grid, body: Body, complete: list[bool]) -> None:
    """Beside a gap, text may be a second table's title, or a row that was split wrongly."""
    for index in (i for i, is_complete in enumerate(complete) if not is_complete):
        for cell in (body.xs[index], body.ys[index]):
            kind = shape(cell).kind
            if kind in (Kind.TEXT, Kind.GARBLED) or (kind is Kind.NUMBER and " " in cell and "," not in cell):
                raise grid.error(
                    f"{quoted(cell)} is not a number. Correct it, or put # before it if it is a note.",
                    body.lines[index],
                )
