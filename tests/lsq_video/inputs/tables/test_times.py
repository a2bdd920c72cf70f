import pytest


def table(heading, times):
    return "|".join([f"{heading},y", *(f"{time},{2 * row + 1}" for row, time in enumerate(times.split(",")))])


@pytest.mark.parametrize(
    ("heading", "times", "slope", "label"),
    [
        ("Time (min:sec)", "0:00,0:30,1:00,1:30,2:00", "4", "minutes since 0:00"),
        ("mm:ss", "59:00,60:00,1:01:00", "2", "minutes since 59:00"),
        ("Time (hh:mm)", "0:00,1:00,2:00", "2", "hours since 0:00"),
        ("Time", "11:00 AM,12:00 PM,1:00 PM", "2", "hours since 11:00 AM"),
        ("Time", "12:00,11:00,10:00", "-2", "hours since 10:00"),
        ("Time", "9:00,11:00,10:00", "1", "hours since 9:00"),
        ("Year", "2008-09,2009-10,2010-11,2011-12", "2", "years since 2008-09"),
        ("Year", "1998/99,1999/00,2000/01", "2", "years since 1998/99"),
        ("Year", "2018–2019,2019–2020,2020–2021", "2", "years since 2018-2019"),
        ("Month", "2008-09,2008-10,2008-11", "2", "months since 2008-09"),
    ],
)
def test_counts_in_the_right_unit(fit_table, heading, times, slope, label):
    report = fit_table(table(heading, times)).report
    assert (report["exact"][1], report["x"]) == (slope, label)


@pytest.mark.parametrize(
    ("heading", "times", "line", "cause"),
    [
        ("Time", "10:00,11:00,12:00,1:00,2:00", 5, "noon"),
        ("Time", "2:00,1:00,12:00,11:00", 4, "noon"),
        ("Time", "2024-03-01 11:00,2024-03-01 12:00,2024-03-01 1:00", 4, "noon"),
        ("Time", "1:00,0:00,23:00,22:00", 4, "day before"),
        ("Time (min)", "0:00,0:30,1:00", 2, "(min:sec)"),
        ("Time (min:sec)", "00:00:00,00:30:00,01:00:00", 4, "has hours"),
        ("Year", "2008-09,2009-10,2010-11,2011-11", 5, "school year"),
    ],
)
def test_refuses_what_could_be_read_two_ways(fit_table, heading, times, line, cause):
    refusal = fit_table(table(heading, times)).refusal
    assert f"line {line}:" in refusal
    assert cause in refusal
