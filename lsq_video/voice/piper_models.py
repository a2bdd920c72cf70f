"""Piper's models: from the Hugging Face cache, or else by the only download that the program makes."""

from __future__ import annotations

import multiprocessing
import re
from http import HTTPStatus
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import NamedTuple
from urllib.request import getproxies

from lsq_video.voice.engine import VoiceUnavailable

REPOSITORY = "rhasspy/piper-voices"
REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
PATIENCE_SECONDS = 8

_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<speaker>\w+)-(?P<quality>\w+)")


class Model(NamedTuple):
    settings: Path
    weights: Path
    revision: str


def find_model(name: str) -> Model:
    from huggingface_hub.constants import HF_HUB_CACHE

    if not (parts := _NAME.fullmatch(name)):
        raise VoiceUnavailable(f"{name!r} is not a Piper voice. Set voice_model to a name like 'en_US-john-medium'")
    stem = parts.expand(r"\g<language>/\g<locale>/\g<speaker>/\g<quality>/\g<0>")
    files = f"{stem}.onnx.json", f"{stem}.onnx"
    try:
        # First, so that a folder which cannot be entered is not taken for an empty one.
        Path(HF_HUB_CACHE, f"models--{REPOSITORY.replace('/', '--')}").mkdir(parents=True, exist_ok=True)
        # Earlier releases downloaded from main, and so does the hub's own command.
        settings, weights = _cached(files, REVISION) or _cached(files, "main") or _downloaded(name, files)
        for path in (settings, weights):
            path.open("rb").close()
    except OSError as error:
        raise VoiceUnavailable(
            f"the folder for voices, {HF_HUB_CACHE}, cannot be used ({error.strerror or error}). "
            "Set HF_HUB_CACHE to a folder that you can read and write, with room for the voice"
        ) from error
    return Model(settings, weights, revision=weights.parents[stem.count("/")].name)


def _cached(files: tuple[str, ...], revision: str) -> list[Path]:
    """All of them or none."""
    from huggingface_hub import try_to_load_from_cache

    answers = (try_to_load_from_cache(REPOSITORY, file, revision=revision) for file in files)
    paths = [Path(answer) for answer in answers if isinstance(answer, str)]
    return paths if len(paths) == len(files) else []


def _downloaded(name: str, files: tuple[str, ...]) -> list[Path]:
    from huggingface_hub import hf_hub_download

    _require_an_answer(name, files[-1])
    try:
        return [Path(hf_hub_download(REPOSITORY, file, revision=REVISION, token=False)) for file in files]
    except Exception as error:  # the hub's client passes on the errors of its HTTP library
        if isinstance(error, OSError) and error.errno:  # only the disk's errors come with a number
            raise
        raise _not_downloaded(name, _cause(error)) from error


def _require_an_answer(name: str, file: str) -> None:
    """The hub's client retries for minutes before it gives up, so it starts only once the server has answered."""
    try:
        # A socket's timeout would not cover the look-up of the name, and would begin anew for each address.
        with ThreadPool(1) as thread:
            status = thread.apply_async(_status_of, [file]).get(PATIENCE_SECONDS)
    except multiprocessing.TimeoutError as error:
        raise _not_downloaded(name, f"no answer in {PATIENCE_SECONDS} s") from error
    except Exception as error:
        raise _not_downloaded(name, _cause(error)) from error
    if status == HTTPStatus.NOT_FOUND:
        raise VoiceUnavailable(f"{REPOSITORY} has no voice {name} at revision {REVISION[:7]}. Check voice_model")
    if status != HTTPStatus.OK:
        raise _not_downloaded(name, f"the answer was HTTP {status}")


def _status_of(file: str) -> int:
    """Follows redirects, since a firewall may pass the hub and block the server that holds its large files."""
    from huggingface_hub import get_session, hf_hub_url

    url = hf_hub_url(REPOSITORY, file, revision=REVISION)
    with get_session().stream("GET", url, follow_redirects=True, timeout=2 * PATIENCE_SECONDS) as response:
        return response.status_code


def _cause(error: Exception) -> str:
    return str(error).partition("\n")[0].rstrip(".") or type(error).__name__


def _not_downloaded(name: str, cause: str) -> VoiceUnavailable:
    from huggingface_hub.constants import ENDPOINT

    route = "the network and your proxy settings" if getproxies().keys() - {"no"} else "the network"
    return VoiceUnavailable(
        f"the voice {name} could not be downloaded from {ENDPOINT} ({cause}). "
        f"Check {route}, and render again. The voice is downloaded only once"
    )
