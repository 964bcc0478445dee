# mypy: disable-error-code="arg-type,union-attr"
"""The modes that keep no score table."""

from dataclasses import dataclass

from arkanoid.game import rounds
from arkanoid.game.modes.match import Match, Phase


class Practice(Match):
    """One round."""

    continues = False

    @property
    def in_last_round(self) -> bool:
        return True

    @property
    def can_restart(self) -> bool:
        return True

    @property
    def restart_marks(self) -> bool:
        """A restart here is a whole new game, which carries nothing over."""
        return False

    def restart_round(self) -> None:
        self.player.lives = self.difficulty.lives
        super().restart_round()


class Solo(Practice):
    """One round, for its medals and best time."""

    @property
    def timed(self) -> bool:
        return True


@dataclass
class Trial(Practice):
    """One round in which lives are counted but not limited, and nothing waits."""

    phase: Phase = Phase.PLAYING
    lives_lost: int = 0

    def lose_life(self) -> None:
        self.lives_lost += 1
        rounds.serve(self.world)
        self.enter(Phase.PLAYING)


class Exhibition(Match):
    """It never ends: it continues after the last life, and starts again after the last round."""

    def next_life(self) -> None:
        super().next_life()
        self.continue_game()

    def next_round(self) -> None:
        super().next_round()
        if self.phase is Phase.WON:
            first, seed = self.player.first_round, self.world.round.seed
            anew = self.start(
                self.pack, difficulty=self.difficulty, first_round=first, seed=seed, paddle_count=self.paddle_count
            )
            self.players = anew.players
            self.enter(Phase.INTRO)


class Attract(Exhibition):
    """For behind the title. It stops short of a boss, which is for players to find."""

    @property
    def in_last_round(self) -> bool:
        return super().in_last_round or bool(self.pack.levels[self.world.round.number].boss)
