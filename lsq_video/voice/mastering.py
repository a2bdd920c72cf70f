"""From an engine's raw samples to a sentence that is ready to be placed in the film."""

from __future__ import annotations

import numpy as np
import pyloudnorm
from numpy.typing import NDArray
from scipy.ndimage import minimum_filter1d, uniform_filter1d
from scipy.signal import resample_poly

LOUDNESS = -16.0  # LUFS
# AAC overshoots, so this leaves room under the −1.5 dBFS that the film promises.
CEILING = -2.5  # dBFS

_SILENCE = -45.0  # dB under the loudest part
_MARGIN_SECONDS = 0.03  # keeps soft consonants at either end, and is faded so that nothing clicks
_LIMITER_SECONDS = 0.01
_METER_BLOCK_SECONDS = 0.4

Samples = NDArray[np.float64]


def master(raw: Samples, raw_rate: int, rate: int) -> NDArray[np.int16]:
    if not raw.any():
        return np.zeros(0, dtype=np.int16)
    sound: Samples = resample_poly(_trimmed(raw, raw_rate), rate, raw_rate)
    # Limiting takes away a little loudness, which the second round gives back.
    for _ in range(2):
        sound = _limited(sound * _ratio(LOUDNESS - _loudness(sound, rate)), rate)
    return np.round(sound * np.iinfo(np.int16).max).astype(np.int16)


def _trimmed(sound: Samples, rate: int) -> Samples:
    margin = round(_MARGIN_SECONDS * rate)
    level = uniform_filter1d(np.abs(sound), margin)
    heard = np.flatnonzero(level > level.max() * _ratio(_SILENCE))
    kept = sound[max(0, heard[0] - margin) : heard[-1] + margin]
    from_start = np.arange(len(kept))
    faded: Samples = kept * np.minimum(1.0, np.minimum(from_start, from_start[::-1]) / margin)
    return faded


def _loudness(sound: Samples, rate: int) -> float:
    # The meter needs more than one block, so a single short word is measured as if repeated.
    measured = np.resize(sound, max(len(sound), round(2 * _METER_BLOCK_SECONDS * rate)))
    return float(pyloudnorm.Meter(rate).integrated_loudness(measured))


def _limited(sound: Samples, rate: int) -> Samples:
    """Turn the gain down smoothly around each peak, which unlike clipping adds no buzz."""
    ceiling = _ratio(CEILING)
    needed = ceiling / np.maximum(np.abs(sound), ceiling)
    width = round(_LIMITER_SECONDS * rate) | 1
    # Every value in the mean is a minimum over a window that holds the peak, so none is too high.
    limited: Samples = sound * uniform_filter1d(minimum_filter1d(needed, width), width)
    return limited


def _ratio(decibels: float) -> float:
    return float(10 ** (decibels / 20))
