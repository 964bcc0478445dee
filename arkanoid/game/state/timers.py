"""The one queue of everything that is due to happen to a cell later."""

from bisect import bisect_left, insort
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NamedTuple

BOSS = -1  # stands for the boss where a cell is expected


class Job(StrEnum):
    """A job is what a timer does to its cell. Each job has its own place in the order of a step."""

    BLAST = auto()  # destroy the bricks around it
    CRACK = auto()  # destroy its glass, which the sound of a bell has reached
    HEAL = auto()  # heal its brick by one hit
    ENCORE = auto()  # hit its brick again; this job also waits for the next beat
    DAMAGE = auto()  # deliver an upgrade's damage to its brick, or to the boss
    REBUILD = auto()  # lay the level's brick in it again


class Timer(NamedTuple):
    """A timer is one job that waits for its time."""

    job: Job
    due: float  # by the world's time
    cell: int
    owner: int = 0  # the index of the paddle that gets the credit
    damage: int = 0  # only for Job.DAMAGE
    cause: str = ""  # the key of the upgrade that set it, if any


@dataclass(slots=True)
class Timers:
    """This is the queue of timers. It is sorted by job and then by time, so what is due is found without a scan."""

    waiting: list[Timer] = field(default_factory=list)

    def add(self, timer: Timer) -> None:
        insort(self.waiting, timer, key=_place_in_queue)

    def take_due(self, job: Job, now: float) -> Timer | None:
        """Remove and return the earliest timer for a job, if it is due."""
        waiting = self.waiting
        first = bisect_left(waiting, (job,))
        if first < len(waiting) and waiting[first].job is job and waiting[first].due <= now:
            return waiting.pop(first)
        return None

    def of(self, job: Job) -> list[Timer]:
        """Return the timers that wait to do a job, the earliest first."""
        return [timer for timer in self.waiting if timer.job is job]

    def cancel(self, *jobs: Job) -> None:
        """Remove every timer for these jobs."""
        self.waiting = [timer for timer in self.waiting if timer.job not in jobs]


def _place_in_queue(timer: Timer) -> tuple[Any, ...]:
    """Return the key that sorts a timer. All encores tie, so they stay in the order of the hits that they repeat."""
    return (timer.job,) if timer.job is Job.ENCORE else timer
