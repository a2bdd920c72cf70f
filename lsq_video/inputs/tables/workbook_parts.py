"""What calamine does not tell of a workbook: its size before loading, hidden rows, and formulas with no result."""

import html
import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator

from lsq_video.errors import InputError
from lsq_video.inputs.limits import MAX_BYTES, MAX_CELLS, MAX_LINES, TOO_MANY_BYTES, TOO_MANY_CELLS

Parts = dict[str, bytes]
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, LookupError)

_XLSX_CELL = rb' r="([A-Z]{1,3})([1-9]\d{0,8})"([^<>/]*+)>'
_XLSX_FORMULA = _XLSX_CELL + rb"\s*<f\b[^<>]*?(?:/>|>([^<>]*)</f>)\s*(?:<v>([^<>]*))?"
_XLSX_FAR_CELL = rb' r="(?:[I-Z]|[A-H](?:[A-Z]|\d{7}))'  # beyond H999999; a sheet with none is within the limit
_XLSX_HIDDEN_ROW = rb'row (?=[^<>]*\bhidden="[1t])[^<>]*?\br="(\d{1,9})"'
_ODS_TAG = rb"<table:(table-row|(?:covered-)?table-cell)\b(?!-)([^<>]*+)>"


def unpack(content: bytes, source: str) -> Parts:
    """A small file can stand for gigabytes of cells, since a sheet is loaded as one full rectangle."""
    if not content.startswith(b"PK"):
        return {}  # XLS has no parts, and at most 65,536 rows
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
            raise InputError(f"{source}: unpacked, the workbook is {TOO_MANY_BYTES}")
        parts = {part.filename: archive.read(part) for part in archive.infolist()}
    cells = sum(size for size, _ in _ods_sheets(parts))
    for name, xml in parts.items():
        if "worksheets/" in name and re.search(_XLSX_FAR_CELL, xml) and (places := re.findall(_XLSX_CELL, xml)):
            cells += max(map(_column_number, {place[0] for place in places})) * max(int(place[1]) for place in places)
    if cells > MAX_CELLS:
        raise InputError(f"{source}: {TOO_MANY_CELLS}")
    return parts


def hidden_rows(content: bytes, parts: Parts, position: int) -> Iterable[int]:
    if not parts:
        import xlrd

        book = xlrd.open_workbook(file_contents=content, formatting_info=True, on_demand=True, logfile=io.StringIO())
        return (row + 1 for row, style in book.sheet_by_index(position).rowinfo_map.items() if style.hidden)
    if b"table:visibility" in parts.get("content.xml", b""):
        return (row for rows in [*_ods_sheets(parts)][position][1] for row in rows)
    xml = _xlsx_sheet(parts, position)
    return map(int, re.findall(_XLSX_HIDDEN_ROW, xml) if re.search(rb'hidden="[1t]', xml) else ())


def uncalculated_formulas(parts: Parts, position: int) -> Iterator[tuple[int, int, str]]:
    """The row, column and text of each. A program that writes formulas stores no result for them, or 0 for all."""
    xml = _xlsx_sheet(parts, position)
    is_flagged = re.search(rb'CalcOnLoad="[1t]', parts.get("xl/workbook.xml", b""))
    formulas = re.findall(_XLSX_FORMULA, xml) if re.search(rb"<f\b" if is_flagged else rb"</f>(?!<v>[^<])", xml) else []
    are_all_zero = is_flagged and all(stored in (b"", b"0") for *_, stored in formulas)
    for letters, row, attributes, formula, stored in formulas:
        if (are_all_zero or not stored) and b't="str"' not in attributes:
            yield int(row), _column_number(letters), f"={html.unescape(formula.decode()) or 'formula'}"


def _xlsx_sheet(parts: Parts, position: int) -> bytes:
    ids = re.findall(rb'[<:]sheet [^<>]*?:id="([^"]*)"', parts.get("xl/workbook.xml", b""))
    link = rb'(?=[^<>]* Id="%s")[^<>]* Target="(?:/xl/)?([^"]*)"' % re.escape(ids[position] if ids else b"")
    target = re.search(rb"Relationship" + link, parts.get("xl/_rels/workbook.xml.rels", b""))
    return parts.get(f"xl/{target[1].decode()}", b"") if target else b""


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters[::-1]))


def _ods_sheets(parts: Parts) -> Iterator[tuple[int, list[range]]]:
    """For each sheet, the cells out to its farthest value, and its hidden rows."""
    for xml in re.split(rb"<table:table\b(?!-)", parts.get("content.xml", b""))[1:]:
        hidden = []
        row = column = width = height = 0
        for tag, attributes in map(re.Match.groups, re.finditer(_ODS_TAG, xml)):
            repeat = int(found[1]) if (found := re.search(rb'-repeated="(\d{1,18})', attributes)) else 1
            if tag == b"table-row":
                if re.search(rb'visibility="(collapse|filter)', attributes):
                    hidden.append(range(row + 1, min(row + repeat, MAX_LINES) + 1))
                row, column = row + repeat, 0
            else:
                column += repeat
                if b"value" in attributes:
                    width, height = max(width, column), row
        yield width * height, hidden
