"""Offline narration. The engines are optional extras, and are imported only when they first speak."""

from lsq_video.voice.engine import VoiceUnavailable
from lsq_video.voice.voice import SAMPLE_RATE, Voice, open_voice

__all__ = ["SAMPLE_RATE", "Voice", "VoiceUnavailable", "open_voice"]
