"""A | stands for the end of a line."""

import pytest

HEADER = "Student,Hours,Score|"
PUPILS = "Ann,1,52|Bob,2,55|Max,3,61|Cy,4,64|Min,5,70|Dee,6,77"
THEIR_LINE = (6, "173/35", "688/15")


@pytest.mark.parametrize(
    "under",
    [
        "|Class average,3.5,63.2|Std dev,1.87,9.3",
        "Std dev,1.87,9.3",
        "Class average,3.5,63.2",
        "Class mean,3.5,63.17",
        "Class mean,3.5,63.1666666666667",
        "Median,3.5,62.5|Variance,3.5,86.97|Count,6,6",
        "Total,21,379|Class average,3.5,63|Highest,6,77",
        "Min score,1,52|Max score,6,77",
        "クラス平均,3.5,63.2",
        "|Streuung,1.71,8.51",
        "|,3.5,62.5",
        "Gus,9,NA||Class average,4.3,63.2",
        "Out of,10,100",
        "Ø,3.5,63",
        "|,21,63.2",
        "Gus,9,NA||,30,379",
        "Average,3.9,66.1",
    ],
)
def test_summaries_under_the_data_are_not_points(fit_table, under):
    assert fit_table(f"{HEADER}{PUPILS}|{under}").line == THEIR_LINE


def test_full_marks_over_the_data_are_not_a_point(fit_table):
    assert fit_table(f"{HEADER}Points possible,10,100|{PUPILS}|Class average,3.5,63.2").line == THEIR_LINE


@pytest.mark.parametrize(
    "under", ["Max,7,80", "Max Roe,4,63", "Eve,4,63", "|Eve,7,80", "Gus,9,NA|Eve,4,63", "Class 2,7,80", "Eve,7,80.5"]
)
def test_a_last_pupil_is_a_point(fit_table, under):
    assert fit_table(f"{HEADER}{PUPILS}|{under}").report["n"] == 7


@pytest.mark.parametrize(
    ("rows", "line"),
    [
        (f"{PUPILS}|Schnitt,3.5,63.17", 8),
        (f"{PUPILS}|Class average,3.9,66.1", 8),
        (f"{PUPILS}|Group average,3.5,63.2|Eve,7,80", 8),
        (f"Class average,3.5,63.2|{PUPILS}", 2),
        (f"{PUPILS}||Total Eclipse,9,91", 9),
        (f"National average,4.1,66|{PUPILS}", 2),
        (f"Max. Punkte,10,100|{PUPILS}", 2),
        (f"{PUPILS}|Everyone,21,63.17", 8),
        ("Ann,2,55|Bob,5,71|East,7,63|Cy,3,62|Di,8,90|Ed,6,74|West,17,75.3|Grand Total,24,70.4", 4),
        (f"{PUPILS}||Mean,3.5,63.2|Q1,2.25,56.5|Q3,4.75,68.5", 9),
        (f"{PUPILS}||Media,3.5,63|Massimo,6,77|Minimo,1,52", 9),
        ("Ann,1,52|Bob,2,55|Subtotal,3,107|Cy,4,64|Dee,6,77|Subtotal,10,141", 4),
        ("Partial,2,2.1|Total,3,6.1|Annular,5,1.8|Partial,7,3", 3),
        ("All areas,1081,2580|East,120,300|West,200,470|North,310,800|South,450,1010", 2),
        ("East,12.0,30.1|West,20.3,47.2|North,31.4,80.5|South,45.4,101.5|UK,109.0,259.2", 6),
        (f"Everyone,21,379|{PUPILS}", 2),
        ("Ann,1,52|Bob,2,55|North,3,107|Cy,4,64|Dee,6,77|South,10,141", 4),
        ("Ann,1,52|Bob,2,55|Everyone,13,248|Cy,4,64|Dee,6,77", 4),
        ("A,12345,7.1|B,20480,6.4|C,9911,8.8|D,31007,5.2|World,73743,6.3", 6),
        ("Max,10,100|Ann,1,52|Bob,2,55|Cy,4,64", 2),
    ],
)
def test_a_doubtful_row_is_refused(fit_table, rows, line):
    assert f"line {line}: this looks like" in fit_table(HEADER + rows).refusal


def test_the_rows_that_are_named_settle_a_doubt(fit_table):
    table = HEADER + "Ann,1,52|Bob,2,55|North,3,107|Cy,4,64|Eve,5,|Dee,6,77|South,15,141"
    assert "--rows" in fit_table(table).refusal
    assert fit_table(table, "--rows", "2-3,5-7").report["n"] == 4
    assert fit_table(table, "--rows", "2-8").report["n"] == 6


@pytest.mark.parametrize("over", ["Total points,10,100", "Barème,10,100", "Total,21,379"])
def test_a_whole_label_marks_a_summary_over_the_data(fit_table, over):
    assert fit_table(f"{HEADER}{over}|{PUPILS}").line == THEIR_LINE


@pytest.mark.parametrize("rows", ["Soma,7,80|" + PUPILS, "a,50,1.2|b,100,2.4|c,150,3.6|d,200,4.8|e,500,12.0"])
def test_rows_that_only_resemble_summaries_are_points(fit_table, rows):
    assert fit_table(HEADER + rows).report["n"] == len(rows.split("|"))


def test_a_total_is_found_in_a_long_table(fit_table):
    rows = [(i % 97, i * 7 % 89) for i in range(5000)]
    total = tuple(map(sum, zip(*rows, strict=True)))
    for place in (0, 2500, 5000):
        lines = [f"{x},{y}" for x, y in [*rows[:place], total, *rows[place:]]]
        assert f"line {place + 2}: this looks like" in fit_table("|".join(["x,y", *lines])).refusal
