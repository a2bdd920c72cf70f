"""Seeded properties: style never changes the fit, and damage never gives a traceback."""

from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lsq_math import Points
from lsq_video.errors import InputError
from lsq_video.inputs.resolve import resolve
from lsq_video.inputs.settings import Settings

FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")
# Two places, because 1,234 with three is rightly refused in some styles.
numbers = st.integers(-(10**9), 10**9).map(lambda hundredths: Decimal(hundredths).scaleb(-2))
pairs = st.lists(st.tuples(numbers, numbers), min_size=3, max_size=12, unique_by=lambda pair: pair[0])


@st.composite
def styled_tables(draw):
    """The points, how many rows have a gap, and the bytes of a file."""

    def either(*choices):
        return draw(st.sampled_from(choices))

    points = draw(pairs)
    separator = either(",", ", ", ";", "\t", " ", "   ")
    encoding = either("utf-8", "utf-8-sig", "utf-16", "cp932", "cp1252")
    names = either(("x", "y"), ("t [s]", "v [m/s]"), ("Größe", "T°") if encoding == "cp1252" else ("時間", "温度"))
    header, quote = either(names, None), either("", '"')
    has_commas = bool(quote) or separator in (";", "\t")
    mark = either(".", ",") if has_commas else "."
    group = either("", "," if mark == "." else ".") if has_commas else ""
    minus = either("-", "−") if encoding.startswith("utf") else "-"
    # Full-width digits alone are too little to tell CP932 by: such a file needs --encoding.
    wide = (encoding.startswith("utf") or header == ("時間", "温度")) and either(False, True)

    def write(number):
        text = f"{number:,f}".translate(str.maketrans({",": group, ".": mark, "-": minus}))
        return text.translate(FULL_WIDTH) if wide else text

    rows = [[write(x), write(y)] for x, y in points]
    gaps = either(0, 1)
    if gaps:
        rows.insert(draw(st.integers(0, len(rows))), [write(Decimal("7.25")), either("NA", "NaN", "-")])
    sideways = header is not None and either(False, False, True)
    rows = [header, *rows] if header else rows
    rows = list(zip(*rows, strict=True)) if sideways else rows
    lines = [separator.join(quote + cell + quote for cell in row) for row in rows]
    if either(False, True):
        lines.insert(draw(st.integers(1, len(lines))), "")
    above = either([], ["Measurements"], ["Run 4", ""], ["# by hand, 2 May"], ["", ""])
    below = either([], [""], ["measured indoors"], ["", f"mean{separator}3"])
    return points, gaps, either("\n", "\r\n", "\r").join([*above, *lines, *below]).encode(encoding)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("generated") / "table.csv"

    def run(content):
        path.write_bytes(content)
        return resolve(str(path), Settings()).request

    return run


@settings(max_examples=300)
@given(styled_tables())
def test_every_style_gives_the_same_points(read, table):
    points, gaps, content = table
    request = read(content)
    assert list(request.lesson.points) == list(Points.of(points))
    assert request.skipped_rows == gaps


scraps = st.sampled_from(
    [b"", b'"', b"\n", b"\n\n", b",", b";", b"\t", b" ", b"#", b"e", b"e99", b"-", b":", b"/", b"(", b"x", b"total"]
)
cuts = st.tuples(st.integers(0, 400), st.integers(0, 30), scraps | st.binary(max_size=3))


@settings(max_examples=300)
@given(styled_tables(), st.lists(cuts, min_size=1, max_size=5))
def test_damage_gives_a_fit_or_a_named_error(read, table, damage):
    content = table[2]
    for place, length, scrap in damage:
        start = place % (len(content) + 1)
        content = content[:start] + scrap + content[start + length :]
    try:
        assert len(read(content).lesson.points) >= 3
    except InputError as error:
        assert "table.csv" in str(error)
        assert "\n" not in str(error)
