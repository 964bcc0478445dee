"""Decodes Ogg Vorbis files to 16-bit samples."""

from pathlib import Path

# This is the compiled half of miniaudio. Its Python half imports urllib and cannot rewind a stream.
from _miniaudio import ffi, lib  # type: ignore[import-not-found]


class Vorbis:
    """One Ogg Vorbis file, which is decoded as it is read. A frame is one sample for each channel."""

    def __init__(self, file: Path) -> None:
        self._encoded = file.read_bytes()  # the decoder reads from this for as long as it lives
        decoder = lib.stb_vorbis_open_memory(self._encoded, len(self._encoded), ffi.NULL, ffi.NULL)
        if not decoder:
            raise OSError(f"{file} is not Ogg Vorbis")
        self._decoder = ffi.gc(decoder, lib.stb_vorbis_close)
        self._next_frame = 0
        self.channels: int = lib.stb_vorbis_get_info(decoder).channels
        self.frames: int = lib.stb_vorbis_stream_length_in_samples(decoder)

    def read_channels(self) -> list[bytes]:
        """Return the whole of each channel."""
        samples = memoryview(self._read(0, self.frames)).cast("h")
        return [samples[channel :: self.channels].tobytes() for channel in range(self.channels)]

    def read_looping(self, start: int, frames: int) -> bytes:
        """Return so many frames from `start` on, as if the file were repeated for ever."""
        samples = b""
        while frames:
            start %= self.frames
            count = min(frames, self.frames - start)
            samples += self._read(start, count)
            start += count
            frames -= count
        return samples

    def _read(self, start: int, frames: int) -> bytes:
        """Return frames that lie within the file, with the channels interleaved."""
        if start != self._next_frame:
            lib.stb_vorbis_seek(self._decoder, start)
        samples = ffi.new("short[]", frames * self.channels)
        lib.stb_vorbis_get_samples_short_interleaved(self._decoder, self.channels, samples, len(samples))
        self._next_frame = start + frames
        return bytes(ffi.buffer(samples))
