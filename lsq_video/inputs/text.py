"""Users' text, made fit to compare or to show in a message."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import islice

# Not NFKC, which would turn 10² into 102.
_PLAIN = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "−‐‑‒–—―"), ord("-")),
    **dict.fromkeys(map(ord, "\u3000\u00a0\u2007\u2009\u202f"), ord(" ")),
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f"), None),
    ord("’"): ord("'"),
}
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff]+")
_MOST_LISTED = 12


def plain(text: str) -> str:
    """Full-width characters, minus signs and special spaces as their ASCII twins."""
    return (text if text.isascii() else text.translate(_PLAIN)).strip()


def one_line(text: str) -> str:
    return _CONTROLS.sub(" ", text).strip()


def quoted(text: str, longest: int = 40) -> str:
    shown = one_line(text[: longest + 1])
    return f'"{shown[:longest]}…"' if len(text) > longest else f'"{shown}"'


def listed(items: Iterable[str]) -> str:
    first = list(islice(items, _MOST_LISTED + 1))
    return ", ".join(first[:_MOST_LISTED]) + (", …" if len(first) > _MOST_LISTED else "")


def suggestion(wrong: str, right: Iterable[str], otherwise: str = "") -> str:
    """A sentence that offers the nearest right name, or else says `otherwise` or lists them."""
    from difflib import get_close_matches

    names = list(right)
    nearest = get_close_matches(wrong.casefold()[:100], names, n=1)
    return f"Did you mean {quoted(nearest[0])}?" if nearest else otherwise or f"Choose from: {listed(names)}."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
