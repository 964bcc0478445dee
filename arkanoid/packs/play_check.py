"""This module checks a pack by play: each level gets the usual check, and then the pilot plays it.

The work is done in short steps, so that a window can draw frames in between, and can stop at any time.
"""

import time
from collections.abc import Generator, Iterable, Iterator, Mapping
from dataclasses import asdict

from arkanoid.game.kinds.medals import par_of
from arkanoid.game.modes import Trial
from arkanoid.game.modes.match import Phase
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.simulate import LIMIT_SECONDS
from arkanoid.game.state.levels.level import Pack
from arkanoid.game.state.status import Aid
from arkanoid.language import _
from arkanoid.packs.check import PlayedLevelReport, PlayReport, check_level
from arkanoid.packs.clockwork_check import needs_reach_search, reach_search
from arkanoid.packs.load import Reading

STEP_SECONDS = 1 / 30  # of play; with longer steps the pilot strikes badly, and shorter ones only cost time
MOST_CPU_SECONDS = 2.0  # for one level; the usual one needs a fortieth of this


class PlayCheck:
    """A play check goes through the levels of a pack in order. `reports` has those that are done."""

    def __init__(self, pack: Pack, reading_warnings: Mapping[int, Iterable[str]] | None = None) -> None:
        self.reports: list[PlayedLevelReport] = []
        self._pack = pack
        self._reading_warnings = reading_warnings or {}
        self._share_of_level = 0.0  # how much of the level in play is cleared
        self.steps = self._check_levels()

    @property
    def is_done(self) -> bool:
        return len(self.reports) == len(self._pack.levels)

    @property
    def progress(self) -> float:
        """How much of the work is done, from 0 to 1."""
        return (len(self.reports) + self._share_of_level) / len(self._pack.levels)

    def _check_levels(self) -> Iterator[None]:
        for index, level in enumerate(self._pack.levels):
            if needs_reach_search(level):
                for _step in reach_search(level).steps:
                    yield
            report = check_level(level, self._reading_warnings.get(index, ()))
            yield
            play, warnings = yield from self._play(Trial.start(self._pack, first_round=index + 1))
            report.warnings.extend(warnings)
            self._share_of_level = 0.0
            self.reports.append(PlayedLevelReport(**asdict(report), play=play))

    def _play(self, trial: Trial) -> Generator[None, None, tuple[PlayReport, list[str]]]:
        """Let the pilot play one round, a step at a time. Return how it fared, and any warnings about that."""
        pilot = Autopilot()
        cpu_seconds = 0.0
        has_crumbled = False
        world = trial.world
        while trial.phase is not Phase.CLEARED:
            if world.timing.real_seconds >= LIMIT_SECONDS or cpu_seconds >= MOST_CPU_SECONDS:
                break
            started = time.thread_time()
            trial.step([pilot.controls(world, STEP_SECONDS)], STEP_SECONDS)
            cpu_seconds += time.thread_time() - started
            world = trial.world  # A rewind puts an earlier world in its place.
            has_crumbled |= world.aid.level is Aid.CRUMBLE
            self._share_of_level = max(self._share_of_level, 1 - world.share_left)
            yield

        is_cleared = trial.phase is Phase.CLEARED
        warnings = []
        if has_crumbled:
            warnings.append(_("The computer was stuck for a minute, so the game ended the level for it."))
        if trial.lives_lost >= trial.difficulty.lives:
            warnings.append(_("This level may be too hard. The computer lost all its lives."))
        if not is_cleared:
            warning = _("This level takes too long to check. The computer stopped with {share:.0%} left.")
            warnings.append(warning.format(share=world.share_left))
        seconds = round(world.timing.real_seconds, 1)
        return PlayReport(is_cleared, seconds, par_of(world.round).seconds, trial.lives_lost), warnings


def check_by_play(reading: Reading) -> list[PlayedLevelReport]:
    """Check and play every level of a pack that could be read, without a pause."""
    check = PlayCheck(reading.pack, reading.warnings)
    for _step in check.steps:
        pass
    return check.reports
