"""Offline narration. The engines are optional extras, and are imported only when they first speak."""

import os

from lsq_video.voice.engine import VoiceUnavailable
from lsq_video.voice.voice import SAMPLE_RATE, Voice, open_voice

__all__ = ["SAMPLE_RATE", "Voice", "VoiceUnavailable", "open_voice"]

# The libraries read these once, as they are imported, and only this package imports them.
os.environ.update(
    ORT_DISABLE_TELEMETRY="1",  # both engines load onnxruntime
    HF_HUB_DISABLE_TELEMETRY="1",
    HF_HUB_DISABLE_XET="1",  # a second client, with servers, logs and retries of its own
    HF_HUB_DISABLE_SYMLINKS_WARNING="1",  # on Windows, about a saving that one model cannot make
)
