"""Seeded properties: style and summaries never change the fit, plain data are read, and damage gives no traceback."""

import random
import statistics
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

PLACES = ["under", "over", "among", "under each group", "over each group"]
SUMMARY_NAMES = [
    {"sum": "Total", "mean": "Mean", "stdev": "SD"},
    {"sum": "Class-total", "mean": "Class-average", "stdev": "Spread"},
    {"sum": "Everyone", "mean": "Typical", "stdev": "Scatter"},
]


def measurements(generator):
    xs = [generator.uniform(1, 60) for _ in range(generator.randint(6, 14))]
    return [(Decimal(f"{x:.2f}"), Decimal(f"{20 + 3 * x + generator.gauss(0, 6):.2f}")) for x in xs]


def with_summaries(points, place, kinds):
    """Rows of a kind, an x and a y. A point's kind is its name."""

    def summaries(rows):
        columns = list(zip(*rows, strict=True))[1:]
        compute = {"sum": sum, "mean": statistics.mean, "stdev": statistics.stdev}
        return [(kind, *(round(compute[kind](column), 4) for column in columns)) for kind in kinds]

    rows = [(f"P{number}", x, y) for number, (x, y) in enumerate(points)]
    first, second = rows[: len(rows) // 2], rows[len(rows) // 2 :]
    return {
        "under": rows + summaries(rows),
        "over": summaries(rows) + rows,
        "among": first + summaries(rows) + second,
        "under each group": first + summaries(first) + second + summaries(second),
        "over each group": summaries(first) + first + summaries(second) + second,
    }[place]


@st.composite
def styled_tables(draw, summarised=False):
    """The points, how many rows have a gap, and the bytes of a file."""

    def either(*choices):
        return draw(st.sampled_from(choices))

    points = measurements(draw(st.randoms(use_true_random=True))) if summarised else draw(pairs)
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
    labelled = summarised and either(False, True)
    if summarised:
        names = draw(st.sampled_from(SUMMARY_NAMES)) if labelled else {}
        added = with_summaries(points, either(*PLACES), either(["sum"], ["mean"], ["sum", "mean"], ["mean", "stdev"]))
        rows = [[names.get(kind, kind)] * labelled + [write(x), write(y)] for kind, x, y in added]
        header = header and ("Name",) * labelled + header
    gaps = either(0, 1)
    if gaps:
        rows.insert(draw(st.integers(0, len(rows))), ["Gus"] * labelled + [write(Decimal("7.25")), either("NA", "-")])
    sideways = header is not None and not labelled and either(False, False, True)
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

    def run(content, **settings):
        path.write_bytes(content)
        return resolve(str(path), Settings(**settings)).request

    return run


@settings(max_examples=300)
@given(styled_tables())
def test_every_style_gives_the_same_points(read, table):
    points, gaps, content = table
    request = read(content, missing=("none",))  # Hypothesis is fond of 99999.99
    assert list(request.lesson.points) == list(Points.of(points))
    assert request.skipped_rows == gaps


@settings(max_examples=400)
@given(styled_tables(summarised=True))
def test_summaries_give_the_clean_fit_or_a_refusal(read, table):
    points, _, content = table
    try:
        assert list(read(content).lesson.points) == list(Points.of(points))
    except InputError as error:
        assert "--rows" in str(error)


ORDINARY = {
    "digits": lambda draw, row: (draw.randint(0, 9), draw.randint(0, 9)),
    "counts": lambda draw, row: (row, 2 * row + draw.randint(0, 4)),
    "marks": lambda draw, row: (draw.randint(0, 100), draw.randint(0, 100)),
    "years": lambda draw, row: (2001 + row, draw.randint(1900, 2200)),
    "readings": lambda draw, row: (5 * row, round(20 + 3 * row + draw.gauss(0, 1), 1)),
}


@pytest.mark.parametrize("kind", ORDINARY)
def test_ordinary_data_are_not_refused(read, kind):
    draw = random.Random(kind)
    for _ in range(150):
        points = [ORDINARY[kind](draw, row) for row in range(draw.choice([3, 4, 5, 6, 8, 12, 20]))]
        if len({x for x, _ in points}) > 1:
            content = draw.choice(["", "x,y\n"]) + "".join(f"{x},{y}\n" for x, y in points)
            assert list(read(content.encode()).lesson.points) == list(Points.of(points)), content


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
