"""The narrator of a language."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from lsq_video.voice.engine import Engine, VoiceUnavailable
from lsq_video.voice.open_jtalk_engine import OpenJTalkEngine
from lsq_video.voice.piper_engine import PiperEngine
from scenes.script.words import Script

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

SAMPLE_RATE = 48_000

_ENGINES: dict[str, Callable[[str], Engine]] = {"piper": PiperEngine, "openjtalk": OpenJTalkEngine}


class Voice:
    def __init__(self, engine: Engine, credit: str) -> None:
        self._engine = engine
        self.key = engine.key
        self.credit = credit

    def speak(self, spoken: str) -> NDArray[np.int16]:
        """Mono at `SAMPLE_RATE`, trimmed and levelled. Empty when there is nothing to pronounce."""
        from lsq_video.voice.mastering import master  # SciPy is slow to import

        return master(*self._engine.synthesize(spoken), SAMPLE_RATE)


def open_voice(language: str) -> Voice:
    """Make sure that the voice can be had, downloading its model if need be, but load nothing yet."""
    settings = Script(language).language
    if settings.voice_engine not in _ENGINES:
        raise VoiceUnavailable(
            f"{settings.name} has no voice. Set voice_engine in {language}.toml to {' or '.join(_ENGINES)}"
        )
    return Voice(_ENGINES[settings.voice_engine](settings.voice_model), settings.voice_credit)
