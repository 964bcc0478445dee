"""What the game's files held before a start, to tell afterwards whether any of it has gone."""

from arkanoid.packs.load import packs_in
from arkanoid.store.store import Store

ENDS_A_SAVE = {"TextEntry", "GameOver", "Interlude", "Ending", "RunOver", "Dialog"}
REMARK = "# A line that the player wrote."


class Holdings:
    def __init__(self, folder, packs):
        store = Store(folder, read_only=True)
        ledger, settings = store.runs._file.value, folder / "settings.toml"
        self.saves = {saved.game: saved for saved, _ in store.saved_games()}
        self.damage = [
            *store.notices,
            *(r.errors for _, r in packs_in(folder / "levels", loose_files=True) if r.errors),
        ]
        self.rising = {
            "rounds cleared in runs": ledger.cleared,
            "unlocks announced": ledger.announced,
            "the remark in the settings": settings.exists() and REMARK in settings.read_text("utf-8"),
            **{f"lesson {key}": 1 for key in store.lessons},
            **{f"best score of {pack.name}": store.best_score(pack) for pack in packs},
            **{f"round reached in {pack.name}": store.reached(pack) for pack in packs},
            **{
                f"run {place} of {table}, {day}": run.score
                for day, tables in {"any day": ledger.best, **ledger.days}.items()
                for table, runs in tables.items()
                for place, run in enumerate(runs, 1)
            },
        }

    def lost_since(self, before, screens):
        """`screens` are those that were shown meanwhile."""
        lost = [name for name, amount in before.rising.items() if self.rising.get(name, 0) < amount]
        for game, old in before.saves.items():
            if game not in self.saves:
                lost += [f"the save of {old.label}"] * (not screens & ENDS_A_SAVE)
            elif self.saves[game].progress[0] < old.progress[0]:
                lost.append(f"rounds of {old.label}")
        return [*self.damage, *lost]
