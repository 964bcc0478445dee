"""Mixes the layers of a track into one stream, so that on any driver they stay together to the sample.

A track is a folder of loops. `ground` always plays. The tunes take turns from one pass through the track to the next,
first alone and then together. `lift` and `climax` join as the intensity rises.
"""

import threading
from functools import cached_property, reduce
from itertools import combinations
from pathlib import Path

from arkanoid.game.state.field import BEAT_SECONDS
from arkanoid.motion import clamp
from arkanoid.ui.sound import samples
from arkanoid.ui.sound.vorbis import Vorbis

RATE = 22050  # frames a second
BLOCKS_IN_BEAT = 5
BLOCK_SECONDS = BEAT_SECONDS / BLOCKS_IN_BEAT
BLOCK_FRAMES = round(BLOCK_SECONDS * RATE)
KEPT_BLOCKS = 20  # enough to skip back by half a beat from what is being heard
CALMING_SECONDS = 4.0  # A layer that is no longer wanted takes this long to fade, so a new chain can still catch it.
INTENSITIES = {"lift": 1, "climax": 2}  # from which each of these layers plays
PANS = {"tune1": 0.15, "tune2": -0.35, "tune3": 0.4, "lift": -0.25, "climax": 0.2}


class _Layer:
    """One loop of a track. Its file is opened when it is first heard, so that no one frame opens them all."""

    def __init__(self, file: Path) -> None:
        self.name = file.stem
        self._file = file

    @cached_property
    def loop(self) -> Vorbis:
        return Vorbis(self._file)

    def block(self, index: int) -> samples.Samples:
        """Return one block of the layer, in stereo."""
        decoded = samples.unpack(self.loop.read_looping(index * BLOCK_FRAMES, BLOCK_FRAMES))
        return decoded if self.loop.channels == 2 else samples.to_stereo(decoded, PANS[self.name])


class Mixer:
    """One track as an endless stream, which is mixed a block at a time. pyglet's thread may read it too."""

    def __init__(self, folder: Path) -> None:
        self.intensity = 0  # what the play asks for
        self._heard_intensity = 0.0  # at the end of the last block that was mixed
        self._layers = {file.stem: _Layer(file) for file in sorted(folder.glob("*.ogg"))}
        self._tunes = [name for name in self._layers if name.startswith("tune")]
        counts = range(1, len(self._tunes) + 1)
        self._tunes_by_pass = [choice for count in counts for choice in combinations(self._tunes, count)]
        self._blocks: dict[int, bytes] = {}  # the latest, by their index
        self._lock = threading.Lock()
        self.pass_frames = self._layers["ground"].loop.frames

    def read(self, start: int, frames: int) -> bytes:
        """Return so many stereo frames from `start` on."""
        first_block, offset = divmod(start, BLOCK_FRAMES)
        last_block = (start + frames - 1) // BLOCK_FRAMES
        joined = b"".join(self._block(index) for index in range(first_block, last_block + 1))
        return joined[offset * samples.FRAME_BYTES : (offset + frames) * samples.FRAME_BYTES]

    def prepare(self, start: int, frames: int) -> None:
        """Mix one more block of these frames, if any is missing, so that reading them later takes no time."""
        for index in range(start // BLOCK_FRAMES, (start + frames) // BLOCK_FRAMES + 1):
            if index not in self._blocks:
                self._block(index)
                return

    def _block(self, index: int) -> bytes:
        with self._lock:
            if index not in self._blocks:
                if len(self._blocks) == KEPT_BLOCKS:
                    del self._blocks[next(iter(self._blocks))]
                self._blocks[index] = self._mix(index)
            return self._blocks[index]

    def _mix(self, index: int) -> bytes:
        """Return the sum of the layers in one block. Each fades from its level at this block's start to the next's."""
        intensity_before = self._heard_intensity
        self._follow_intensity(ends_on_beat=(index + 1) % BLOCKS_IN_BEAT == 0)
        heard = []
        for name, layer in self._layers.items():
            first_level = self._level(name, index, intensity_before)
            last_level = self._level(name, index + 1, self._heard_intensity)
            if first_level or last_level:
                heard.append(samples.fade(layer.block(index), first_level, last_level))
        return samples.pack(reduce(samples.add, heard))

    def _follow_intensity(self, ends_on_beat: bool) -> None:
        """Move the heard intensity on by one block. It rises only onto a beat, and falls slowly."""
        wanted = min(self.intensity, len(INTENSITIES))
        if wanted < self._heard_intensity:
            self._heard_intensity = max(self._heard_intensity - BLOCK_SECONDS / CALMING_SECONDS, wanted)
        elif ends_on_beat:
            self._heard_intensity = wanted

    def _level(self, name: str, index: int, intensity: float) -> float:
        """Return the level of a layer at the start of a block, from 0 to 1."""
        if name in INTENSITIES:
            return clamp(intensity - INTENSITIES[name] + 1, 0.0, 1.0)
        if name in self._tunes:
            passes = index * BLOCK_FRAMES // self.pass_frames
            return 1.0 if name in self._tunes_by_pass[passes % len(self._tunes_by_pass)] else 0.0
        return 1.0
