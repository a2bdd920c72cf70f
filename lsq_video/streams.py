"""Standard streams that may be closed or full, and still never stop the work."""

from __future__ import annotations

import errno
import io
import os
import sys
from typing import Any, TextIO


class FailproofStream:
    """Remembers its first failure, and discards all that follows."""

    def __init__(self, stream: TextIO | None) -> None:
        self.failure: OSError | None = None
        self._closed = stream is None
        self._stream = stream or io.StringIO()

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError as error:
            self.failure = error
            # What is left in the buffer would fail again when Python exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
        if self._closed:
            self.failure = OSError(errno.EBADF, "it is closed")
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def make_failproof() -> FailproofStream:
    """Returns standard output, whose failure matters. Losing the progress and the notes does not."""
    # A closed stream's number would go to the next file opened, and libraries would print into that file.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal can show ² or 温度
    output = FailproofStream(sys.stdout)
    sys.stdout, sys.stderr = output, FailproofStream(sys.stderr)
    return output
