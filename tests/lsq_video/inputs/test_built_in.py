"""scenes/data.py as users edit it."""

import sys

import pytest

import scenes
import scenes.kit.lesson

OTHERS = "HEATER = CURVE = [(0, 1), (1, 0), (2, 4), (3, 9)]\n"


@pytest.fixture
def edit(tmp_path, monkeypatch):
    def write(source):
        (tmp_path / "data.py").write_text(source)
        monkeypatch.setattr(scenes, "__path__", [str(tmp_path), *scenes.__path__])
        monkeypatch.setattr(scenes, "data", scenes.data)  # so that the real one comes back
        monkeypatch.delitem(sys.modules, "scenes.data")

    return write


def test_the_fit_follows_the_file(fit, edit):
    edit(OTHERS + "POINTS = [(0, 1), (0.1, 1.2), (2, 5)]")
    assert fit().line == (3, "2", "1")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (OTHERS + "POINTS = [(0, 1), (1, 3), (2, 5)", "line 2"),
        (OTHERS + "POINTS = [(0, 1), (1, three), (2, 5)]", "line 2: name 'three'"),
        (OTHERS + "POINTS = [(0, 1), (1, 3, 5), (2, 5)]", "POINTS: point 2"),
        (OTHERS + "POINTS = [(0, 1), (1, 3)]", "POINTS: at least three"),
        (OTHERS + "POINTS = [(0, 1), (0, 3), (0, 5)]", "POINTS: all x are equal"),
        (OTHERS + "POINTS = 3", "POINTS: must be a list"),
        (OTHERS, "POINTS is missing"),
        (OTHERS + "POINTS = CURVE\nHEATER = [(0, 1), (1, None), (2, 5)]", "HEATER: in point 2"),
    ],
)
def test_a_mistake_is_bad_input(fit, edit, source, cause):
    edit(source)
    message = fit().refusal
    assert "scenes/data.py" in message
    assert cause in message


def test_a_missing_comma_gets_advice_in_python(fit, edit):
    edit(OTHERS + "POINTS = [(-7 -8), (4, 3), (8, 9)]")
    assert "(1.5, 2), with a comma" in fit().refusal
