"""Arithmetic on stretches of sound.

Python is too slow to touch every sample, and the game does without numpy. Pillow, which it needs anyway, adds and
multiplies pictures of floats in C. So a stretch of sound is held as a picture that is one row high.
"""

from array import array

from _miniaudio import ffi, lib  # type: ignore[import-not-found]
from PIL import Image, ImageMath

SAMPLE_BYTES = 2
FRAME_BYTES = 2 * SAMPLE_BYTES  # A frame is a sample for the left and one for the right.
FULL_SCALE = 2**15
FAR_SIDE_LOSS = 0.7  # the share of its level that a sound at one side loses on the other

Samples = Image.Image  # Full scale is 1. In stereo, left and right take turns.


def unpack(packed: bytes) -> Samples:
    """Return the samples that these 16-bit numbers stand for."""
    numbers = Image.frombytes("F", (len(packed) // SAMPLE_BYTES, 1), packed, "raw", "F;16NS")
    return scale(numbers, 1 / FULL_SCALE)


def pack(samples: Samples) -> bytes:
    """Return samples as the 16-bit numbers that a sound driver plays."""
    packed = ffi.new("short[]", samples.width)
    floats = ffi.from_buffer(samples.tobytes())
    lib.ma_pcm_convert(packed, lib.ma_format_s16, floats, lib.ma_format_f32, samples.width, lib.ma_dither_mode_none)
    return bytes(ffi.buffer(packed))


def peak(samples: Samples) -> float:
    """Return the level of the sample that is farthest from 0."""
    lowest, highest = samples.getextrema()
    return max(-lowest, highest)  # type: ignore[operator, return-value]


def scale(samples: Samples, gain: float) -> Samples:
    return samples.point(lambda sample: sample * gain)


def add(first: Samples, second: Samples) -> Samples:
    total: Samples = ImageMath.lambda_eval(lambda each: each["first"] + each["second"], first=first, second=second)
    return total


def fade(samples: Samples, first_gain: float, last_gain: float) -> Samples:
    """Return samples with a gain that moves evenly from one value to another."""
    if first_gain == last_gain:
        return scale(samples, first_gain)
    # Pillow interpolates between the middles of two pixels.
    ends = _row(array("f", [first_gain, last_gain]))
    return _multiply(samples, ends.resize(samples.size, Image.Resampling.BILINEAR, box=(0.5, 0, 1.5, 1)))


def to_stereo(mono: Samples, pan: float) -> Samples:
    """Return mono samples in stereo. `pan` is from -1 for left to 1 for right, and the nearer side keeps its level."""
    left = 1 - FAR_SIDE_LOSS * max(pan, 0.0)
    right = 1 - FAR_SIDE_LOSS * max(-pan, 0.0)
    doubled = mono.resize((2 * mono.width, 1), Image.Resampling.NEAREST)
    return _multiply(doubled, _row(array("f", [left, right]) * mono.width))


def _row(values: "array[float]") -> Samples:
    return Image.frombytes("F", (len(values), 1), values.tobytes())


def _multiply(first: Samples, second: Samples) -> Samples:
    product: Samples = ImageMath.lambda_eval(lambda each: each["first"] * each["second"], first=first, second=second)
    return product
