"""Open JTalk, whose dictionary and voice come inside pyopenjtalk-plus."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lsq_video.voice.engine import VoiceUnavailable, installed_versions

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_BUNDLED_VOICE = "mei_normal"
_RATE = 48_000
_FULL_SCALE = 2**15


def disambiguated(spoken: str) -> str:
    """The dictionary takes アール after 数 for the unit of area, which splits 係数 in 係数アール."""
    return spoken.replace("数アール", "数 アール")


class OpenJTalkEngine:
    def __init__(self, model: str) -> None:
        if model != _BUNDLED_VOICE:
            raise VoiceUnavailable(f"Open JTalk has no voice {model!r}. Set voice_model to {_BUNDLED_VOICE!r}")
        self.key = f"{model} {installed_versions(('pyopenjtalk-plus', 'pyloudnorm'), extra='voice-ja')}"

    def synthesize(self, spoken: str) -> tuple[NDArray[np.float64], int]:
        import numpy as np
        import pyopenjtalk

        labels = pyopenjtalk.extract_fullcontext(disambiguated(spoken))
        if not labels:  # nothing but punctuation, on which the synthesizer crashes
            return np.zeros(0), _RATE
        samples, rate = pyopenjtalk.synthesize(labels)
        return samples / _FULL_SCALE, rate
