import zipfile
from datetime import date, datetime, time, timedelta

import openpyxl
import pytest
import xlsxwriter
import xlwt

THE_LINE = (3, "2", "1")
ROWS = [["t", "v"], [0, 1], [1, 3], [2, 5]]


@pytest.fixture
def xlsx(tmp_path):
    def write(**sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return write


@pytest.fixture
def ods(tmp_path):
    def write(rows):
        spaces = " ".join(
            f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table")
        )
        with zipfile.ZipFile(tmp_path / "book.ods", "w") as archive:
            archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
            archive.writestr("META-INF/manifest.xml", "<manifest/>")
            archive.writestr(
                "content.xml",
                f"<office:document-content {spaces}><office:body><office:spreadsheet>"
                f'<table:table table:name="Data">{rows}</table:table>'
                "</office:spreadsheet></office:body></office:document-content>",
            )
        return tmp_path / "book.ods"

    return write


def ods_row(*values, rows=1, columns=1):
    cell = '<table:table-cell table:number-columns-repeated="{}" office:value-type="float" office:value="{}"/>'
    cells = "".join(cell.format(columns, value) for value in values)
    padding = '<table:table-cell table:number-columns-repeated="900"/>'
    return f'<table:table-row table:number-rows-repeated="{rows}">{cells}{padding}</table:table-row>'


@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        [[], [None, "Run 4"], [], *([None, *row] for row in ROWS), [], [None, "Total", 9]],
        [["x", 0, 1, 2], ["y", 1, 3, 5]],
        [["t", "v"], ["0,5", "2"], ["1,5", 4], ["2,5", 6]],
        [["t", "v"], [0.125, 1.25], [1.125, 3.25], [100, 201]],
        [["t", "v"], [date(2024, 2, 28), 1], [date(2024, 2, 29), 3], [date(2024, 3, 1), 5]],
        [["t", "v"], *([datetime(2024, 2, 28, 23) + timedelta(hours=i), 2 * i + 1] for i in range(3))],
        [["t", "v"], [time(9, 0), 1], [time(9, 1), 3], [time(9, 2), 5]],
    ],
)
def test_reads_a_sheet(fit, xlsx, rows):
    assert fit(xlsx(Data=rows)).line == THE_LINE


def test_reads_ods_with_its_padding(fit, ods):
    rows = ods_row(0, 1) + ods_row(1, 3) + ods_row(2, 5) + ods_row(rows=1_000_000)
    assert fit(ods(rows)).line == THE_LINE


def test_finds_the_only_sheet_with_a_table(fit, xlsx):
    outcome = fit(xlsx(Notes=[["Read me"], ["Year", 2024]], Hidden=ROWS, Data=ROWS, Empty=[]))
    assert outcome.line == THE_LINE
    assert 'sheet "Data"' in outcome.err


def test_asks_which_of_two_tables(fit, xlsx):
    path = xlsx(First=[[0, 0], [1, 1], [2, 2]], Second=ROWS)
    assert '--sheet from: "First", "Second"' in fit(path).refusal
    assert fit(path, "--sheet", "second").line == fit(path, "--sheet", 2).line == THE_LINE
    assert '"First", "Second"' in fit(path, "--sheet", "Third").refusal


@pytest.mark.parametrize("cell", ["#DIV/0!", True, "3..0"])
def test_names_the_row_of_a_faulty_cell(fit, xlsx, cell):
    assert 'sheet "Data", row 5' in fit(xlsx(Data=[[], *ROWS[:3], [7, cell], ROWS[3]])).refusal


def test_a_stored_decimal_is_never_read_as_thousands(fit, xlsx):
    assert "row 4" in fit(xlsx(Data=[["t", "v"], [0, "1,5"], [1, "2,5"], [2, 3.125]])).refusal


def test_refuses_a_damaged_workbook(fit, xlsx):
    path = xlsx(Data=ROWS)
    path.write_bytes(path.read_bytes()[:2000])
    assert "not a readable" in fit(path).refusal


def test_refuses_a_few_bytes_that_stand_for_millions_of_cells(fit, xlsx, ods):
    assert "stray cells" in fit(xlsx(Data=[*ROWS, *[[]] * 5000, {"XFD": 1}])).refusal
    assert "stray cells" in fit(ods(ods_row(1, rows=90_000, columns=1000))).refusal


def test_hidden_rows_are_left_out_in_every_format(fit, xlsx, ods, tmp_path):
    rows = [*ROWS[:2], [7, 60], *ROWS[2:]]
    new = openpyxl.load_workbook(xlsx(Notes=[["Read me"]], Data=rows))
    new["Data"].row_dimensions[3].hidden = True
    new.save(tmp_path / "book.xlsx")
    old = xlwt.Workbook()
    sheet = old.add_sheet("Data")
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    sheet.row(2).hidden = True
    old.save(tmp_path / "book.xls")
    filtered = ods_row(7, 60).replace("<table:table-row", '<table:table-row table:visibility="filter"')
    open_book = ods(ods_row() + ods_row(0, 1) + filtered + ods_row(1, 3) + ods_row(2, 5))
    for path in (tmp_path / "book.xlsx", tmp_path / "book.xls", open_book):
        outcome = fit(path)
        assert outcome.line == THE_LINE
        assert "1 row hidden in the sheet, from row 3" in outcome.err
        assert fit(path, "--rows", "2-5").report["n"] == 4


def test_a_formula_with_no_result_is_refused(fit, xlsx):
    assert 'row 5: in column 2 "v", "=A5*2+1" is a formula' in fit(xlsx(Data=[*ROWS, [3, "=A5*2+1"]])).refusal
    formulas = [ROWS[0], *([t, f"={t}*2"] for t in range(3))]
    assert 'row 2: in column 2 "v"' in fit(xlsx(Notes=[["Read me"]], Data=formulas)).refusal
    assert fit(xlsx(Data=[*ROWS, ["Total", "=SUM(B2:B4)"]])).line == THE_LINE


@pytest.mark.parametrize("results", [(0, 0, 0), (0, 2, 4)])
def test_a_stored_result_counts_unless_all_are_the_writers_zero(fit, tmp_path, results):
    with xlsxwriter.Workbook(tmp_path / "book.xlsx") as book:
        sheet = book.add_worksheet()
        for row, result in enumerate(results):
            sheet.write(row, 0, row)
            sheet.write_formula(row, 1, f"=A{row + 1}*2", value=result)
    outcome = fit(tmp_path / "book.xlsx")
    assert outcome.line == (3, "2", "0") if any(results) else "is a formula" in outcome.refusal


def test_a_number_has_the_digits_that_the_sheet_shows(fit, xlsx):
    assert fit(xlsx(Data=[[t, t * 0.1] for t in (1, 3, 6, 7)])).line == (4, "1/10", "0")
    assert fit(xlsx(Data=[[1_700_000_000_000_001 + t, t] for t in range(3)])).line == (3, "1", "-1700000000000001")
