"""Flashes in rendered frames, by the general and red flash thresholds of WCAG 2.

A flash is a pair of opposing changes, each of a tenth of full luminance or of 20 on WCAG's scale of red. A picture
fails if more than three come within a second over a quarter of any 10-degree field, which WCAG takes as a third of the
screen each way. Only pixels that change together count, which is what tells a flash from a crowd of moving things.
"""

from collections import deque

import numpy as np

SAMPLES = 320, 180  # of a frame, evenly spaced
FIELD = 60, 107  # rows and columns of samples
SPOT = 6  # samples each way, which is about a brick's height
MOST_CHANGES = 6  # in a second: three flashes
MOMENT_SECONDS = 1 / 15  # changes this near in time are together
MOST_SHARE = 0.25
LUMINANCE = np.array([0.2126, 0.7152, 0.0722], np.float32)

_encoded = np.arange(256, dtype=np.float32) / 255
LINEAR = np.where(_encoded <= 0.04045, _encoded / 12.92, ((_encoded + 0.055) / 1.055) ** 2.4)


class Changes:
    """Counts, for each place, the opposing changes of at least `least` in the last second."""

    def __init__(self, least, frame_rate):
        self._least = least
        self._recent = deque(maxlen=frame_rate)
        self._count = 0
        self._moment = deque(maxlen=max(round(frame_rate * MOMENT_SECONDS), 1))

    def add(self, values, counts=lambda low, high: True):
        if not self._recent:
            self._low = values
            self._high = values
            self._direction = np.zeros(values.shape, np.int8)
        low = np.minimum(self._low, values)
        high = np.maximum(self._high, values)
        rose = (self._direction <= 0) & (values - low >= self._least) & counts(low, values)
        fell = (self._direction >= 0) & (high - values >= self._least) & counts(values, high)
        changed = rose | fell
        self._direction = np.where(rose, 1, np.where(fell, -1, self._direction))
        self._low = np.where(changed, values, low)
        self._high = np.where(changed, values, high)
        full = len(self._recent) == self._recent.maxlen
        self._count = self._count + changed.astype(np.int8) - (self._recent[0] if full else 0)
        self._recent.append(changed)
        self._moment.append((rose, fell))
        return self._count

    def flashing_share(self):
        """Return the largest share of any field that has just changed in one direction, once too often."""
        often = self._count > MOST_CHANGES
        return max(
            _largest_share(often & np.logical_or.reduce(direction)) for direction in zip(*self._moment, strict=True)
        )


def _largest_share(flashing):
    """Return the largest share of any field that is flashing."""
    if not flashing.any():
        return 0.0
    rows, columns = FIELD
    sums = np.pad(flashing.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
    inside = sums[rows:, columns:] - sums[:-rows, columns:] - sums[rows:, :-columns] + sums[:-rows, :-columns]
    return float(inside.max()) / (rows * columns)


class FlashMeter:
    """Measures the flashes in a series of pictures. Each of its figures is the worst so far."""

    def __init__(self, frame_rate=60):
        self._light, self._red, self._spots = (Changes(least, frame_rate) for least in (0.1, 20, 0.1))
        self.general = self.red = 0.0  # the share of a field that flashes more than three times a second
        self.spots = 0  # the flashes a second of each small square, by its mean luminance

    @property
    def passes(self):
        return max(self.general, self.red) < MOST_SHARE

    def add(self, picture):
        linear = LINEAR[np.asarray(picture.resize(SAMPLES, resample=0))]
        luminance = linear @ LUMINANCE
        red = linear[..., 0]
        others = linear[..., 1] + linear[..., 2]
        self._light.add(luminance, lambda low, high: low < 0.8)
        self.general = max(self.general, self._light.flashing_share())
        redness = np.where(red >= 0.8 * (red + others), (red - others) * 320, 0)
        self._red.add(redness)
        self.red = max(self.red, self._red.flashing_share())
        rows, columns = (side // SPOT for side in luminance.shape)
        means = luminance[: rows * SPOT, : columns * SPOT].reshape(rows, SPOT, columns, SPOT).mean((1, 3))
        self.spots = np.maximum(self.spots, self._spots.add(means) / 2)
