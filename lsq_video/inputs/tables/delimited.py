"""The cells of a CSV, TSV or text file. Its separator is the one that leaves the numbers whole."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from lsq_video.errors import InputError
from lsq_video.inputs.limits import MAX_LINES, MAX_ROWS, TOO_MANY_ROWS
from lsq_video.inputs.settings import Settings
from lsq_video.inputs.tables.cells import has_two_values, is_readable, is_value
from lsq_video.inputs.tables.grid import Grid, Row

# As typed and as meant. A tie goes to the first, since the later ones also occur within cells.
_SEPARATORS = {"\t": "\t", ";": ";", "；": ";", "|": "|", ",": ",", "，": ",", "、": ",", " ": " ", "\u3000": " "}
_SAMPLE_LINES = 150
_MOST_CELLS = 2 * MAX_ROWS  # in one line, which a sideways table fills
_MARKUP = re.compile(r"\s*(?:<(?:\?xml|!doctype|[\w:]+[^<>]*>\s*<)|\{\s*\"|\[\s*[\[{])", re.IGNORECASE)
_RULE = re.compile(r"^(?=.*(?:---|===))[-=_+:|,; \t]++$", re.MULTILINE)  # counts as a blank line
_DATA_LINE = re.compile(r"(?! *(?:[#＃]\s|//)).*?\d\D++\d")
_UNSPLIT = re.compile(r"\d[,;|\t]|\"|[,;|\t]-?\d|^[-+\d.eE]+ +-?[\d.]+$")
_QUOTED = r"(?m)(?:^|[,;|\t ]){0}[^{0}\n]*{0}(?=$|[,;|\t ])"
# Between spaces, a unit in brackets stays with its name, and AM or PM with its time.
_KEPT_SPACE = re.compile(r"(?<=[^\s#]) ++(?:[(\[（][^\s\d][^)\]）\n]{0,30}[)\]）]|(?<=:\d\d )[AP]M\b)")
_LAST_REMARK = re.compile(r"(?<=\d) ++# .*")
_GLUE = "\0"  # which no text holds


def read_delimited(text: str, source: str, settings: Settings) -> Grid:
    if text.count("\n") > MAX_LINES:
        raise InputError(f"{source}: {TOO_MANY_ROWS}")
    if _MARKUP.match(text[:1000]):
        raise InputError(f"{source}: this is XML, HTML or JSON, not a table. Save the data as CSV or XLSX.")
    text = _RULE.sub("", text) if "---" in text or "===" in text else text
    top = [line[:600] for line in text[:2_000_000].split("\n", 5000)[:5000]]
    quote = max("\"'", key=lambda mark: len(re.findall(_QUOTED.format(mark), "\n".join(top[:_SAMPLE_LINES]))))
    mark = settings.delimiter or _separator(top, quote, source)
    return Grid(source, _rows(text, mark, quote, source), settings, _SEPARATORS[mark])


def _separator(lines: list[str], quote: str, source: str) -> str:
    data_lines = list(islice(filter(_DATA_LINE.match, lines), _SAMPLE_LINES))

    def split(line: str, mark: str) -> list[str]:
        return [cell for _, cells in _rows(line, mark, quote, source) for cell in cells]

    def score(mark: str) -> int:
        """A line counts if it holds two values, and double if no other cell has a number left in it."""
        by_width = Counter[int]()
        for line in data_lines:
            cells = split(line, mark) if mark in line else []
            whole = [cell for cell in cells if not _UNSPLIT.search(cell) or is_readable(cell)]
            is_clean = whole == cells and not (mark == " " and "\t" in line)
            width = len(cells) if mark == " " else 0  # unlike a table, prose has no one width
            by_width[width] += has_two_values(whole) * (1 + is_clean)
        return max(by_width.values(), default=0)

    scores = {mark: score(mark) for mark in _SEPARATORS}
    if scores[","] == scores[" "] == max(scores.values()) > max(scores[";"], scores["\t"], scores["|"]):
        first = next(line for line in data_lines if has_two_values(split(line, ",")))
        if all(map(is_value, first.split())) and quote not in first:
            # 1 100,5 is 1100 and 5, or 1 and 100.5, as a header may show.
            place = lines.index(first)
            shown = [mark for mark in ", " if place and len(split(lines[place - 1], mark)) == len(split(first, mark))]
            if len(shown) != 1:
                raise InputError(f"{source}, line {place + 1}: commas or spaces may part the cells. Give --delimiter.")
            return shown[0]
    return max(scores, key=scores.__getitem__) if any(scores.values()) else max("\t;|,", key="".join(lines).count)


def _rows(text: str, mark: str, quote: str, source: str) -> Iterator[Row]:
    delimiter, number = _SEPARATORS[mark], 1
    text = text.replace(mark, delimiter)
    if delimiter == " ":
        text = text.replace("\t", " ").replace("\u3000", " ")
        text = _LAST_REMARK.sub("", text) if "#" in text else text
        if any(sign in text for sign in "([（M"):
            text = _KEPT_SPACE.sub(lambda kept: re.sub(" +", _GLUE, kept[0]), text)
    lines = text.split("\n")
    if len(max(lines, key=len).split(delimiter.strip() or None, _MOST_CELLS)) > _MOST_CELLS:
        raise InputError(f"{source}: a line has more than {MAX_ROWS:,} values, which is the limit.")
    trimmed = map(str.strip, lines) if delimiter == " " else io.StringIO(text)
    is_glued = _GLUE in text
    reader = csv.reader(trimmed, delimiter=delimiter, quotechar=quote, skipinitialspace=True)
    try:
        for cells in reader:
            if reader.line_num > number:  # a quoted note may run on, but not over lines that look like data
                swallowed = (line.split(delimiter) for cell in cells for line in cell.split("\n")[1:])
                if delimiter == " " or any(map(has_two_values, swallowed)):
                    raise csv.Error
            yield number, [cell.replace(_GLUE, " ") for cell in cells] if is_glued else cells
            number = reader.line_num + 1
    except csv.Error:
        raise InputError(f"{source}, line {number}: a quote is not closed, or a cell is far too long.") from None
