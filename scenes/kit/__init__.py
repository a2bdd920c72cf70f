"""All that a chapter needs, in one import: `from scenes.kit import Chapter, grow, layout`.

The names load on first use, since `fit` and a cached render use parts of this package and must not load Manim.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from scenes.kit.names import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        if name.startswith("_") and name != "__all__":
            raise AttributeError(name)
        return getattr(import_module("scenes.kit.names"), name)
