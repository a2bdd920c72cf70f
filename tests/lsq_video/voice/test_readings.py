"""What the engines make of the spoken text, before any sound."""

from fractions import Fraction

import pyopenjtalk
import pytest
from piper.phonemize_espeak import EspeakPhonemizer

from lsq_math.figures import figure, rounded
from lsq_video.voice.open_jtalk_engine import disambiguated
from scenes.script.words import Script


def kana(template, **values):
    spoken = disambiguated(Script("ja").sentence(template, **values).spoken)
    return "".join(word["pron"] for word in pyopenjtalk.run_frontend(spoken)).replace("’", "")


def phonemes(template, **values):
    (sentence,) = EspeakPhonemizer().phonemize("en", Script("en").sentence(template, **values).spoken)
    return "".join(sentence).replace("ˈ", "").replace("ˌ", "")


@pytest.mark.parametrize(
    ("value", "reading"),
    [
        (figure(Fraction(-92, 181)), "マイナスヒャクハチジューイチブンノキュージューニ"),
        (figure(Fraction(1, 3)), "サンブンノイチ"),
        (figure(Fraction(7, 30)), "サンジューブンノナナ"),
        (rounded(-0.508287), "ヤクマイナスゼロテン、ゴ、ゼロ、ハチ、サン"),
        (rounded(1.5e-9), "イッテン、ゴカケルジューノマイナスキュージョー"),
        (1_700_000_000, "ジューナナオク"),
    ],
)
def test_open_jtalk_reads_numbers(value, reading):
    assert kana("傾きは{a}です", a=value) == f"カタムキワ{reading}デス"


@pytest.mark.parametrize(
    ("template", "reading"),
    [
        ("`d²`は", "ディーノニジョーワ"),
        ("相関係数`r`は", "ソーカンケースーアールワ"),  # not 係 and 数アール, "several ares"
        ("点`P̃`と角`θ`", "テンピーチルダトカクシータ"),
        ("`Aᵀ`と`ȳ`", "エーノテンチトワイバー"),
        ("球が接平面に", "キューガセツヘーメンニ"),
    ],
)
def test_open_jtalk_reads_symbols_and_terms(template, reading):
    assert kana(template) == reading


def test_piper_reads_the_letter_a_and_keeps_the_pause_after_it():
    assert phonemes("`a` line, `a`, `d²`") == "eɪ laɪn, eɪ, diː skweəd"


def test_piper_reads_signs_and_fractions():
    assert phonemes("{b}", b=figure(Fraction(-2, 3))) == "maɪnəs tuː əʊvə θɹiː"
