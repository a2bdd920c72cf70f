"""What the letters of far-off data mean, said on screen where no rewording can remove it."""

from __future__ import annotations

from lsq_math.figures import in_full
from scenes.kit import Chapter, Element, Story, is_long, maths, number, prose


def height_note(chapter: Chapter, story: Story) -> list[Element]:
    """Of h and x′. Where x is near zero, b and x take their places, and there is no note."""
    if not story.x0:
        return []
    in_words = prose(chapter.script.label("near_height", **story.facts))
    x0 = "xx_0" if is_long(story.x0) else number(in_full(story.x0))
    in_symbols, shifted = maths(f"height = func({x0})"), maths(f"xx' = {story.from_x0('xx', bracket=False)}")
    return chapter.note([f"{height}#h(0.1em);,#h(0.7em);{shifted}" for height in (in_words, in_symbols)])


def x_direction(chapter: Chapter, story: Story) -> str:
    """The name of the direction `story.space.x`."""
    return chapter.words("along_shifted_x" if story.x0 else "along_x")
