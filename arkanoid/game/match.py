"""A whole game: players, their lives and scores, and the passage from round to round."""

from dataclasses import dataclass
from enum import Enum

from arkanoid.game.chance import Chance
from arkanoid.game.controls import Controls
from arkanoid.game.difficulty import DIFFICULTIES
from arkanoid.game.events import (
    Event,
    ExtraLife,
    GameOver,
    GameWon,
    LifeLost,
    RoundCleared,
    RoundStarted,
    points_in,
)
from arkanoid.game.level import Pack, zone_of
from arkanoid.game.world import World

INTRO_SECONDS = 1.5
DYING_SECONDS = 1.2
CLEARED_SECONDS = 1.8
BOSS_CLEARED_SECONDS = 3.5
FIRST_EXTRA_LIFE_POINTS = 20_000
EXTRA_LIFE_POINTS = 60_000  # and at every multiple
MOST_LIVES = 9


class Phase(Enum):
    INTRO = "intro"
    PLAYING = "playing"
    DYING = "dying"
    CLEARED = "cleared"
    OVER = "over"  # these two wait for `continue_game` or `retire`
    WON = "won"


@dataclass(slots=True)
class Player:
    world: World
    lives: int  # with the one in play
    first_round: int  # only a game begun at round 1 sets records
    score: int = 0
    retired: bool = False
    score_filed: bool = False  # in the high scores, so that a game saved at its end does not file it again


def start_round(pack: Pack, number: int, difficulty: str, seed: int) -> World:
    if not 1 <= number <= len(pack.levels):
        raise ValueError(f"{pack.name} has rounds 1 to {len(pack.levels)}, and no round {number}")
    level = pack.levels[number - 1]
    zone = zone_of(pack.levels, number)
    return World.start(level, number=number, zone=zone, difficulty=difficulty, seed=Chance(seed).bits() + number)


def _lives_earned(score: int) -> int:
    return (score >= FIRST_EXTRA_LIFE_POINTS) + score // EXTRA_LIFE_POINTS


@dataclass(slots=True)
class Match:
    pack: Pack
    difficulty: str
    practice: bool
    players: list[Player]
    turn: int = 0
    phase: Phase = Phase.INTRO
    phase_time: float = 0.0
    announced: bool = False  # this intro's RoundStarted has been reported

    @classmethod
    def start(
        cls,
        pack: Pack,
        *,
        difficulty: str = "normal",
        players: int = 1,
        first_round: int = 1,
        seed: int = 0,
        practice: bool = False,
    ) -> "Match":
        lives = DIFFICULTIES[difficulty].lives
        worlds = [start_round(pack, first_round, difficulty, seed + turn) for turn in range(players)]
        return cls(pack, difficulty, practice, [Player(world, lives, first_round) for world in worlds])

    @property
    def player(self) -> Player:
        return self.players[self.turn]

    @property
    def world(self) -> World:
        return self.players[self.turn].world

    @property
    def zone(self) -> int:
        return self.world.zone

    @property
    def mode(self) -> str:
        """A pack has one saved game for each."""
        return "turns" if len(self.players) > 1 else "campaign"

    @property
    def can_skip(self) -> bool:
        """Never a boss, nor a round whose end would win the game."""
        return self.phase in (Phase.INTRO, Phase.PLAYING) and not (self.world.boss or self._in_last_round)

    @property
    def _in_last_round(self) -> bool:
        return self.practice or self.world.number == len(self.pack.levels)

    def step(self, controls: Controls, dt: float) -> list[Event]:
        world = self.world
        self.phase_time += dt
        if self.phase is Phase.PLAYING:
            events = world.step(controls, dt)
            return self._account(events) if events else events
        world.settle()
        if self.phase is Phase.INTRO:
            return self._introduce(controls, dt)
        if self.phase is Phase.DYING and self.phase_time >= DYING_SECONDS:
            return self._after_death()
        if self.phase is Phase.CLEARED and self.phase_time >= (BOSS_CLEARED_SECONDS if world.boss else CLEARED_SECONDS):
            return self._after_round()
        return []

    def skip_round(self) -> None:
        """Go on to the next round without clearing this one."""
        if self.can_skip:
            self._after_round()

    def continue_game(self) -> None:
        if self.phase is Phase.OVER:
            player = self.player
            player.lives, player.score, player.score_filed = DIFFICULTIES[self.difficulty].lives, 0, False
            player.world.serve()
            self._enter(Phase.INTRO)

    def retire(self) -> bool:
        """The current player is done. True if another plays on."""
        self.player.retired = True
        return self._pass_turn()

    def _enter(self, phase: Phase) -> None:
        self.phase, self.phase_time, self.announced = phase, 0.0, False

    def _account(self, events: list[Event]) -> list[Event]:
        player, paddle = self.player, self.world.paddle
        earned = _lives_earned(player.score)
        player.score += points_in(events)
        events += [ExtraLife(paddle.x, paddle.y)] * (_lives_earned(player.score) - earned)
        for event in events:
            if isinstance(event, ExtraLife):
                player.lives = min(player.lives + 1, MOST_LIVES)
            elif isinstance(event, LifeLost):
                player.lives -= 1
                self._enter(Phase.DYING)
            elif isinstance(event, RoundCleared):
                self._enter(Phase.CLEARED)
        return events

    def _introduce(self, controls: Controls, dt: float) -> list[Event]:
        world = self.world
        world.steer(controls, dt)
        if not self.announced:
            self.announced = True
            return [RoundStarted(world.paddle.x, world.paddle.y)]
        if controls.fire or self.phase_time >= INTRO_SECONDS:
            self._enter(Phase.PLAYING)
        return []

    def _after_death(self) -> list[Event]:
        world = self.world
        if self.player.lives == 0:
            self._enter(Phase.OVER)
            return [GameOver(world.paddle.x, world.paddle.y)]
        world.serve()
        self._pass_turn()
        return []

    def _after_round(self) -> list[Event]:
        world = self.world
        if self._in_last_round:
            self._enter(Phase.WON)
            return [GameWon(world.paddle.x, world.paddle.y)]
        self.player.world = start_round(self.pack, world.number + 1, self.difficulty, world.chance.bits())
        self.world.life_dropped = world.life_dropped
        self.world.put_paddle(world.paddle.x)
        self.world.settle()
        self._enter(Phase.INTRO)
        return []

    def _pass_turn(self) -> bool:
        for ahead in range(1, len(self.players) + 1):
            turn = (self.turn + ahead) % len(self.players)
            if not self.players[turn].retired:
                self.turn = turn
                self._enter(Phase.INTRO)
                return True
        return False
