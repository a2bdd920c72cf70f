import pytest


@pytest.mark.parametrize(
    "typed",
    [
        "-1,-1 1,3 2,5",
        "-1,-1;1,3;2,5",
        "-1,-1, 1,3, 2,5",
        " -1, -1\r\n1 , 3\t2,5 ",
        "(-1, -1), (1, 3), (2, 5)",
        "[[-1,-1],[1,3],[2,5]]",
        "\ufeff−１，−１\u3000１、３\u3000２，５",
        "-.5,0 1e0,+3 2.,5",
    ],
)
def test_reads_pairs_as_people_type_them(fit, typed):
    assert fit("--points", typed).line == (3, "2", "1")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1,1 2 3,2", "point 2"),
        ("1,1 2,5,3 3,2", "point 2"),
        ("1,1 2,x 3,2", '"x" is not a number'),
        ("1,1 2,inf 3,2", "finite"),
        ("1,1 2,1e999999999 3,2", "1e50"),
        ("1,5;2,5 3,5;4,5 5,5;7,5", "decimal points"),
        ("(1,5; 2,5) (3,5; 4,5) (5,5; 7,5)", "decimal points"),
        ("1,1 2,3", "three points"),
        ("", "three points"),
        ("2,1 2,5 2,9", "all x are equal"),
    ],
)
def test_refuses_with_the_cause(fit, typed, cause):
    message = fit("--points", typed).refusal
    assert "--points" in message
    assert cause in message
