"""A capture with its pauses cut out, and how evenly it moved."""

from array import array
from dataclasses import dataclass
from math import isnan
from pathlib import Path

from arkanoid.lab.captures.formats import Present
from arkanoid.lab.captures.read import read
from arkanoid.lab.captures.table import CaptureError
from arkanoid.lab.figures import rms_ms
from arkanoid.loop.clocks import LONG_GAP_SECONDS

LONGEST_LATENCY_SECONDS = 1.0  # a queue of slow frames can exceed a pause
FEWEST_STEPS = 3
SHORTEST_FRAME_SECONDS = 1e-5  # on average; less means that the times are not in the unit that the format has
SAMPLE_PIECES, PIECE_FRAMES = 10, 1000


@dataclass(frozen=True)
class Capture:
    tool: str
    process: str
    others: int  # processes and swap chains that are left out
    caveat: str
    frames: int  # presented outside pauses, whether shown or dropped
    dropped: int
    pauses: int
    seconds: float
    fps: float
    error_ms: float
    sample: list[Present]  # every frame of a short capture; of a long one, stretches from all through it


def load(path: Path, process: str = "") -> Capture:
    recording = read(path, process)
    kept, errors = array("d"), array("d")  # a list of an hour's frames would take several times the memory
    frames = dropped = pauses = timed = 0
    seconds, paused = 0.0, False
    for present in recording.presents():
        interval, work, presenting, latency, gap, step = present
        was_paused, paused = paused, interval > LONG_GAP_SECONDS
        if paused:
            pauses += not was_paused
            continue
        frames += 1
        if isnan(interval):
            continue
        timed, seconds, dropped = timed + 1, seconds + interval, dropped + isnan(latency)
        # A pause reaches the screen and the game's clock in different frames.
        long = work + presenting > LONG_GAP_SECONDS or gap > LONG_GAP_SECONDS or abs(step) > LONG_GAP_SECONDS
        if not (long or latency > LONGEST_LATENCY_SECONDS):
            kept.extend(present)
            if gap >= 0 and not isnan(step):
                errors.append(step - gap)
    if len(errors) < FEWEST_STEPS:
        whose = f" of {recording.process}" * bool(recording.process)
        raise CaptureError(
            path, None, f"too few frames{whose} reached the screen within {LONG_GAP_SECONDS} s of another"
        )
    if seconds < timed * SHORTEST_FRAME_SECONDS:
        raise CaptureError(path, None, "the frames take next to no time, so their column is not in its usual unit")
    return Capture(
        tool=recording.format.name,
        process=recording.process,
        others=recording.others,
        caveat=recording.format.caveat(recording.runs[0]),
        frames=frames,
        dropped=dropped,
        pauses=pauses,
        seconds=seconds,
        fps=timed / seconds,
        error_ms=rms_ms(errors),
        sample=_sample(kept),
    )


def _sample(kept: "array[float]") -> list[Present]:
    width = len(Present._fields)
    count = len(kept) // width
    stride = max(PIECE_FRAMES, (count - PIECE_FRAMES) // (SAMPLE_PIECES - 1))
    rows = (n for first in range(0, count, stride)[:SAMPLE_PIECES] for n in range(first, first + PIECE_FRAMES))
    return [Present(*kept[n * width : (n + 1) * width]) for n in rows if n < count]
