"""The cells of a CSV, TSV or text file."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator

from lsq_video.errors import InputError
from lsq_video.inputs.limits import MAX_LINES, MAX_ROWS, TOO_MANY_ROWS
from lsq_video.inputs.settings import DELIMITERS
from lsq_video.inputs.tables.cells import is_comment
from lsq_video.inputs.tables.grid import Grid, Row

_SAMPLE_LINES = 150
_SAMPLE_LINE_LENGTH = 2000
_SAMPLE_LENGTH = 30_000
_RULE = re.compile(r"^(?=.*(?:---|===))[-=_+:|,; \t]++$", re.MULTILINE)  # counts as a blank line
_TWO_NUMBERS = re.compile(r"\d\D++\d")
_TIDYING = (
    (r"(?<![\d,.])\d{1,3}(?: \d{3})+(?=,)", "1"),  # 1 000,5
    (r"[-−－]?\d[\d.．]*", "1"),  # signs, points and digits of any width
    (r" +", " "),  # alignment
    (r"(?<=[^\W\d]), (?=[^\W\d]|°)", " "),  # a comma in prose
    (r" ?([,;|\t]) ?", r"\1"),  # padding
)
_MOST_CELLS = 2 * MAX_ROWS  # in one line, which a sideways table fills
# Between spaces, a cell is quoted text, or a word with any units that follow it: t [s].
_SPACED_CELL = re.compile(r'"([^"]*)"|([^ ]+(?: +[(\[（][^ \d][^)\]）]{0,30}[)\]）])?)')
_WIDE_SEPARATORS = {"，": ",", "、": ",", "；": ";", "\u3000": " "}


def read_delimited(text: str, source: str, delimiter: str | None) -> Grid:
    if text.count("\n") > MAX_LINES:
        raise InputError(f"{source}: {TOO_MANY_ROWS}")
    if "---" in text or "===" in text:
        text = _RULE.sub("", text)
    mark, quote = (delimiter, '"') if delimiter else _dialect(text)
    narrow = _WIDE_SEPARATORS.get(mark, mark)
    lines = _lines(text.replace(mark, narrow), narrow, source)
    rows = _split_at_spaces(lines) if narrow == " " else _split(lines, narrow, quote, source)
    return Grid(source, rows, narrow)


def _dialect(text: str) -> tuple[str, str]:
    from clevercsv import Detector

    found = Detector().detect(_sample(text), delimiters=[*DELIMITERS.values(), *_WIDE_SEPARATORS])
    # With no delimiter there is one column, which is refused once its cells have been seen.
    return (found and found.delimiter) or ",", "'" if found and found.quotechar == "'" else '"'


def _sample(text: str) -> str:
    """The top of the table, without the titles, notes and punctuation that are no part of a dialect."""
    top = (line[:_SAMPLE_LINE_LENGTH].strip(" ") for line in text[: 40 * _SAMPLE_LENGTH].split("\n", 5000)[:5000])
    lines = [line for line in top if line.strip() and not is_comment(line)]
    numeric = [index for index, line in enumerate(lines) if _TWO_NUMBERS.search(line)][:_SAMPLE_LINES]
    header_lines = 1 if len(numeric) > 2 else 0  # above the two lines of a sideways table there is no header
    kept = lines[max(0, numeric[0] - header_lines) : numeric[-1] + 1] if numeric else lines
    sample = "\n".join(kept)[:_SAMPLE_LENGTH]
    for pattern, replacement in _TIDYING:
        sample = re.sub(pattern, replacement, sample)
    return sample


def _lines(text: str, delimiter: str, source: str) -> Iterator[str]:
    # Bytes take a quarter of the memory that a StringIO would.
    for line in io.TextIOWrapper(io.BytesIO(text.encode(errors="replace")), "utf-8", newline="\n"):
        if len(line) > _MOST_CELLS and len(line.split(delimiter.strip(" ") or None, _MOST_CELLS)) > _MOST_CELLS:
            raise InputError(f"{source}: a line has more than {MAX_ROWS:,} values, which is the limit.")
        yield line


def _split(lines: Iterator[str], delimiter: str, quote: str, source: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=delimiter, quotechar=quote, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if reader.line_num > number and _swallows_rows(cells, delimiter):
                raise InputError(f"{source}, line {number}: a quote is not closed. Close it or remove it.")
            if "".join(cells).strip():
                yield number, cells
            number = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{source}, line {number}: {error}. Look for a quote that is not closed.") from None


def _swallows_rows(cells: list[str], delimiter: str) -> bool:
    """A quoted note may run over several lines, but not over lines that look like data."""
    mark = re.escape(delimiter)
    data_line = re.compile(rf"\d *{mark} *[-+.]?\d|^[-+]?\d[^{mark}]*{mark}[^{mark}]*{mark} *[-+.]?\d")
    return any(data_line.search(line) for cell in cells for line in cell.split("\n")[1:])


def _split_at_spaces(lines: Iterator[str]) -> Iterator[Row]:
    """Any run of spaces and tabs is one separator, which the csv module cannot express."""
    for number, line in enumerate(lines, 1):
        cells = line.split()
        if cells and ('"' in line or "(" in line or "[" in line or not line.isascii()):
            spaced = re.sub("[\t\u3000]", " ", line.strip())
            cells = [inside or bare for inside, bare in _SPACED_CELL.findall(spaced)]
        if "#" in cells[1:]:
            del cells[cells.index("#", 1) :]
        if any(cells):
            yield number, cells
