"""What a voice needs of a speech engine."""

from __future__ import annotations

from importlib import metadata
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class VoiceUnavailable(Exception):
    """The film can only be silent. The message says why, and how to get the voice."""


class Engine(Protocol):
    key: str  # whatever changes the sound: the engine, the model and their versions

    def synthesize(self, spoken: str) -> tuple[NDArray[np.float64], int]:
        """Mono samples at any level, and their rate. The same words always give the same samples."""


def installed_versions(packages: tuple[str, ...], extra: str) -> str:
    try:
        return " ".join(f"{package}={metadata.version(package)}" for package in packages)
    except metadata.PackageNotFoundError as error:
        raise VoiceUnavailable(
            f"the voice needs {error.name}, which is not installed. "
            f"In the project's folder, run `make setup` or `pip install '.[{extra}]'`"
        ) from error
