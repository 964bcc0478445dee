"""Writes Ogg Vorbis files."""

import io
import zlib
from pathlib import Path

import soundfile  # type: ignore[import-untyped]

from .dsp import RATE, Signal

_MIRRORED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def with_fixed_serial(ogg: bytes) -> bytes:
    """The encoder numbers a stream at random. Number it 0, so that the same sound gives the same file."""
    pages, start = [], 0
    while start < len(ogg):
        body = start + 27 + ogg[start + 26]
        page = bytearray(ogg[start : body + sum(ogg[start + 27 : body])])
        page[14:18] = page[22:26] = bytes(4)
        # Ogg's checksum is zlib's with the bits mirrored and without the inversions.
        checksum = zlib.crc32(page.translate(_MIRRORED_BITS), 0xFFFFFFFF) ^ 0xFFFFFFFF
        page[22:26] = checksum.to_bytes(4, "big").translate(_MIRRORED_BITS)
        pages.append(page)
        start += len(page)
    return b"".join(pages)


def save(path: Path, sound: Signal, compression: float) -> None:
    encoded = io.BytesIO()
    with soundfile.SoundFile(encoded, "w", RATE, sound.ndim, format="OGG", compression_level=compression) as file:
        for start in range(0, sound.shape[-1], RATE):  # one long write overflows the encoder's stack
            file.write(sound.T[start : start + RATE])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(with_fixed_serial(encoded.getvalue()))
