"""A picture as large as the window, which takes longer to decode than a frame lasts."""

from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor

from arcade import ArcadeContext
from PIL import Image

from arkanoid.ui.gfx.atlas import PICTURES
from arkanoid.ui.gfx.sheet import Tile, new_texture

DECODE_FRAMES = 3  # that the other thread is given before it is waited for

_DECODER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="backdrop")


def load_backdrop(ctx: ArcadeContext, name: str, wanted: tuple[int, int]) -> Generator[None, None, Tile]:
    decoding = _DECODER.submit(_decode, name, wanted)
    yield from [None] * DECODE_FRAMES
    size, pixels = decoding.result()
    return Tile(new_texture(ctx, size, pixels), *size)


def _decode(name: str, wanted: tuple[int, int]) -> tuple[tuple[int, int], bytes]:
    with Image.open(PICTURES / f"{name}.jpg", formats=["JPEG"]) as image:
        image.draft("RGB", wanted)  # JPEG can decode straight to a half or a quarter of its size
        return image.size, image.tobytes("raw", "RGBX")
