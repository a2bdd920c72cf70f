"""A chapter's stills on one page, two to a row, each under its label."""

from __future__ import annotations

from PIL import Image, ImageDraw, ImageFont

from scenes.kit.drawing.theme import Theme

COLUMNS = 2
WIDTH, HEIGHT = 960, 540  # of one picture
LABEL_HEIGHT = 40


class ContactSheet:
    def __init__(self, pictures: int, theme: Theme) -> None:
        rows = -(-pictures // COLUMNS)
        self.image = Image.new("RGB", (COLUMNS * WIDTH, rows * (LABEL_HEIGHT + HEIGHT)), theme.background)
        self._theme = theme
        self._font = ImageFont.load_default(24)
        self._placed = 0

    def add(self, picture: Image.Image, label: str, faults: int) -> None:
        row, column = divmod(self._placed, COLUMNS)
        self._placed += 1
        left, top = column * WIDTH, row * (LABEL_HEIGHT + HEIGHT)
        self.image.paste(picture.reduce(picture.width // WIDTH), (left, top + LABEL_HEIGHT))

        if faults:
            label += f"   ({faults} {'fault' if faults == 1 else 'faults'})"
        draw = ImageDraw.Draw(self.image)
        bar = self._theme.residual if faults else self._theme.muted
        draw.rectangle((left, top, left + WIDTH - 1, top + LABEL_HEIGHT - 1), fill=bar)
        draw.rectangle((left, top, left + WIDTH - 1, top + LABEL_HEIGHT + HEIGHT - 1), outline=bar)
        draw.text((left + 12, top + LABEL_HEIGHT // 2), label, self._theme.background, self._font, "lm")
