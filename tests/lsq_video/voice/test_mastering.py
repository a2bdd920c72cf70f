import numpy as np
import pyloudnorm
import pytest

from lsq_video.voice.mastering import master

RATE = 48_000


def tone(seconds, level, rate=22_050):
    return level * np.sin(2 * np.pi * 440 * np.arange(round(seconds * rate)) / rate)


@pytest.mark.parametrize("level", [0.001, 3.0])
def test_any_level_is_brought_to_the_same_loudness(level):
    sound = master(tone(2, level), 22_050, RATE) / 2**15
    assert pyloudnorm.Meter(RATE).integrated_loudness(sound) == pytest.approx(-16, abs=0.1)


def test_a_spike_is_limited_without_quietening_the_rest():
    raw = tone(2, 0.1)
    raw[20_000:20_003] = 1.5
    sound = master(raw, 22_050, RATE) / 2**15
    assert 20 * np.log10(np.abs(sound).max()) < -1.5
    assert pyloudnorm.Meter(RATE).integrated_loudness(sound) == pytest.approx(-16, abs=0.2)


def test_silence_is_trimmed_and_the_ends_do_not_click():
    sound = master(np.pad(tone(1, 0.3), 22_050), 22_050, RATE)
    assert 1 <= len(sound) / RATE < 1.1
    assert sound[0] == sound[-1] == 0


def test_a_word_shorter_than_the_meters_block_is_levelled_too():
    short, long = (master(tone(seconds, 0.01), 22_050, RATE).max() for seconds in (0.2, 2))
    assert short == pytest.approx(long, rel=0.2)
