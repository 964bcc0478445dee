"""This module writes Ogg Vorbis files, in such a way that the same sound always gives the same bytes."""

import io
import zlib
from pathlib import Path

import soundfile  # type: ignore[import-untyped]

from .dsp import Signal

# Each page of an Ogg file has a header, whose last byte counts its segments. The lengths of those follow it.
_HEADER_BYTES = 27
_SERIAL_NUMBER = slice(14, 18)
_CHECKSUM = slice(22, 26)
_MIRRORED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def with_fixed_serial(ogg: bytes) -> bytes:
    """Return an Ogg file with its serial number set to 0, and its checksums corrected.

    The encoder chooses that number at random, which would make every file differ each time that it was made.
    """
    pages = []
    start = 0
    while start < len(ogg):
        header_end = start + _HEADER_BYTES
        body_start = header_end + ogg[header_end - 1]
        body_length = sum(ogg[header_end:body_start])
        page = bytearray(ogg[start : body_start + body_length])
        page[_SERIAL_NUMBER] = bytes(4)
        page[_CHECKSUM] = bytes(4)
        # Ogg's checksum is zlib's with the bits mirrored and without the inversions.
        checksum = zlib.crc32(page.translate(_MIRRORED_BITS), 0xFFFFFFFF) ^ 0xFFFFFFFF
        page[_CHECKSUM] = checksum.to_bytes(4, "big").translate(_MIRRORED_BITS)
        pages.append(page)
        start += len(page)
    return b"".join(pages)


def save(path: Path, sound: Signal, rate: int, compression: float) -> None:
    """Write a sound, which may have a row for each channel. `compression` runs from 0, for the best quality, to 1."""
    encoded = io.BytesIO()
    channels = 1 if sound.ndim == 1 else len(sound)
    with soundfile.SoundFile(encoded, "w", rate, channels, format="OGG", compression_level=compression) as file:
        for start in range(0, sound.shape[-1], rate):  # One long write would overflow the encoder's stack.
            file.write(sound.T[start : start + rate])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(with_fixed_serial(encoded.getvalue()))
