"""The options that settle how a table is read. A | stands for the end of a line."""

import pytest

THE_LINE = (3, "2", "1")


@pytest.mark.parametrize(
    ("table", "options"),
    [
        ("id,a,b|1,0,1|2,1,3|3,2,5", "--x a --y B"),
        ("id,a,b|1,0,1|2,1,3|3,2,5", "--x 2 --y ３"),
        ("id,anne\u0301e,b|1,0,1|2,1,3|3,2,5", "--x ann\u00e9e --y b"),
        ("b,a|1,0|3,1|5,2", "--x a"),
        ("a,b|0,1|1,3|2,5", "--y b"),
        ("id,1,2,3|b,1,3,5|a,0,1,2", "--x a --y b"),
        ("name,a,b|p,0,1|q,1,3|r,2,5", "--x a --y b"),
        ("dose,50|0,1|1,3|2,5", "--x dose"),
        ("d,y|01/02/2024,1|02/02/2024,3|03/02/2024,5", "--date-order dmy"),
        ("d,y|01/02/2024,1|01/03/2024,3|01/04/2024,5", "--date-order mdy"),
        ("x;y|1.000;2.001|2.000;4.001|3.000;6.001", "--decimal comma"),
        ("50 101,0|51 103,0|52 105,0", "--delimiter space"),
        ("2010,2020|0,1|1,3|2,5", "--header"),
        ("1,2|0,1|1,3|2,5", "--header"),
        ("n,a,b|,(1),(2)|p,0,1|q,1,3|r,2,5", "--header"),
        ("x,y|0,1|1,3|2,5", "--header"),
        ("0,1|0.5,2.0|1.5,4.0", "--no-header"),
        ("2010,2020|0,1|1,3|2,5", "--rows 2-4"),
        ("x,y|9,9|0,1|1,3|7,7|2,5", "--rows 3-4,6"),
        ("x,y|7,1|8,2||b,a|1,0|3,1|5,2", "--rows 6- --x a"),
        ("n,x,y|Total,0,1|#Bob,1,3|Mean,2,5", "--rows 2-4"),
        ("x,y|0,1|1,3|-500,-999", "--rows 2-4"),
        ("x,y|0,1|1,3|-500,-999", "--missing none"),
        ("x,0,1,9,2|y,1,3,0,5", "--rows 2,3,5"),
        ("Month,a,b|Oct-23,7,1|Nov-23,9,3|Dec-23,8,5", "--x month --y b"),
        ("2024-01-01 9:00 1|2024-01-02 9:30 3|2024-01-03 8:00 5", "--x 1 --y 3"),
        ("x\t\ty|0\t\t1|1\t\t3|100000\t200001", "--delimiter space"),
    ],
)
def test_options_settle_what_the_table_leaves_open(fit_table, table, options):
    assert fit_table(table, *options.split()).line == THE_LINE


@pytest.mark.parametrize("codes", [["-999", "absent"], ["-999.00", "ABSENT"]])
def test_the_users_codes_are_gaps(fit_table, codes):
    outcome = fit_table("x,y|0,1|7,-999.0|1,3|-999,4|2,5|8,absent", *(f"--missing={code}" for code in codes))
    assert (outcome.line, outcome.report["skipped_rows"]) == (THE_LINE, 3)


@pytest.mark.parametrize("table", ["x;y|4,4995;9,999|0;1|7;9999|1;3", "x\ty|4,4995\t9,999|0\t1,0|7\t9999|1\t3,0"])
def test_a_code_is_matched_under_the_columns_decimal_mark(fit_table, table):
    assert fit_table(table, "--missing=9999").line == THE_LINE


def test_one_code_does_not_vouch_for_another(fit_table):
    assert "--missing=9999" in fit_table("x,y|0,1|7,-999|1,3|2,5|8,9999", "--missing", "-999").refusal


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--rows 4-2", '--rows: "4-2"'),
        ("--rows 0", '--rows: "0"'),
        ("--rows all", '--rows: "all"'),
        ("--rows 9-12", "no line named by --rows"),
        ("--header --no-header", "not allowed with"),
    ],
)
def test_refuses_options_that_name_nothing(fit_table, options, cause):
    assert cause in fit_table("x,y|0,1|1,3|2,5", *options.split()).refusal


def test_a_lesson_file_takes_the_same_keys(fit, tmp_path):
    (tmp_path / "t.csv").write_text("1,2\n0,1\n1,3\n7,-5\n2,5\n9,9")
    for keys in (
        "header = true\nmissing = [-5, 9]",
        'rows = "2-5"\nmissing = -5',
        "rows = [2, 3, 5]\nno_header = true",
    ):
        (tmp_path / "t.toml").write_text(f'data = "t.csv"\n{keys}')
        assert fit(tmp_path / "t.toml").line == THE_LINE
