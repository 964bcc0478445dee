"""The modes that set records."""

from typing import NamedTuple

from arkanoid.game.modes.match import Match, Phase


class Standing(NamedTuple):
    place: int  # from 1; equal scores share one
    person: int
    score: int
    round: int


class Campaign(Match):
    """A pack, round after round."""

    key = "campaign"

    resumable = True

    @property
    def ranked(self) -> bool:
        return self.player.first_round == 1


class Turns(Campaign):
    """Each player has a board, and the turn passes at each lost life and each new round."""

    key = "turns"

    player_counts = range(2, 5)

    def mark_score(self) -> None:
        """Mark only this player's score. The options are shared, but a restart or a pause is one player's doing."""
        self.player.score_marked = True

    def next_life(self) -> None:
        super().next_life()
        if self.phase is Phase.INTRO:
            self._pass_turn()

    def next_round(self) -> None:
        super().next_round()
        if self.phase is Phase.INTRO:
            self._pass_turn()

    def continue_game(self) -> None:
        if self.phase is Phase.OVER:
            super().continue_game()
            self._pass_turn()

    def standings(self) -> list[Standing]:
        """The winner first."""
        scores = [player.score for player in self.players]
        return sorted(
            Standing(1 + sum(other > player.score for other in scores), person, player.score, player.world.round.number)
            for person, player in enumerate(self.players)
        )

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
