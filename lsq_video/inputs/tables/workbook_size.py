"""Measures a workbook before it is loaded, because a small file can stand for gigabytes of cells."""

from __future__ import annotations

import io
import re
import zipfile
import zlib
from functools import reduce

from lsq_video.errors import InputError
from lsq_video.inputs.limits import MAX_BYTES, TOO_MANY_BYTES

DAMAGED = "not a readable XLSX or ODS workbook. Save it again, with no password."

# The reader holds a sheet as one full rectangle, out to its farthest value.
_MOST_CELLS = 8_000_000
_XLSX_VALUE = re.compile(rb' r="([A-Z]{1,3})(\d{1,9})"[^<>/]*+>')
_XLSX_FAR_CELL = re.compile(rb' r="(?:[I-Z]|[A-H](?:[A-Z]|\d{7}))')  # beyond H999999
_ODS_TAG = re.compile(rb"<table:(table-row|(?:covered-)?table-cell|table)\b(?!-)([^<>]*+)>")
_ODS_REPEAT = re.compile(rb'-repeated="(\d{1,18})')


def require_within_limits(content: bytes, source: str) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
                raise InputError(f"{source}: unpacked, the workbook is {TOO_MANY_BYTES}")
            # Reading each part also proves the size that it declares.
            cells = sum(_cells_spanned(part.filename, archive.read(part)) for part in archive.infolist())
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise InputError(f"{source}: {DAMAGED}") from None
    if cells > _MOST_CELLS:
        raise InputError(
            f"{source}: the values are spread over {cells:,} cells, and the limit is {_MOST_CELLS:,}. "
            "Delete stray cells far from the table, or copy the table to a new workbook."
        )


def _cells_spanned(name: str, xml: bytes) -> int:
    if name == "content.xml":
        return _ods_cells(xml)
    if "worksheets/" not in name:
        return 0
    if not _XLSX_FAR_CELL.search(xml):
        return 0  # saves listing every cell of a narrow sheet
    places = _XLSX_VALUE.findall(xml)
    columns = (reduce(lambda n, letter: 26 * n + letter - 64, name, 0) for name in {c for c, _ in places})
    return max(columns, default=0) * max((int(row) for _, row in places), default=0)


def _ods_cells(xml: bytes) -> int:
    total = row = column = height = width = 0
    for match in _ODS_TAG.finditer(xml):
        tag, attributes = match.groups()
        repeat = int(found[1]) if (found := _ODS_REPEAT.search(attributes)) else 1
        if tag == b"table":
            total, row, height, width = total + height * width, 0, 0, 0
        elif tag == b"table-row":
            row, column = row + repeat, 0
        else:
            column += repeat
            if b"value" in attributes:
                height, width = row, max(width, column)
    return total + height * width
