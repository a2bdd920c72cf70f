"""The axes' labels, as a table's header and encoding give them. A | stands for the end of a line."""

import pytest

THE_LINE = (3, "2", "1")


@pytest.mark.parametrize(
    ("header", "encoding"),
    [
        ("時間,温度", "cp932"),
        ("時間,温度", "utf-8-sig"),
        ("時間,温度", "utf-16"),
        ("Größe,T [°C]", "cp1252"),
        ("t,T [°C]", "cp1252"),
        ("t,T [°C]", "utf-16-be"),
    ],
)
def test_decodes_the_names(fit_table, header, encoding):
    rows = "|０,１|１,３|２,５" if header == "時間,温度" else "|0,1|1,3|2,5"
    outcome = fit_table(header + rows, encoding=encoding)
    assert outcome.line == THE_LINE
    assert f"{outcome.report['x']},{outcome.report['y']}" == header


def test_takes_the_encoding_that_is_given(fit_table):
    table = "время,y|0,1|1,3|2,5"
    assert fit_table(table, "--encoding", "cp1251", encoding="cp1251").report["x"] == "время"
    assert "not valid utf-8" in fit_table(table, "--encoding", "utf-8", encoding="cp1251").refusal


@pytest.mark.parametrize(
    ("top", "labels"),
    [
        ("", ("x", "y")),
        ("Heater, second run|Time,Level|", ("Time", "Level")),
        ("Time,Level|min,(cm)|", ("Time [min]", "Level (cm)")),
        ("Time,Level|F8.2,I4|", ("Time", "Level")),
        ("Time,Level|8n,10n|min,cm|", ("Time [min]", "Level [cm]")),
        ("Time [min],Level|min,-|", ("Time [min]", "Level")),
        ("#Father,Son|", ("Father", "Son")),
        ("Price ($) #1 // *net*,<b>a&b</b>|", ("Price ($) #1 // *net*", "<b>a&b</b>")),
        ("時間,液体温度 [℃]|", ("時間", "液体温度 [℃]")),
    ],
)
def test_labels_come_from_the_header(fit_table, top, labels):
    report = fit_table(top + "0,1|1,3|2,5").report
    assert (report["x"], report["y"]) == labels


def test_labels_say_what_the_numbers_count(fit_table):
    table = "date,share|2024-02-28,1%|2024-02-29,3%|2024-03-01,5%"
    report = fit_table(table).report
    assert (report["x"], report["y"]) == ("days since 2024-02-28", "share [%]")
    assert fit_table(table, "--lang", "ja").report["x"] == "2024-02-28からの経過日数"
