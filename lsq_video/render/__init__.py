"""`lsq-video render`: from a request to a finished output folder. Only its workers import Manim."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lsq_video.inputs.request import Request


def run(request: Request) -> int:
    # Imported late, so that clearing the cache loads no codecs.
    from lsq_video.render.command import render

    render(request)
    return 0
