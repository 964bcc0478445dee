"""What the pause menu and the endings need from the game beneath them."""

from arkanoid.game.modes.match import Match, Phase
from arkanoid.store.saves.folder import SaveSlot
from arkanoid.ui.multiplayer.turns import TurnCaller
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.screen import Screen


class InGame(Screen):
    """This screen holds a match, and keeps its saved game up to date."""

    holds_work = True

    def __init__(self, app: App, match: Match, saves: bool, slot: SaveSlot | None = None) -> None:
        super().__init__(app)
        self.match = match
        self.saves = saves and match.resumable
        self.turn_caller = TurnCaller(match)
        self._slot = slot or SaveSlot()
        self._running = False  # whether this screen has moved the match on since it last stopped

    @property
    def game(self) -> str:
        """Return the name that tells this game from every other, in saved games and in records."""
        return self._slot.game

    def pause_items(self) -> list[Item]:
        """Return what this kind of game adds to the pause menu."""
        return []

    def resume(self) -> None:
        """Note that play goes on. It is saved so, or else a kill would lead back to the pause for a second try."""
        if not self._running:
            self._running = True
            self.match.resume()
            self.save()

    def stop(self) -> None:
        """Note that play has stopped. Every cause counts as a pause, as each gives the player the same advantage."""
        if self._running:
            self._running = False
            self.match.pause()

    def save(self) -> None:
        """Save the game, if it is one that is saved, with a note of whether play goes straight on from here."""
        if self._running:
            self.match.in_play = self.match.life_under_way
        if self.saves:
            self.app.store.save_game(self.match, self._slot)

    def file_score(self, name: str) -> None:
        """Put the current player's score into the high scores."""
        self.match.file_score(self.app.store, name, self.game)

    def retire(self) -> bool:
        """End the current player's game, and return whether another plays on. If none does, the save is deleted."""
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
