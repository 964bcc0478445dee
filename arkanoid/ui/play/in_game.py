"""What the pause menu and the results need of the game beneath them."""

from arkanoid.game.modes.match import Match, Phase
from arkanoid.store.saves.folder import SaveSlot
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.screen import Screen


class InGame(Screen):
    """Holds a match, and keeps its saved game up to date."""

    holds_work = True

    def __init__(self, app: App, match: Match, saves: bool, slot: SaveSlot | None = None) -> None:
        super().__init__(app)
        self.match, self.saves, self._slot = match, saves and match.resumable, slot or SaveSlot()
        self.seated: int | None = None  # the turn of whoever last said that they were ready
        self._running = False  # whether this screen has moved the match on since it last stopped

    @property
    def awaits_player(self) -> bool:
        match = self.match
        return len(match.players) > 1 and self.seated != match.turn and not match.ended

    def pause_items(self) -> list[Item]:
        """What this kind of game adds to the pause menu."""
        return []

    def resume(self) -> None:
        """Note that play goes on. It is saved so, or else a kill would lead back to the pause for a second try."""
        if not self._running:
            self._running = True
            self.match.resume()
            self.save()

    def stop(self) -> None:
        """Note that play has stopped. Every cause counts as a pause, as each gives the player the same."""
        if self._running:
            self._running = False
            self.match.pause()

    def save(self) -> None:
        if self._running:
            self.match.in_play = self.match.life_under_way
        if self.saves:
            self.app.store.save_game(self.match, self._slot)

    def file_score(self, name: str) -> None:
        self.match.file_score(self.app.store, name, game=f"{self._slot.game}/{self.match.turn}")

    def retire(self) -> bool:
        """The current player is done. Answers whether another plays on."""
        if self.match.retire():
            self.save()
            return True
        if self.saves:
            self.app.store.delete_game(self._slot)
        return False

    def shut_down(self) -> None:
        self.stop()
        if self.match.phase is Phase.WON:
            self.retire()
        else:
            self.save()
