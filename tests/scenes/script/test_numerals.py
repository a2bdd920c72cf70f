from fractions import Fraction

import pytest

from lsq_math.figures import figure, rounded
from scenes.script.words import Script


@pytest.mark.parametrize(
    ("value", "written", "english", "japanese"),
    [
        (0, "0", "0", "0"),
        (-7, "−7", "minus 7", "マイナス7"),
        (figure(Fraction(200, 181)), "200/181", "200 over 181", "181分の200"),
        (figure(Fraction(-92, 181)), "−92/181", "minus 92 over 181", "マイナス181分の92"),
        (rounded(-0.05), "−0.05", "minus 0, point 0 5", "マイナス0点、0、5"),
        (rounded(2e12), "2×10¹²", "2 times ten to the power 12", "2かける10の12乗"),
        (
            rounded(-1.5e-50),
            "−1.5×10⁻⁵⁰",
            "minus 1, point 5 times ten to the power minus 50",
            "マイナス1点、5かける10のマイナス50乗",
        ),
        (10**16, "1" + "0" * 16, "1" + " 0" * 16, "1" + "、0" * 16),
    ],
)
def test_exact_numbers(value, written, english, japanese):
    for language, spoken in {"en": english, "ja": japanese}.items():
        sentence = Script(language).sentence("{value}", value=value)
        assert (sentence.text, sentence.spoken) == (written, spoken)


def test_a_rounded_number_says_so():
    english, japanese = (Script(code).sentence("{a}", a=rounded(-200 / 181)) for code in ("en", "ja"))
    assert (english.text, english.spoken) == ("about −1.105", "about minus 1, point 1 0 5")
    assert (japanese.text, japanese.spoken) == ("約−1.105", "約マイナス1点、1、0、5")


@pytest.mark.parametrize(
    ("typed", "spoken"),
    [
        ("傾きは-0.5", "傾きはマイナス0.5"),
        ("−3/4です", "マイナス4分の3です"),
        ("2020/1/2", "2020/1/2"),
        ("1990-2000", "1990-2000"),
        ("COVID-19", "COVID-19"),
    ],
)
def test_numbers_that_a_user_typed_keep_their_signs(typed, spoken):
    sentence = Script("ja").sentence(typed)
    assert (sentence.text, sentence.spoken) == (typed, spoken)
