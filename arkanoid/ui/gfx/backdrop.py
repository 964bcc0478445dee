"""This module loads a backdrop: a picture as large as the window, which takes longer to decode than a frame lasts."""

from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor

from arcade import ArcadeContext
from PIL import Image

from arkanoid.ui.gfx.atlas import PICTURES, PixelSize
from arkanoid.ui.gfx.sheet import Tile, new_texture

DECODE_FRAMES = 3  # that pass before the decoding thread is waited for

_DECODER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="backdrop")


def load_backdrop(ctx: ArcadeContext, name: str, least_size: PixelSize) -> Generator[None, None, Tile]:
    """Decode a backdrop in another thread, yield for a few frames meanwhile, and then return it."""
    decoding = _DECODER.submit(_decode, name, least_size)
    for _ in range(DECODE_FRAMES):
        yield
    size, pixels = decoding.result()
    return Tile(new_texture(ctx, size, pixels), *size)


def _decode(name: str, least_size: PixelSize) -> tuple[PixelSize, bytes]:
    """Return a JPEG's size and pixels. It is decoded at a half or a quarter of its size if that is large enough."""
    with Image.open(PICTURES / f"{name}.jpg", formats=["JPEG"]) as image:
        image.draft("RGB", least_size)
        return image.size, image.tobytes("raw", "RGBX")
