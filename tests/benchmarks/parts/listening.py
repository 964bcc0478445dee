"""This module takes pitch, beat and loudness from a recording. It uses none of the game's own code for sound."""

import re
import subprocess

import numpy as np
import soundfile
from scipy import fft
from scipy.ndimage import uniform_filter1d

from arkanoid.game.state.field import BEAT_SECONDS

RATE = 44100
PITCH_WINDOW_SECONDS = 0.25
BEAT_WINDOW = (-0.05, 0.25)  # the seconds round a beat that are looked up in the track


def loudness_and_peak(stereo):
    """Return the integrated loudness in LUFS and the true peak in dBFS, as FFmpeg's EBU R 128 meter gives them."""
    command = f"ffmpeg -nostats -f f32le -ar {RATE} -ac 2 -i - -af ebur128=peak=true -f null -".split()
    printed = subprocess.run(command, input=stereo.astype("<f4").tobytes(), capture_output=True, check=True).stderr
    summary = printed.decode().rpartition("Summary:")[2]
    return tuple(float(re.search(rf"{name}:\s+(\S+)", summary)[1]) for name in ("I", "Peak"))


def tone_starts(mono, hz):
    """Return the second at which each burst of one frequency begins."""
    turning = np.exp(-2j * np.pi * hz * np.arange(len(mono)) / RATE)
    level = np.abs(uniform_filter1d(mono * turning, RATE // 200))
    loud = np.flatnonzero(level > np.percentile(level, 99.5) / 2)
    return loud[np.diff(loud, prepend=-RATE) > RATE / 5] / RATE


def cents_off(mono, start, tuning=1.0):
    """Return how far the notes in a short stretch lie from the nearest semitones of A = 440 Hz times `tuning`."""
    stretch = mono[round(start * RATE) :][: round(PITCH_WINDOW_SECONDS * RATE)]
    size = 2**17
    height = np.abs(fft.rfft(stretch * np.hanning(len(stretch)), size))
    hz = fft.rfftfreq(size, 1 / RATE) / tuning
    is_note = (height > np.roll(height, 1)) & (height > np.roll(height, -1)) & (hz > 180) & (hz < 3000)
    turns = 12 * np.log2(hz[is_note] / 440)
    return 100 * np.angle(np.sum(height[is_note] ** 2 * np.exp(2j * np.pi * turns))) / (2 * np.pi)


class Track:
    """A music file whose first beat is at its first sample. It finds where a stretch of a recording comes from."""

    def __init__(self, file):
        stereo, self._rate = soundfile.read(file, dtype="float32")
        self._length = len(stereo)
        self._spectrum = fft.rfft(np.diff(stereo.mean(axis=1), prepend=np.float32(0)))  # Treble marks a time best.

    def lateness(self, mono, beat, tuning=1.0):
        """Return the seconds by which the music's nearest beat comes after this second of a recording."""
        first, last = BEAT_WINDOW
        seconds = beat + np.arange(first, last, 1 / self._rate) / tuning
        heard = np.interp(seconds * RATE, np.arange(len(mono)), mono)
        stretch = (np.gradient(heard) * np.hanning(len(heard)) ** 0.25).astype(np.float32)
        likeness = fft.irfft(self._spectrum * fft.rfft(_whitened(stretch), self._length).conj(), self._length)
        place = likeness.argmax() / self._rate - first
        return ((-place + BEAT_SECONDS / 2) % BEAT_SECONDS - BEAT_SECONDS / 2) / tuning


def _whitened(stretch):
    """Return a stretch in which each frequency is equally loud, so that no one long note decides what it is like."""
    spectrum = fft.rfft(stretch)
    height = np.abs(spectrum)
    return fft.irfft(spectrum / (height + np.median(height) + 1e-12))
