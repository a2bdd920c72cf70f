"""Every readable table here holds three points on y = 2x + 1. A | stands for the end of a line."""

import pytest

THE_LINE = (3, "2", "1")


@pytest.mark.parametrize(
    "table",
    [
        # separators and numbers
        "0;1,0|1,5;4,0|3;7,0",
        "0,5\t2,0|1,5\t4,0|2,5\t6,0",
        "t v|0,5 2,0|1,5 4,0|2,5 6,0",
        "0,5 2,0|1,5 4,0|2,5 6,0",
        "t v|49,5 100|50,5 102|51,5 104",
        "t,v|1 100,2201|2 200,4401|3 300,6601",
        "0,0E+00;1,0E+00|1,0E+00;3,0E+00|2,0E+00;5,0E+00",
        "'x','y'|'0','1'|'1','3'|'2','5'",
        "Room 1 floor 3,0,1|Room 2 floor 4,1,3|Room 7 floor 5,2,5",
        "t, s;v, m|0,5;2,0|1,5;4,0|2,5;6,0",
        "date, y|2024-02-28, 1|2024-02-29, 3|2024-03-01, 5",
        "x, y|0, 1|1, 3|2, 5",
        "   0    1|  10   21| 100  201",
        "0,1,|1,3,|2,5,",
        ",x,y|,0,1|,1,3|,2,5",
        '"x","y"|"0","1"|"1","3"|"2","5"',
        'x,y|"0,5",2|"1,5",4|"2,5",6',
        'x,y|"1,000","2,001"|"2,000","4,001"|500,"1,001"',
        "x;y|1.000;2.001|0,5;2|1.500,5;3.002,0",
        "x;y|1 000,5;2 002,0|2 000,5;4 002,0|3 000,5;6 002,0",
        "x;y|1\u00a0000,5;2\u00a0002|2'000;4'001|0;1",
        "x;y|0,125;1,250|1,125;3,250|2,125;5,250",
        "x\ty|0.125\t1.250|1.125\t3.250|2.125\t5.250",
        "x,y|−1,−1|+1e0,.3E1|2.,5",
        "x,y|(1),▲1|1,3|2,5",
        "時間，温度|０，１|１，３|２，５",
        "x,y|$0,1 kg|$1,3 kg|$2,5 kg",
        "sep=;|x;y|0;1|1;3|2;5",
        # what stands above
        "Run 4||t [s],v [m/s]|0,1|1,3||2,5|measured indoors",
        "Run 4|t [s] v [m/s]|0 1|1 3|2 5",
        "Run 4|0,1|1,3|2,5",
        "Operator,Bob|Samples,3|Range,0,100|x,y|0,1|1,3|2,5",
        "Samples,3||0,1|1,3|2,5",
        "# 3 rows, 2 columns|# t v|0 1|1 3|2 5",
        "elapsed time water level|0 1|1 3|2 5",
        '"t" "v"|"a" 0 1|"b" 1 3|"c" 2 5',
        '"x" "y"|"1" 0 1|"2" 1 3|"3" 2 5',
        "1st try,2nd try|0,1|1,3|2,5",
        "1st,2nd|0,1|1,3|2,5",
        "country,2023,2024|A,0,1|B,1,3|C,2,5",
        '"Time\n(s)",y|0,1|1,3|2,5',
        "t\tv|5s\t10n|0\t1|1\t3|2\t5",
        "Data: y x|1 0|3 1|5 2",
        "% y x|1 0|3 1|5 2",
        "Measurements|# y x|1 0|3 1|5 2",
        "Measurements|a,0,1|b,1,3|c,2,5",
        "y,x|Group A|1,0|3,1|5,2",
        # which columns
        ",a,b|0,0,1|1,1,3|2,2,5",
        ",0,1|0,0,1|1,1,3|2,2,5",
        '"","a","b"|"1",0,1|"2",1,3|"3",2,5',
        "Month,a,b|Oct-23,0,1|Nov-23,1,3|Dec-23,2,5",
        "name,Oct-23,Nov-23|a,0,1|b,1,3|c,2,5",
        "y,x|1,0|3,1|5,2",
        "id,Y [m],X [s]|1,1,0|2,3,1|3,5,2",
        "name,a,b,note|Ann,0,1,ok|Bob,1,3,|Max,2,5,late",
        "x,y|0,1,a note|1,3|2,5",
        "a,b,,|0,1,,|1,3,slope,2|2,5,,",
        # sideways
        "x,0,1,2|y,1,3,5",
        "x: 0, 1, 2|y = 1, 3, 5",
        "x;0.00;1,000,000.00;-1,000,000.00|y;1.00;2,000,001.00;-1,999,999.00",
        "Run 4|time (s) 0 1 2|water level 1 3 5",
        "trial,1,2,3|y,1,3,5|x,0,1,2",
        "pupil,A,B,C|height,0,1,2|weight,1,3,5",
        "x,0,1,2,mean|y,1,3,5,3",
        "Quarter,Q1,Q2,Q3,Total|a,0,1,2,3|b,1,3,5,9",
        # what stands under or among the data
        "x,y|0,1|1,3|2,5||mean,3",
        "x,y|0,1|1,3|2,5|Total,9",
        "x,y|0,1|1,3|2,5||3,9",
        "x,y|0,1|1,3|2,5||3,9|1,3",
        "x,y|0,1|1,3|2,5||,9",
        "x,y|0,1|1,3|2,5|Source: a survey, 2024",
        "x y|0 1|1 3|2 5||Measured on 3 May 2024",
        "name,x,y|a,0,1|b,1,3|c,2,5|合計,3,9|Max,2,5",
        "name,x,y|a,0,1|b,1,3|c,2,5||SD,1,2",
        "name,x,y|a,0,1|b,1,3|c,2,5||Sum of all,3,9",
        "grade,x,y|average,0,1|good,1,3|average,2,5",
        "id,x,y|1,0,1|2,1,3|3,2,5|Total,3,9",
        "x  y|--  ----|0  1|1  3|2  5|-------|3  9",
        "name,x,y|a,0,1|b,1,3|c,2,5|Total sales,3,9",
        "x,y|0,1|x,y|1,3|#7,7|2,5",
        "id,x,y|1,0,1|#2,9,9|3,1,3|4,2,5",
        "n,a,b|a,0,1|# Bob,9,9|b,1,3|c,2,5",
        "n,a,b|#1,0,1|b,1,3|#3,2,5",
        "tag,a,b|#red,0,1|#green,1,3|#blue,2,5",
        "n,x,y|Total,3,9|a,0,1|b,1,3|c,2,5",
        "x,y,note|0,1,|1,3,|2,5,mean of 2 tries",
        '"a";"b"|"1";0;1|"2";1;3|"3";2;5',
        " 0,0E+00  1,0E+00| 1,0E+00  3,0E+00| 2,0E+00  5,0E+00",
        "size,price|99,199|224,449|499,999",
        "x,y|0,1|1,3|Summe,4|2,5",
        "x,y,note|0,1,|1,3,|2,5,|3,9,Total",
        "statistic,x,y|mean,0,1|mean,1,3|mean,2,5",
        "n,x,y|a,0,1|Mean Season,7,15|c,2,5",
        # dates and times
        "date,y|2024-02-28,1|2024-02-29,3|2024-03-01,5",
        "date,y|2024/3/1,5|2024/2/29,3|2024/2/28,1",
        "date;y|28.02.24;1|29.02.24;3|01.03.24;5",
        "date,y|2/28/2024,1|2/29/2024,3|3/1/2024,5",
        'date,y|"Feb 28, 2024",1|29 February 2024,3|1-Mar-24,5',
        "日付,y|2024年2月28日(水),1|2024年2月29日(木),3|2024年3月1日(金),5",
        "date,y|20240228,1|20240229,3|20240301,5",
        "v,date|1,2024-02-28|3,2024-02-29|5,2024-03-01",
        "month,y|2023-12,1|2024-01,3|2024-02,5",
        "month;y|12.2023;1|01.2024;3|02.2024;5",
        "t,y|11:59 AM,1|12:00 PM,3|12:01 PM,5",
        "t,y|0:59.5,1|1:00.5,3|1:01.5,5",
        "t,y|2024-03-31T01:00+01:00,1|2024-03-31T03:00+02:00,3|2024-03-31T02:00Z,5",
        "t,y|2024-03-10T01:00-05:00,1|2024-03-10T03:00-04:00,3|2024-03-10 04:00:00-04:00,5",
        "t,y|2024-02-28 11:00 PM,1|2024-02-29,3|2024-02-29 1:00 AM,5",
    ],
)
def test_reads_the_line(fit_table, table):
    outcome = fit_table(table)
    assert outcome.line == THE_LINE
    assert outcome.report["skipped_rows"] == 0


@pytest.mark.parametrize(
    ("table", "skipped"),
    [
        ("x,y|0,1|1,3|7,NA|2,5", 1),
        ("x,y|7,|0,1|-,4|1,3|2,5|8,NaN", 3),
        ("7,NA|0,1|1,3|9|2,5", 2),
        ("n,x,y|a,,|b,0,1|c,1,3|d,2,5|e,#N/A,1", 2),
        ("x,0,7,1,2|y,1,,3,5", 1),
        ("x,y|0,1|7,?|1,3|8,..|9,n.d.|6,///|2,5", 4),
    ],
)
def test_skips_and_counts_rows_with_a_gap(fit_table, table, skipped):
    outcome = fit_table(table)
    assert outcome.line == THE_LINE
    assert outcome.report["skipped_rows"] == skipped
    assert f"skipped {skipped} " in outcome.err


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("id,a,b|1,0,1|2,1,3|3,2,5", '1 "id", 2 "a", 3 "b"'),
        (",a,b|0,0,1|5,1,3|10,2,5", '1, 2 "a", 3 "b"'),
        ("id,a,b|1,0,1 kg|2,1,3 kg|3,2,5 kg", '3 "b"'),
        ("id,a,b|1,0,<1|2,1,<3|3,2,<5", '3 "b"'),
        ("date,a,b|2024-01-01,0,1|2024-01-02,1,3|2024-01-03,2,5", '1 "date"'),
        ("id,a,b|1,0,1 deg C|2,1,3 deg C|3,2,5 deg C", '3 "b"'),
        ("id,a,b|1,0,|2,1,|3,2,", "looks like a row number"),
        ("id,x,y|1,0,low|2,1,mid|3,2,high", 'line 2: in column 3 "y", "low" is not a number'),
        ("x,y|0,1|1,3..0|2,5|3,7", 'line 3: in column 2 "y", "3..0" is not a number'),
        ("x,y|O,1|1,3|2,5|3,7", "line 2"),
        ("O,1|1,3|2,5|3,7", "line 1"),
        ("0,1..0|1,3|2,5|3,7", "line 1"),
        ("x,y|0,1|1,3|2,5|3,seven", "line 5"),
        ("x,y|0,1|1,3|2,5|three,7", "line 5"),
        ("x,y|0,1|1,3|2,5|3;7", "line 5"),
        ("x,y|0,1|1 3|2,5|3,7", "line 3"),
        ("x,y|0,1|1,3|2,5||a,b|7,1|8,2", "line 6"),
        ("x,y|0,1|1,3|2,5||Run 2|7,1|8,2", "line 6"),
        ("x,y|0,1|1,10²|2,5", "line 3"),
        ("x,y|0,1|1,1_0|2,5", "line 3"),
        ("x,y|0,1 kg|1,3000 g|2,5 kg", "line 3"),
        ("x,y|0,1|1,3k|2,5", "line 3"),
        ("x;y|0;1,5|1;3.5|2;5,5", "line 3"),
        ("x,y|0,1|1,3,5|2,5|3,7", "line 3: has 3 cells"),
        ("x,y|0,1,5|1,3,5|2,5,5", "line 2: has 3 cells"),
        ("x y z|0 1 9|3 9|2 5 9|3 7 9", "line 3: has 2 cells"),
        ("x\t\ty|0\t\t1|1\t\t3|2\t\t5|100000\t200001", "--delimiter space"),
        ('x,y,note|0,1,a|1,3,b|2,5,"c|3,9,d|4,0,e', "line 4: a quote is not closed"),
        ("1 100,5|2 110,2|3 119,8", "--delimiter"),
        ("2010,2020|0,1|1,3|2,5", 'line 1: "2010,2020" could be the headings or a point. Give --header'),
        ("0,1|2.5,6.0|3.5,8.0|5.0,11.0", "--header"),
        ("0,1|1,55|2,71|3,62", "--header"),
        ("n,a,b|,(1),(2)|p,0,1|q,1,3|r,2,5", "--header"),
        ("x,y|21,55|25,71|30,9998|33,62|40,9999", "--missing=9998"),
        ("t,y|2023Q3,1|2023Q4,3|2024Q1,5", '"2023Q4,3"'),
        ("450,550|0.1,1.2|0.2,1.4|0.3,1.6", "--header"),
        ("Country,People,People|,2010,2020|A,0,1|B,1,3|C,2,5", "line 2"),
        ("n,a,b|a,0,1|#Bob,9,9|b,1,3|c,2,5", 'line 3: "#Bob" could be a name or start a comment'),
        (
            "x,y|0,1|1,3|2,-999|3,7",
            'line 4: in column 2 "y", "-999" could be a code for "no value". Give --missing=-999',
        ),
        ("x;y|0;1,5|1;-99,9|2;5,5|3;7,5", "--missing=-99.9"),
        ("x,y|0,1|9999,3|2,5|3,7", "--missing=9999"),
        ("x,y|0,170|1,-1|2,168|3,175", "--missing=-1"),
        ("x,y|0,|1,|2,", 'column 2 "y" is empty'),
        ("n,x,y|1,0,NA|2,1,NA|3,2,NA", 'column 3 "y" is empty'),
        ('<?xml version="1.0"?>|<points>1 2 3 4</points>', "XML"),
        ('[{"x": 0, "y": 1},|{"x": 1, "y": 3}]', "JSON"),
        ("x;y|1.000;2|2.000;4|3.000;7", "--decimal"),
        ("x\ty|1,000\t2|2,000\t4|3,000\t7", "--decimal"),
        ("x\ty|950\t2|1.200\t4|3.000\t7", "--decimal"),
        ("d,y|01/02/2024,1|02/03/2024,3|03/04/2024,5", "the day or the month first"),
        ("d,y|2023-02-28,1|2023-02-29,3|2023-03-01,5", "line 3"),
        ("d,y|13/02/2024,1|02/14/2024,3|15/02/2024,5", "line 3"),
        ("t,y|23:50,1|0:00,3|0:10,5", "midnight"),
        ("year,time|2001,2:05:38|2002,2:04:55|2003,2:04:26", "only x can be"),
        ("x,y|0,1|1,inf|2,5", "finite"),
        ("x,y|0,1|1,1e999999999|2,5", "1e50"),
        ("x,y|0,1|1,1.1e50|2,5", "1e50"),
        ("x,y|0,1|1,9e-51|2,5", "1e-50"),
        (f"x,y|0,1|1,0.{'1' * 41}|2,5", "40 digits"),
        (f"x,{'y' * 201}|0,1|1,3|2,5", "--y-label"),
        ("x,y|0,1|1,3|2,NA", "three points"),
        ("x,y|2,1|2,5|2,9", "all x are equal"),
        ("x|1|2|3", "two numbers"),
        ("x,y", "two numbers"),
        ("", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x02\0\0\0\x90wS\xde", "not text"),
    ],
)
def test_refuses_and_names_the_cause(fit_table, table, cause):
    message = fit_table(table).refusal
    assert cause in message
    assert "table.csv" in message


def test_takes_numbers_at_the_limits_exactly(fit_table):
    long = "1" * 40
    assert fit_table("0,0|1e-50,1e50|1e-50,1e50").line == (3, str(10**100), "0")
    assert fit_table(f"0,0e999999999|1,{long}|1,{long}.000").line == (3, long, "0")


def test_says_what_it_used_and_what_it_left_out(fit_table):
    said = fit_table('id,a,b|1,"1,000",1|2,"2,000",3|3,"3,000",5||Total,"6,000",9', "--x", "a", "--y", "3").err
    assert 'x is column 2 "a", y is column 3 "b"; used 3 rows' in said
    assert 'line 6 ("Total")' in said
    assert '"1,000" as 1000' in said


def test_says_when_one_row_alone_decides_the_fit(fit_table):
    table = "x,y|1,2.4|2,3.6|3,6.5|4,7.7|5,10.4|6,11.6|7,14.3|8,15.8"
    assert "decides" not in fit_table(table).err
    assert "Line 10 alone decides the fit" in fit_table(table + "|30,20").err


@pytest.mark.parametrize(
    "table", ["x,y|0,0|1,2|2,4|3,6", "x,y|0,1|1,3|2,5|3,9", "n,x,y|poor,0,1|average,1,3|good,2,5|fine,4,9"]
)
def test_a_point_that_only_resembles_a_total_counts(fit_table, table):
    assert fit_table(table).report["n"] == 4


def test_a_column_that_fills_late_is_still_a_rival(fit_table):
    rows = [f"{i},{i % 7},{i if i > 300 else ''}" for i in range(400)]
    assert '3 "b"' in fit_table("|".join(["id,a,b", *rows])).refusal
