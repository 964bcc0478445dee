"""The one queue of all that is due to happen to a cell later."""

from bisect import bisect_left, insort
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NamedTuple

BOSS = -1  # in place of a cell


class Job(StrEnum):
    BLAST = auto()
    CRACK = auto()
    HEAL = auto()
    ENCORE = auto()
    DAMAGE = auto()


class Timer(NamedTuple):
    job: Job
    due: float  # world time
    cell: int
    owner: int = 0
    damage: int = 0


def _order(timer: Timer) -> tuple[Any, ...]:
    return (timer.job,) if timer.job is Job.ENCORE else timer


@dataclass(slots=True)
class Timers:
    waiting: list[Timer] = field(default_factory=list)

    def add(self, timer: Timer) -> None:
        insort(self.waiting, timer, key=_order)

    def of(self, job: Job) -> list[Timer]:
        return [timer for timer in self.waiting if timer.job is job]

    def cancel(self, *jobs: Job) -> None:
        self.waiting = [timer for timer in self.waiting if timer.job not in jobs]

    def take_due(self, job: Job, now: float) -> Timer | None:
        waiting = self.waiting
        first = bisect_left(waiting, (job,))
        if first < len(waiting) and waiting[first].job is job and waiting[first].due <= now:
            return waiting.pop(first)
        return None
