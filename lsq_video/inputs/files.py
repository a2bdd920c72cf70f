"""From a path to bytes, and from bytes to text."""

from __future__ import annotations

from pathlib import Path

from lsq_video.errors import InputError
from lsq_video.inputs.limits import MAX_BYTES, TOO_MANY_BYTES

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp932", "cp1252"]


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"{path}: no such file. Check the name and the folder.") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Name a table or a lesson.") from None
    if len(content) > MAX_BYTES:
        raise InputError(f"{path}: {TOO_MANY_BYTES}")
    if not content.strip():
        raise InputError(f"{path}: the file is empty. Save the data in it first.")
    return content


def decode(content: bytes, path: Path, encoding: str | None = None) -> str:
    """The text, with no byte-order mark and with \\n at each line's end."""
    if encoding:
        try:
            text = content.decode(encoding)
        except UnicodeError:
            raise InputError(f"{path}: the file is not in {encoding}. Give another --encoding.") from None
    else:
        from charset_normalizer import from_bytes

        # The default threshold takes a short table, which is mostly punctuation, for noise.
        match = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1.0).best()
        text = "\0" if match is None else str(match)
    if "\0" in text:
        raise InputError(
            f"{path}: the file is not text in a known encoding. Save it as CSV or XLSX, or give --encoding."
        )
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
