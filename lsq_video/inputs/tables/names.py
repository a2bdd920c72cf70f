"""One name for each column, out of any number of header rows."""

import re
import unicodedata

from lsq_video.inputs.settings import Settings
from lsq_video.inputs.tables.cells import cell_at
from lsq_video.inputs.text import one_line, plain

_TRAILING_UNIT = re.compile(r" ?([(\[][^()\[\]]*[)\]]| / \S+)$")
_UNIT = re.compile(
    r"([nµμumcdhkMG]?(m|g|s|l|L|A|V|W|N|J|K|Pa|Hz|Ω|mol|bar|Wh)[²³23]?|sec|min|h|hr|d|yr|in|ft|lb|mph|rpm|ppm|dB"
    r"|(second|minute|hour|day|year|degree|meter|metre|unit)s?|deg ?[CF]?|°[CF]?|[CF%‰℃$€£¥-]|USD|EUR|JPY"
    r"|[秒分円人個度歳])(/\w{1,4})?"
)
# Of the U.S. Geological Survey, Fortran, C, and data frames.
_FORMAT_CODE = re.compile(
    r"\d+[sdn]|[AI]\d+|[FEDG]\d+\.\d+|%?\d*\.\d+[fge]|%\d*[sdfge]"
    r"|(?i:<?(u?int|integer|float|double|dbl|real|numeric|number|str|string|chr|[if](?=32|64))(32|64)?>?)"
)


def key(name: str) -> str:
    """Names match whatever their case, width, spacing, or way of storing accents."""
    return " ".join(plain(unicodedata.normalize("NFC", name)).casefold().split())


def asked_names(settings: Settings) -> set[str]:
    return {key(name) for name in (settings.x, settings.y) if isinstance(name, str) and not plain(name).isdecimal()}


def labels(header: list[list[str]], width: int, main_columns: list[int]) -> list[str]:
    rows = [[one_line(cell_at(cells, column)) for column in range(width)] for cells in header or [[]]]
    rows[1:] = [row for row in rows[1:] if not all(map(_FORMAT_CODE.fullmatch, filter(None, row)))]

    def fitness(index: int) -> tuple[bool, int, int]:
        names = {rows[index][column] for column in main_columns if column < width} - {""}
        are_units = all(name[0] in "([（［" or _UNIT.fullmatch(name) for name in names)
        return index == 0 or not are_units, len(names), index

    # Rows above the names are titles or groups. Rows below them are units or details.
    main = max(range(len(rows)), key=fitness)
    return [_label([row[column] for row in rows], main) for column in range(width)]


def _label(cells: list[str], main: int) -> str:
    name = next(filter(None, cells[main::-1]), "")
    details = [f"[{cell}]" if _UNIT.fullmatch(cell) else cell for cell in cells[main + 1 :] if cell not in ("", "-")]
    details = [detail for detail in details if detail.strip("()[]") not in re.findall(r"[(\[](.*?)[)\]]", name)]
    return " ".join([name, *details]).strip()


def aliases(header: list[list[str]], column: int) -> set[str]:
    """The keys of what a user may call a column: any of its headings or all of them, with or without the unit."""
    cells = [cell_at(row, column) for row in header]
    keys = {key(cell) for cell in (*cells, " ".join(cells))}
    return (keys | {_TRAILING_UNIT.sub("", name[-300:]) for name in keys}) - {""}
