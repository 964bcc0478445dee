"""The modes that set records."""

from arkanoid.game.modes.match import Match, Phase


class Campaign(Match):
    """A pack, round after round."""

    resumable = True

    @property
    def ranked(self) -> bool:
        return self.player.first_round == 1


class Turns(Campaign):
    """Each player has a board, and they swap at each lost life."""

    boards = range(2, 5)

    def next_life(self) -> None:
        super().next_life()
        if self.phase is Phase.INTRO:
            self._pass_turn()

    def retire(self) -> bool:
        super().retire()
        return self._pass_turn()

    def _pass_turn(self) -> bool:
        for ahead in range(1, len(self.players) + 1):
            turn = (self.turn + ahead) % len(self.players)
            if not self.players[turn].retired:
                self.turn = turn
                self.enter(Phase.INTRO)
                return True
        return False
