"""This module measures a capture: its length and frame rate, how evenly it moved, and where it stalled."""

from array import array
from dataclasses import dataclass
from math import isnan
from pathlib import Path

from arkanoid.lab.captures.formats import SAMPLING_TOLERANCE
from arkanoid.lab.captures.present import Present
from arkanoid.lab.captures.read import read
from arkanoid.lab.captures.stalls import Stalls, Timeline
from arkanoid.lab.captures.table import CaptureError
from arkanoid.lab.figures import rms_ms

PAUSE_SECONDS = 0.25  # a longer gap is left out of the frame rate and the error, which it would swamp
LONGEST_LATENCY_SECONDS = 1.0  # a queue of slow frames can exceed a pause
FEWEST_STEPS = 3
SHORTEST_FRAME_SECONDS = 1e-5  # on average; less means that the times are not in the unit that the format has
GENERATED_SHARE = 0.25  # of the frames; at the least multiplier, 2, half of them are generated
EXCERPT_PIECES = 10
PIECE_FRAMES = 1000
ONLY_SAMPLES = (
    "The log holds only samples of the frames, so it cannot show stalls or how evenly the game moved. "
    "Record every frame: in MangoHud, set log_interval=0."
)


@dataclass(frozen=True)
class Capture:
    """A capture holds the figures of one process's frames, with its pauses cut out."""

    tool: str
    process: str
    others: int  # processes and swap chains that are left out
    caveat: str  # what the file cannot tell, or an empty string
    sampled: bool  # the rows are samples, and not every frame
    generated: bool  # the driver added frames of its own between the game's
    frames: int  # presented outside pauses, whether shown or dropped; in a sampled log, the samples
    dropped: int
    pauses: int
    seconds: float
    fps: float
    error_ms: float
    stalls: Stalls | None  # None in a sampled log
    excerpt: list[Present]  # every frame of a short capture; of a long one, stretches from all through it


class _Tally:
    """A tally adds up a capture's frames one by one. A list of an hour's frames would take too much memory."""

    def __init__(self) -> None:
        self.frames = 0
        self.timed_frames = 0  # those whose interval is known
        self.dropped = 0
        self.generated = 0
        self.samples = 0  # rows that do not follow on from the row before
        self.pauses = 0
        self.frame_seconds = 0.0  # the sum of the intervals
        self.playing_seconds = 0.0  # that, and the time of any frames that the file leaves out
        self.clock_seconds = 0.0  # that, and the pauses
        self.errors = array("d")
        self._replayable = array("d")  # the fields of one frame after another
        self._paused = False

    def add(self, present: Present) -> None:
        if present.elapsed > 0:
            self.clock_seconds += present.elapsed
        was_paused = self._paused
        self._paused = present.resting or present.interval > PAUSE_SECONDS
        if self._paused:
            if not was_paused:
                self.pauses += 1
            return
        self.frames += 1
        if isnan(present.interval):
            return
        self.timed_frames += 1
        self.frame_seconds += present.interval
        self.playing_seconds += present.elapsed if present.elapsed <= PAUSE_SECONDS else present.interval
        self.dropped += present.dropped
        self.generated += present.generated
        self.samples += _is_sample(present)
        if not _touches_pause(present):
            self._replayable.extend(present)
            if present.gap >= 0 and not isnan(present.step):
                self.errors.append(present.step - present.gap)

    def excerpt(self) -> list[Present]:
        """Return up to EXCERPT_PIECES stretches of frames, spread evenly through the capture."""
        width = len(Present._fields)
        count = len(self._replayable) // width
        spacing = max(PIECE_FRAMES, (count - PIECE_FRAMES) // (EXCERPT_PIECES - 1))
        presents = []
        for first in range(0, count, spacing)[:EXCERPT_PIECES]:
            for index in range(first, min(first + PIECE_FRAMES, count)):
                presents.append(Present._make(self._replayable[index * width : (index + 1) * width]))
        return presents


def load(path: Path, process: str = "") -> Capture:
    """Read and measure a capture. `process` is a name or an id; without it, the main process is taken."""
    recording = read(path, process)
    tally = _Tally()
    timeline = Timeline()
    for present in recording.presents():
        tally.add(present)
        timeline.add(present)
    if len(tally.errors) < FEWEST_STEPS:
        frames = f"frames of {recording.process}" if recording.process else "frames"
        raise CaptureError(path, None, f"too few {frames} reached the screen within {PAUSE_SECONDS} s of another")
    if tally.frame_seconds < tally.timed_frames * SHORTEST_FRAME_SECONDS:
        raise CaptureError(path, None, "the frame times are far too short; check the unit of their column")
    sampled = tally.samples > tally.timed_frames / 2
    return Capture(
        tool=recording.format.name,
        process=recording.process,
        others=recording.others,
        caveat=ONLY_SAMPLES if sampled else recording.format.caveat(recording.runs[0]),
        sampled=sampled,
        generated=tally.generated > GENERATED_SHARE * tally.timed_frames,
        frames=tally.frames,
        dropped=tally.dropped,
        pauses=tally.pauses,
        seconds=tally.clock_seconds if sampled else tally.playing_seconds,
        fps=tally.timed_frames / tally.frame_seconds,
        error_ms=rms_ms(tally.errors),
        stalls=None if sampled else timeline.stalls(),
        excerpt=tally.excerpt(),
    )


def _is_sample(present: Present) -> bool:
    """Return whether neither a frame's interval nor its gap on screen accounts for the time since the last row."""
    tolerance = SAMPLING_TOLERANCE * present.interval
    if not abs(present.elapsed - present.interval) > tolerance:
        return False
    # Where only dropped frames are left out, the gap on screen covers their time, to within a frame.
    covered_by_gap = present.gap > present.interval and abs(present.elapsed - present.gap) < present.gap / 2
    return not covered_by_gap


def _touches_pause(present: Present) -> bool:
    """Return whether a pause shows in any of a frame's times. It reaches the screen and the game in different ones."""
    return (
        present.work + present.presenting > PAUSE_SECONDS
        or present.gap > PAUSE_SECONDS
        or abs(present.step) > PAUSE_SECONDS
        or present.latency > LONGEST_LATENCY_SECONDS
    )
