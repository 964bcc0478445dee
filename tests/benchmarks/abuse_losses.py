"""This module records what the game's files hold before a start, to tell afterwards whether any of it has gone."""

from arkanoid.packs.load import packs_in
from arkanoid.store.store import Store

SCREENS_THAT_END_A_SAVE = {"TextEntry", "GameOver", "Interlude", "Ending", "RunOver", "Dialog"}
REMARK = "# A line that the player wrote."


class StoredState:
    """A stored state holds the saved games in a data folder, any damage there, and the figures that never fall."""

    def __init__(self, folder, packs):
        store = Store(folder, read_only=True)
        run_records = store.runs._file.value
        settings = folder / "settings.toml"
        self.saves = {saved.game: saved for saved, _ in store.saved_games()}
        self.damage = [
            *store.notices,
            *(report.errors for _, report in packs_in(folder / "levels", loose_files=True) if report.errors),
        ]
        self.never_falls = {
            "feats earned": len(run_records.earned),
            "runs won": len(run_records.wins),
            "the remark in the settings": settings.exists() and REMARK in settings.read_text("utf-8"),
        }
        for lesson in store.lessons:
            self.never_falls[f"lesson {lesson}"] = 1
        for pack in packs:
            self.never_falls[f"best score of {pack.name}"] = store.best_score(pack)
            self.never_falls[f"round reached in {pack.name}"] = store.reached(pack)
        for table in run_records.tables:
            for place, run in enumerate(table.scores, 1):
                self.never_falls[f"run {place} of {table.key}, {table.day or 'any day'}"] = run.rank[0] or run.score

    def lost_since(self, before, screens):
        """Return a phrase for each thing that is damaged, or has been lost since an earlier state.

        `screens` are the names of those that were shown meanwhile. Some of them may rightly end a saved game.
        """
        lost = [name for name, amount in before.never_falls.items() if self.never_falls.get(name, 0) < amount]
        for game, old in before.saves.items():
            if game not in self.saves:
                if not screens & SCREENS_THAT_END_A_SAVE:
                    lost.append(f"the save of {old.label}")
            elif self.saves[game].progress.rounds < old.progress.rounds:
                lost.append(f"rounds of {old.label}")
        return [*self.damage, *lost]
