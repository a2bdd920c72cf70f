"""The one place that calls Typst."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import typst


def quoted(text: str) -> str:
    """A Typst string literal, in which nothing is markup."""
    escaped = (c if c.isprintable() and c not in '"\\' else f"\\u{{{ord(c):x}}}" for c in text)
    return f'"{"".join(escaped)}"'


def compile_svg(source: str) -> bytes:
    svg = _compiler().compile(input=source.encode(), format="svg")
    assert isinstance(svg, bytes)
    return svg


def compile_pdf(source: str, root: Path) -> bytes:
    pdf = typst.Compiler(root=root, font_paths=_fonts()).compile(input=source.encode(), format="pdf")
    assert isinstance(pdf, bytes)
    return pdf


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts()


@cache
def _compiler() -> typst.Compiler:
    return typst.Compiler(font_paths=_fonts())
