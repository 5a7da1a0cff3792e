"""Letters many rows tall, drawn in half blocks."""

from functools import lru_cache

import fontpkg
from PIL import Image, ImageDraw, ImageFont

_TYPEFACE = "Atkinson Hyperlegible"
_CAPITAL_SHARE = 0.68
_BLOCKS = " ▀▄█"


@lru_cache(maxsize=256)
def big(text: str, rows: int) -> tuple[str, ...]:
    """The text with capitals `rows` tall. Accents and tails add rows of their own."""
    font = ImageFont.truetype(fontpkg.path(_TYPEFACE, 700), round(2 * rows / _CAPITAL_SHARE))
    left, top, right, bottom = map(int, font.getbbox(text, mode="1"))
    height = bottom - top + (bottom - top) % 2
    image = Image.new("1", (max(right - left, 1), max(height, 2)))
    ImageDraw.Draw(image).text((-left, -top), text, font=font, fill=1)

    def block(column: int, row: int) -> str:
        upper, lower = image.getpixel((column, row)), image.getpixel((column, row + 1))
        return _BLOCKS[bool(upper) + 2 * bool(lower)]

    return tuple(
        "".join(block(column, row) for column in range(image.width))
        for row in range(0, image.height, 2)
    )
