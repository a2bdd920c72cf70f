"""Tables as their publishers saved them, against independently known results."""

import json
from fractions import Fraction

import pytest


@pytest.mark.parametrize(
    ("file", "options", "n", "slope", "intercept", "r"),
    [
        ("anscombe.csv", "", 44, 0.4999318182, 3.001295455, 0.8163662428),
        ("cars.csv", "--x speed --y dist", 50, 3.932408759, -17.57909489, 0.8068949007),
        ("co2-annmean-mlo.csv", "--x Year --y Mean", 67, 1.671965839, -2969.304907, 0.9902300138),
        ("pearson_heights.txt", "--x Father --y Son", 1078, 0.5140059125, 33.89280054, 0.5011626808),
        ("oslo_monthly_semicolon.csv", "--x 6 --y 4", 13, 0.9116524976, 20.34724892, 0.9096775069),
        ("jma_tokyo_daily_sjis.csv", "--x 31 --y 16", 365, 1.073436393, -2.934065441, 0.9475186507),
    ],
)
def test_published_tables(fit, public_data, file, options, n, slope, intercept, r):
    report = fit(public_data / "published" / file, *options.split()).report
    assert (report["n"], report["skipped_rows"]) == (n, 0)
    assert [*report["coefficients"], report["r"]] == pytest.approx([intercept, slope, r], rel=1e-9)


def test_a_row_number_is_never_taken_for_x(fit, public_data):
    assert '"rownames"' in fit(public_data / "published" / "cars.csv").refusal


def test_a_name_that_six_header_rows_repeat_means_the_plain_column(fit, public_data):
    path = public_data / "published" / "jma_tokyo_daily_sjis.csv"
    by_name = fit(path, "--x", "平均気温(℃)", "--y", "平均蒸気圧(hPa)")
    assert by_name.report == fit(path, "--x", 31, "--y", 16).report


@pytest.mark.parametrize("name", ["Norris", "Pontius", "Filip", *(f"Wampler{i}" for i in range(1, 6))])
def test_nist_coefficients_are_right_to_14_digits(fit, public_data, name):
    certified = json.loads((public_data / "nist" / "certified.json").read_text())[name]
    report = fit(public_data / "nist" / certified["file"], "--degree", certified["degree"]).report
    assert report["n"] == certified["n"]
    for found, right in zip(report["coefficients"], map(Fraction, certified["coefficients"]), strict=True):
        assert abs(Fraction(found) - right) <= abs(right) / 10**14
