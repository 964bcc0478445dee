"""A player's progress through runs: feats and wins, all that they unlock, and what was last chosen to play."""

from collections.abc import Callable
from dataclasses import replace

from arkanoid.game.kinds.characters import CHARACTERS, MENDER
from arkanoid.game.kinds.tiers import TIERS
from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes.codes import unlocks_for
from arkanoid.game.modes.feats import FEATS, Feat, Standing, feat_for
from arkanoid.game.modes.records import Win
from arkanoid.game.state.character import Character
from arkanoid.game.state.effects import Upgrade
from arkanoid.store.records.runs import Ledger, RunsFile

TIERS_OPEN_AT_FIRST = 3


class RunProgress:
    """This reads and changes the progress in `runs.json`. Making any change twice is the same as making it once."""

    def __init__(self, file: RunsFile, write_soon: Callable[[], None]) -> None:
        self._file = file
        self._write_soon = write_soon

    def refresh(self) -> None:
        """Take in what other copies of the game have earned."""
        self._file.refresh()

    def _change(self, change: Callable[[Ledger], Ledger]) -> None:
        self._file.change(change)
        self._write_soon()

    # Feats.

    def is_earned(self, feat: Feat) -> bool:
        return feat.key in self._file.value.earned

    def best_result(self, feat: Feat) -> int:
        """Return how near the player has come to a feat's goal."""
        return self._file.value.best_results.get(feat.key, 0)

    def earned_in(self, game: str) -> list[Feat]:
        """Return the feats that the run with this saved game was the first to earn."""
        return [feat for feat in FEATS.values() if self._file.value.earned.get(feat.key) == game]

    def record_feats(self, game: str, standing: Standing) -> tuple[Feat, ...]:
        """Judge every feat by a cleared round, and return those that it earns for the first time."""
        results = {feat: min(int(feat.result(standing)), feat.goal) for feat in FEATS.values()}
        new = tuple(feat for feat, result in results.items() if result == feat.goal and not self.is_earned(feat))
        self._change(lambda ledger: ledger.with_results(game, results))
        return new

    def is_unlocked(self, reward: Character | Upgrade) -> bool:
        feat = feat_for(reward)
        was_kept = isinstance(reward, Upgrade) and reward.key in self._file.value.kept_upgrades
        return feat is None or self.is_earned(feat) or was_kept

    @property
    def unlocked(self) -> list[Upgrade]:
        """Return every upgrade that a new run may offer."""
        return [upgrade for upgrade in UPGRADES.values() if self.is_unlocked(upgrade)]

    @property
    def unlocks(self) -> int:
        """Return the `unlocks` for the code of a new run."""
        return unlocks_for(self.unlocked)

    # Wins and tiers.

    @property
    def wins(self) -> list[Win]:
        return self._file.value.wins

    def record_win(self, win: Win) -> None:
        self._change(lambda ledger: ledger.with_win(win))

    @property
    def open_tiers(self) -> int:
        """Return how many tiers are open, which is the number of the highest."""
        return _open_tiers(self.wins)

    def tier_opened_by(self, game: str) -> int | None:
        """Return the tier that would be closed but for the run with this saved game, if there is one."""
        without_it = _open_tiers([win for win in self.wins if win.game != game])
        return self.open_tiers if self.open_tiers > without_it else None

    # What the player last chose. A choice that is not open gives way to one that is.

    @property
    def tier(self) -> int:
        return min(self._file.value.tier, self.open_tiers)

    @property
    def character(self) -> Character:
        chosen = CHARACTERS.get(self._file.value.character, MENDER)
        return chosen if self.is_unlocked(chosen) else MENDER

    def choose_tier(self, tier: int) -> None:
        self._change(lambda ledger: replace(ledger, tier=tier))

    def choose_character(self, character: Character) -> None:
        self._change(lambda ledger: replace(ledger, character=character.key))


def _open_tiers(wins: list[Win]) -> int:
    """Return how many tiers are open after these wins. A win opens the tier above its own."""
    return min(max([TIERS_OPEN_AT_FIRST, *(win.tier + 1 for win in wins)]), len(TIERS))
