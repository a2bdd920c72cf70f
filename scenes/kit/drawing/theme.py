"""One colour a role, for a dark room and for a lit one. Imports no Manim."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache
from typing import Literal, get_args

from scenes.kit.errors import ChapterError

Role = Literal["ink", "muted", "data", "model", "plane", "residual", "mean", "rule", "card", "background"]


@dataclass(frozen=True)
class Theme:
    background: str
    card: str  # the ground of a panel
    rule: str  # axes and guides
    ink: str
    muted: str
    data: str
    model: str
    plane: str
    residual: str
    mean: str

    def rgba(self, role: Role, opacity: float = 1.0) -> tuple[float, float, float, float]:
        """A colour of Manim's, or "#rrggbb", may stand in for a role."""
        name = str(role)
        return (*_channels(vars(self).get(name, name)), opacity)


@cache
def _channels(code: str) -> tuple[float, float, float]:
    if not re.fullmatch("#[0-9A-Fa-f]{6}", code):
        raise ChapterError(f'{code!r} is no role or colour. Choose from: {", ".join(get_args(Role))}, or "#rrggbb".')
    red, green, blue = bytes.fromhex(code[1:])
    return red / 255, green / 255, blue / 255


THEMES = {
    "dark": Theme(
        background="#0A0E18",
        card="#111827",
        rule="#6B7890",
        ink="#F4F1EA",
        muted="#A3AEC2",
        data="#FFD45C",
        model="#4DABFF",
        plane="#35B89A",
        residual="#FF6450",
        mean="#F0D4FF",
    ),
    "light": Theme(
        background="#F8F6F1",
        card="#FFFFFF",
        rule="#7D8491",
        ink="#181C26",
        muted="#535B6B",
        data="#AA5E00",
        model="#0B66DB",
        plane="#087B78",
        residual="#94082A",
        mean="#4B1A78",
    ),
}


def is_light(colour: str) -> bool:
    return sum(_channels(colour)) > 1.5
