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
        ("Time", "58:30,59:30,1:00:30", "2", "minutes since 58:30"),
        ("Time", "10:00,40:00,1:10:00", "1/15", "minutes since 10:00"),
        ("Time", "9:30,9:31:00,9:32", "2", "minutes since 9:30"),
        ("Time", "0:00,12:00,24:00", "1/6", "hours since 0:00"),
        ("Time", "0 days 23:00:00,1 days 00:00:00,1 days 01:00:00", "2", "hours since 0 days 23:00:00"),
        ("Date", "1/15/68,1/15/69,1/15/70", "2193/400771", "days since 1968-01-15"),
        ("Month", "Nov-99,Dec-99,Jan-00", "2", "months since 1999-11"),
        ("Año", "1 de marzo de 2024,2 de marzo de 2024,3 de marzo de 2024", "2", "days since 2024-03-01"),
        ("Monat", "12.2023,1.2024,2.2024", "2", "months since 2023-12"),
        ("Stamp", "20231231235959,20240101000000,20240101000001", "2", "seconds since 2023-12-31 23:59:59"),
        ("Monat", "Okt 23,Nov 23,Dez 23", "2", "months since 2023-10"),
        ("Month", "202011,202012,202101", "2", "months since 2020-11"),
        ("Month", "2020.11,2020.12,2021.01", "2", "months since 2020-11"),
        ("Stamp", "202312312300,202401010000,202401010100", "2", "hours since 2023-12-31 23:00"),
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
        ("Time", "11:00 AM,12:00 PM,1:00", 4, "AM or PM"),
        ("Time", "9:00-10:00,10:00-11:00,11:00-12:00", 2, "is not a number"),
        ("Time", "2024-03-01 9:00-10:00,2024-03-01 10:00-11:00,2024-03-01 11:00-12:00", 2, "is not a number"),
        ("Time", "2:00,1:00,12:00,11:00", 4, "noon"),
        ("Time", "2024-03-01 11:00,2024-03-01 12:00,2024-03-01 1:00", 4, "noon"),
        ("Time", "1:00,0:00,23:00,22:00", 4, "midnight"),
        ("Time (min)", "0:00,0:30,1:00", 2, "(min:sec)"),
        ("Time (min:sec)", "00:00:00,00:30:00,01:00:00", 4, "has hours"),
        ("Time (mm:ss)", "58:30,59:30,00:30,01:30", 4, "the hour"),
        ("Time", "58:30,59:30,00:30,01:30", 4, "the hour"),
        ("Time", "58:30.0,59:30.0,00:30.0", 4, "the hour"),
        ("Time", "10:00,1:10:00,8:00,9:00", 2, "(min:sec)"),
        ("Date", "1/15/50,1/15/90,1/15/20", 2, "four digits"),
        ("Date", "2/29/00,5/13/16,10/23/55", 2, "four digits"),
        ("Date", "Mar-01,Mar-02,Mar-03", 2, "four digits"),
        ("Date", "25.01,01.02,08.02", 2, "--decimal"),
        ("Date", "28.12,4.01,11.01", 2, "--decimal"),
        ("Date", "1.25,2.01,2.08", 2, "--decimal"),
        ("Date", "231230,231231,240101", 2, "--decimal"),
        ("Time", "930,945,1000,1015", 2, "--decimal"),
        ("Year", "98,99,00,01", 2, "--decimal"),
        ("Time (hhmm)", "930,945,1000,1015", 2, "--decimal"),
        ("Week", "202051,202052,202053,202101", 2, "--decimal"),
        ("Quarter", "2020.3,2020.4,2021.1,2021.2", 2, "--decimal"),
        ("Year", "2008-09,2009-10,2010-11,2011-11", 5, "school year"),
    ],
)
def test_refuses_what_could_be_read_two_ways(fit_table, heading, times, line, cause):
    refusal = fit_table(table(heading, times)).refusal
    assert f"line {line}:" in refusal
    assert cause in refusal


def test_numbers_that_may_be_dates_stay_numbers_on_request(fit_table):
    assert fit_table("t,y|25.01,50.02|01.02,2.04|08.02,16.04", "--decimal", "point").line == (3, "2", "0")


@pytest.mark.parametrize("header", ["", "time level|", "# time level|"])
@pytest.mark.parametrize("times", [("11:00", "12:00", "13:00"), ("11:00 AM", "12:00 PM", "1:00 PM")])
def test_a_date_and_its_time_are_one_cell_between_spaces(fit_table, header, times):
    rows = (f"2024-01-01 {time} {2 * hour + 1}" for hour, time in enumerate(times))
    assert fit_table(header + "|".join(rows)).line == (3, "2", "1")


@pytest.mark.parametrize(("heading", "values"), [("Year", "1940,1950,2000,2010"), ("Mass (g)", "120,140,200,220")])
def test_a_heading_can_show_that_numbers_are_no_times(fit_table, heading, values):
    assert fit_table(table(heading, values)).report["x"] == heading
