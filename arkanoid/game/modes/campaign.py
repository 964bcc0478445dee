"""The modes that play through a pack for records, and what makes a pack a tower.

A tower is any pack of four floors, each of twelve levels with a boss in the twelfth. It has a map and a story.
"""

from typing import NamedTuple

from arkanoid.game.modes.match import Match, Phase
from arkanoid.game.modes.records import Keeps
from arkanoid.game.state.levels.level import FLOORS, Pack, floor_of

ROUNDS_PER_FLOOR = 12
EVERY_PACK_RECORD = Keeps.SCORE | Keeps.TIMES | Keeps.PROGRESS


def is_tower(pack: Pack | None) -> bool:
    """Return whether a pack has four floors of twelve levels, with a boss at the end of each and nowhere else."""
    if not pack or len(pack.levels) != FLOORS * ROUNDS_PER_FLOOR:
        return False
    for number, level in enumerate(pack.levels, 1):
        ends_floor = number % ROUNDS_PER_FLOOR == 0
        if floor_of(pack.levels, number) != floor_reached(number) or bool(level.boss) != ends_floor:
            return False
    return True


def first_round_of(floor: int) -> int:
    return (floor - 1) * ROUNDS_PER_FLOOR + 1


def floor_reached(round_reached: int) -> int:
    """Return the floor of a tower that a round is on."""
    return min((round_reached - 1) // ROUNDS_PER_FLOOR + 1, FLOORS)


class Campaign(Match):
    """A campaign plays a pack, round after round."""

    key = "campaign"
    resumable = True
    own_tables = False  # The campaign, the modes built on it and practice all share a pack's plain tables.

    @property
    def keeps(self) -> Keeps:
        """Return every kind of record, unless the command line began the game at a later round."""
        return EVERY_PACK_RECORD if self.player.first_round == 1 else Keeps.NOTHING


class Climb(Campaign):
    """A climb goes from the foot of a floor that has been reached to the top. It is saved apart from a campaign."""

    key = "climb"
    keeps = EVERY_PACK_RECORD


class Turns(Campaign):
    """Players take turns, each in a world of their own. The turn passes at each lost life and each new round."""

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

    def retire(self) -> bool:
        super().retire()
        return self._pass_turn()

    def _pass_turn(self) -> bool:
        """Give the turn to the next player who has not retired, and return whether there is one."""
        for ahead in range(1, len(self.players) + 1):
            turn = (self.turn + ahead) % len(self.players)
            if not self.players[turn].retired:
                self.turn = turn
                self.enter(Phase.INTRO)
                return True
        return False


class Standing(NamedTuple):
    """A standing is one player's result among those who took turns."""

    place: int  # It is counted from 1, and equal scores share one.
    person: int
    score: int
    round: int


def standings(match: Match) -> list[Standing]:
    """Return each player's result, the winner first."""
    results = []
    for person, player in enumerate(match.players):
        ahead = [other for other in match.players if other.score > player.score]
        results.append(Standing(len(ahead) + 1, person, player.score, player.world.round.number))
    return sorted(results)
