import subprocess
import sys
from importlib import metadata

import numpy as np
import pyloudnorm
import pytest

from lsq_video.voice import SAMPLE_RATE, VoiceUnavailable, open_voice

SENTENCES = {"en": ("The slope is minus two.", "Then this."), "ja": ("傾きはマイナス2です。", "次です。")}


@pytest.fixture(scope="module", params=SENTENCES)
def narrator(request):
    return open_voice(request.param), *SENTENCES[request.param]


def test_speech_is_level_and_does_not_clip(narrator):
    voice, sentence, _ = narrator
    speech = voice.speak(sentence)
    assert speech.dtype == np.int16
    assert 1 < len(speech) / SAMPLE_RATE < 3
    assert pyloudnorm.Meter(SAMPLE_RATE).integrated_loudness(speech / 2**15) == pytest.approx(-16, abs=0.5)
    assert 20 * np.log10(np.abs(speech / 2**15).max()) < -1.5


def test_a_sentence_does_not_depend_on_those_before_it(narrator):
    voice, sentence, other = narrator
    first = voice.speak(sentence)
    voice.speak(other)
    assert np.array_equal(voice.speak(sentence), first)


def test_punctuation_alone_is_silent(narrator):
    assert len(narrator[0].speak("...")) == 0


def test_the_japanese_voice_carries_its_credit_and_version():
    voice = open_voice("ja")
    assert "Mei" in voice.credit and "CC BY 3.0" in voice.credit
    assert metadata.version("pyopenjtalk-plus") in voice.key


@pytest.mark.parametrize("language", SENTENCES)
def test_a_missing_extra_is_named(language, monkeypatch):
    def absent(package):
        raise metadata.PackageNotFoundError(package)

    monkeypatch.setattr(metadata, "version", absent)
    with pytest.raises(VoiceUnavailable, match=rf"pip install '\.\[voice-{language}\]'"):
        open_voice(language)


def test_opening_a_voice_loads_no_engine():
    probe = (
        "import sys; from lsq_video.voice import open_voice; open_voice('en'); open_voice('ja');"
        "print({'onnxruntime', 'pyopenjtalk', 'scipy', 'manim'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set()"
