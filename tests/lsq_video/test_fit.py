import json

import pytest

from lsq_video.cli import main


@pytest.fixture
def printed(capsys):
    def run(*options):
        assert main(["fit", *options]) == 0
        return capsys.readouterr().out

    return run


def test_json_has_every_field(printed):
    assert json.loads(printed("--json", "--points", "-7,-8 4,3 8,9")) == {
        "n": 3,
        "skipped_rows": 0,
        "x": "x",
        "y": "y",
        "degree": 1,
        "coefficients": [-92 / 181, 200 / 181],
        "exact": ["-92/181", "200/181"],
        "sse": 242 / 181,
        "r": pytest.approx((40000 / 40363) ** 0.5, abs=1e-15),
        "r_squared": 40000 / 40363,
    }


def test_a_curve_has_no_r(printed):
    report = json.loads(printed("--json", "--degree", "2", "--points", "-7,-8 4,3 8,9"))
    assert (report["exact"], report["r"], report["r_squared"]) == (["-29/15", "11/10", "1/30"], None, 1)


def test_level_data_have_no_r(printed):
    report = json.loads(printed("--json", "--points", "1,5 2,5 3,5"))
    assert (report["r"], report["r_squared"]) == (None, None)
    assert "undefined" in printed("--points", "1,5 2,5 3,5")


def test_text_marks_what_is_exact_and_what_is_rounded(printed):
    lines = printed("--points", "0,6 1,0 2,0").splitlines()
    assert lines[0] == "y = −3x + 5"
    assert lines[3:] == ["a  = −3", "b  = 5", "d² = 6", "r  ≈ −0.8660254038", "r² = 3/4 = 0.75"]
    assert "r  = 0.5" in printed("--points", "1,1 2,3 3,2")


def test_text_has_no_giant_fraction_and_no_rounded_number_passed_off_as_exact(printed):
    lines = printed("--points", "1,0.1 2,0.2 3,0.30000000000000004").splitlines()
    assert lines[0].startswith("y ≈ 0.1000x")
    assert [line for line in lines[3:] if "=" in line or "/" in line] == []
    assert "r  ≈ 1" in lines


def test_degree_zero_is_the_mean(printed):
    assert "c0 = 7/3" in printed("--degree", "0", "--points", "1,1 2,2 3,4")


def test_too_high_a_degree_is_bad_input(capsys):
    assert main(["fit", "--degree", "3", "--points", "1,1 2,3 3,2"]) == 2
    assert "--degree" in capsys.readouterr().err


def test_prints_exact_coefficients_of_thousands_of_digits(printed):
    points = " ".join(f"{str(7 ** (60 + i))[:40]}e-{3 * i + 20},{i % 5}" for i in range(14))
    options = ("--degree", "10", "--points", points)
    report = json.loads(printed("--json", *options))
    assert max(len(exact.partition("/")[0]) for exact in report["exact"]) > 4300
    assert "c10" in printed(*options)


def test_never_prints_infinity(capsys, printed):
    points = " ".join(f"{i}e-50,{i**10}" for i in range(1, 13))
    assert main(["fit", "--json", "--degree", "10", "--points", points]) == 2
    assert "Rescale x" in capsys.readouterr().err
    assert "1×10⁵⁰⁰" in printed("--degree", "10", "--points", points)
