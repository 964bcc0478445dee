"""Decodes Ogg Vorbis files to 16-bit samples."""

from pathlib import Path

# This is the compiled half of miniaudio. Its Python half imports urllib and cannot rewind a stream.
from _miniaudio import ffi, lib  # type: ignore[import-not-found]

SAMPLE_BYTES = 2


class Vorbis:
    """One Ogg Vorbis file, which is decoded as it is read."""

    def __init__(self, file: Path) -> None:
        self._encoded = file.read_bytes()  # the decoder reads from this for as long as it lives
        decoder = lib.stb_vorbis_open_memory(self._encoded, len(self._encoded), ffi.NULL, ffi.NULL)
        if not decoder:
            raise OSError(f"{file} is not Ogg Vorbis")
        self._decoder = ffi.gc(decoder, lib.stb_vorbis_close)
        self._channels: int = lib.stb_vorbis_get_info(decoder).channels

    def read(self, byte_count: int) -> bytes:
        """Return the next samples, with the channels interleaved. At the end of the file there are fewer."""
        samples = ffi.new("short[]", byte_count // SAMPLE_BYTES)
        frames = lib.stb_vorbis_get_samples_short_interleaved(self._decoder, self._channels, samples, len(samples))
        return bytes(ffi.buffer(samples, frames * self._channels * SAMPLE_BYTES))

    def read_all(self) -> bytes:
        return self.read(lib.stb_vorbis_stream_length_in_samples(self._decoder) * self._channels * SAMPLE_BYTES)

    def read_looping(self, byte_count: int) -> bytes:
        """Return the next samples, going on from the end to the start without a gap."""
        samples = self.read(byte_count)
        if len(samples) < byte_count:
            lib.stb_vorbis_seek_start(self._decoder)
            samples += self.read(byte_count - len(samples))
        return samples
