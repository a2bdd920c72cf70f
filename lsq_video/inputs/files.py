"""From a path to bytes, and from bytes to text."""

from __future__ import annotations

import re
from pathlib import Path

from lsq_video.errors import InputError
from lsq_video.inputs.limits import MAX_BYTES, TOO_MANY_BYTES

_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932", "cp1252"]
_LINE_BEYOND_ASCII = re.compile(rb"(?m)^[^\n\x80-\xff]*+[\x80-\xff].*")


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"{path}: no such file. Check the name and the folder.") from None
    except OSError as error:
        remedy = "Name a table or a lesson" if path.is_dir() else "Check its permissions, and close it elsewhere"
        raise InputError(f"{path}: cannot be read ({error.strerror}). {remedy}.") from None
    if len(content) > MAX_BYTES:
        raise InputError(f"{path}: {TOO_MANY_BYTES}")
    if not content.strip():
        raise InputError(f"{path}: the file is empty. Save the data in it first.")
    return content


def decode(content: bytes, path: Path, encoding: str | None = None) -> str:
    """The text, with no byte-order mark and with \\n at each line's end."""
    name = encoding or ("ascii" if content.isascii() and b"\0" not in content else _detected_encoding(content))
    try:
        text = content.decode(name) if name else None
    except UnicodeError:
        raise InputError(f"{path}: the text is not valid {name}. Give its true --encoding.") from None
    if text is None or "\0" in text:
        raise InputError(f"{path}: the file is not text. Save the table as CSV or XLSX, or give --encoding.")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _detected_encoding(content: bytes) -> str | None:
    import chardet

    # Rows of digits would drown the few letters that tell the encodings apart. UTF-16 has no such rows.
    telling = content if b"\0" in content else b"\n".join(_LINE_BEYOND_ASCII.findall(content))
    return chardet.detect(telling, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)["encoding"]
