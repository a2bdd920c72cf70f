"""Piper, with a model from the Hugging Face hub."""

from __future__ import annotations

import json
import re
from functools import cached_property
from typing import TYPE_CHECKING

from lsq_video.voice.engine import installed_versions
from lsq_video.voice.piper_models import find_model

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from piper import PiperVoice

_PACKAGES = ("piper-tts", "onnxruntime", "pyloudnorm")


class PiperEngine:
    def __init__(self, model: str) -> None:
        versions = installed_versions(_PACKAGES, extra="voice-en")
        installed_versions(("huggingface-hub",), extra="voice-en")
        self._model = find_model(model)
        self.key = f"{model}@{self._model.revision} {versions}"

    def synthesize(self, spoken: str) -> tuple[NDArray[np.float64], int]:
        import numpy as np
        from piper import SynthesisConfig

        # A session seeds its noise once, so with noise a sentence would depend on those before it.
        steady = SynthesisConfig(noise_scale=0.0, noise_w_scale=0.0, normalize_audio=False)
        # Piper takes [[double brackets]] for phonemes, and users' text may hold them.
        chunks = self._voice.synthesize(re.sub(r"\[{2,}", "[", spoken), steady)
        samples = np.concatenate([np.zeros(0), *(chunk.audio_float_array for chunk in chunks)])
        return samples, self._voice.config.sample_rate

    @cached_property
    def _voice(self) -> PiperVoice:
        import onnxruntime
        from piper import PiperConfig, PiperVoice

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        # Optimising the graph triples the time to load it, and the speech comes no faster.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        # A plan made for one length of sentence is of no use for the next, and would hold its memory.
        options.enable_mem_pattern = False
        session = onnxruntime.InferenceSession(self._model.weights, options, providers=["CPUExecutionProvider"])
        settings = json.loads(self._model.settings.read_text(encoding="utf-8"))
        return PiperVoice(session, PiperConfig.from_dict(settings))
