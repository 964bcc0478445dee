"""The modes that keep no high scores: single rounds, and games that the autopilot plays for show."""

from dataclasses import dataclass

from arkanoid.game import rounds
from arkanoid.game.modes.match import Match, Phase
from arkanoid.game.modes.records import Keeps


class Practice(Match):
    """Practice is one round on its own."""

    continues = False
    own_tables = False

    @property
    def in_last_round(self) -> bool:
        return True

    @property
    def can_restart(self) -> bool:
        return True

    @property
    def restart_marks(self) -> bool:
        """Return False, since a restart here is a whole new game that carries nothing over."""
        return False

    def restart_round(self) -> None:
        self.player.lives = self.starting_lives
        super().restart_round()


class Solo(Practice):
    """This is one round on its own, played for its medals and its best time."""

    keeps = Keeps.TIMES


@dataclass
class Trial(Practice):
    """A trial is one round for a simulation. Nothing waits, and lost lives are counted but as a rule not limited."""

    phase: Phase = Phase.PLAYING
    lives_lost: int = 0
    has_limited_lives: bool = False

    def limit_lives(self, lives: int) -> None:
        """Give the player so many lives, and end the trial when the last is lost."""
        self.has_limited_lives = True
        self.player.lives = lives

    def lose_life(self) -> None:
        self.lives_lost += 1
        if self.has_limited_lives:
            self.player.lives -= 1
        if not self.player.lives:
            self.enter(Phase.OVER)
            return
        rounds.serve(self.world)
        self.enter(Phase.PLAYING)


class Exhibition(Match):
    """An exhibition never ends. It continues after the last life, and starts again after the last round."""

    own_tables = False  # so that it shows the campaign's records

    def next_life(self) -> None:
        super().next_life()
        self.continue_game()

    def next_round(self) -> None:
        super().next_round()
        if self.phase is Phase.WON:
            fresh = self.start(
                self.pack,
                difficulty=self.difficulty,
                first_round=self.player.first_round,
                seed=self.world.round.seed,
                paddle_count=self.paddle_count,
            )
            self.players = fresh.players
            self.enter(Phase.INTRO)


class Attract(Exhibition):
    """This is the exhibition behind the title. It stops short of a boss, which is for players to find."""

    @property
    def in_last_round(self) -> bool:
        if super().in_last_round:
            return True
        next_level = self.levels[self.world.round.number]  # Rounds are counted from 1, so this is the next.
        return bool(next_level.boss)
