# mypy: disable-error-code="arg-type,union-attr"
"""A whole game: lives, score, and the passage from round to round. A mode overrides what it does otherwise."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from itertools import zip_longest
from typing import ClassVar, Self

from arkanoid.game import rounds
from arkanoid.game.kinds.difficulties import NORMAL
from arkanoid.game.modes.assists import UNASSISTED, Assists
from arkanoid.game.modes.past import PAST_SECONDS, Past
from arkanoid.game.modes.pauses import FreePauses
from arkanoid.game.modes.records import NewRecords, RecordBook, TableKey
from arkanoid.game.state.events import (
    Event,
    ExtraLife,
    GameOver,
    GameWon,
    LifeLost,
    Missed,
    RewindBegan,
    RewindEnded,
    RoundCleared,
    RoundStarted,
    ScoreEvent,
)
from arkanoid.game.state.levels.level import Difficulty, Level, Pack, Round, floor_of
from arkanoid.game.state.paddle import Controls, Paddle, PaddleStats
from arkanoid.game.state.world import World
from arkanoid.game.systems.chain import end_chain
from arkanoid.game.systems.paddles import steer
from arkanoid.game.systems.spring import NEARLY_FULL, SLOW_TEMPO, note_button, stop_aiming

INTRO_SECONDS = 1.5
MISSED_SECONDS = 1.5  # in which to ask for a rewind
REWIND_SECONDS = 1.1
DYING_SECONDS = 1.2
CLEARED_SECONDS = 4.0  # for the tally
BOSS_CLEARED_SECONDS = 6.5
HURRY_SECONDS = 1.0  # after which a press ends the tally
BOSS_HURRY_SECONDS = 3.5  # so that a press left over from the fight does not skip its death
MOST_LIVES = 9
MOST_PADDLES = 2
SEEDS = 2**64


class Phase(StrEnum):
    INTRO = auto()
    PLAYING = auto()
    MISSED = auto()  # with a full spring: a press turns it back
    REWINDING = auto()
    DYING = auto()
    CLEARED = auto()
    OVER = auto()  # these two wait for `continue_game` or `retire`
    WON = auto()


@dataclass(slots=True)
class Player:
    """Whoever plays one board, with however many paddles."""

    world: World
    lives: int  # with the one in play
    first_round: int
    score: int = 0
    opening_score: int = 0  # these two as the round began
    opening_lives: int = 0
    retired: bool = False
    score_filed: bool = False  # in the high scores, so that a game saved at its end does not file it again
    round_assisted: bool = False  # at any time in this round
    earlier_deeds: list[PaddleStats] = field(default_factory=list)  # of each mender, in the rounds before this one
    free_pauses: FreePauses = field(default_factory=FreePauses)
    score_marked: bool = False  # in turns, by this player's own restart, skip or pauses

    @property
    def deeds(self) -> list[PaddleStats]:
        """Of each mender, in the whole game."""
        now = [paddle.stats for paddle in self.world.paddles]
        return [earlier + later for earlier, later in zip_longest(self.earlier_deeds, now, fillvalue=PaddleStats())]

    def open_round(self) -> None:
        self.opening_score, self.opening_lives = self.score, self.lives


@dataclass
class Match:
    pack: Pack | None  # None if the mode makes its own levels
    difficulty: Difficulty
    players: list[Player]
    turn: int = 0
    phase: Phase = Phase.INTRO
    phase_time: float = 0.0
    announced: bool = False  # this intro's RoundStarted has been reported
    past: Past | None = None  # of the life in play
    assisted: bool = False  # at any time in this game
    rewinder: int = 0  # the index of the paddle whose spring pays for the rewind under way
    names: list[str] = field(default_factory=list)  # of the people at each board or mender, as far as they gave any
    in_play: bool = False  # it was saved in the middle of play, which then went on
    assists: Assists = field(init=False, default=UNASSISTED, compare=False)  # those in force

    player_counts: ClassVar[range] = range(1, 2)  # how many it may have
    continues: ClassVar[bool] = True  # after the last life
    resumable: ClassVar[bool] = False  # from a saved game
    key: ClassVar[str]  # names the mode in stored files

    def __init_subclass__(cls) -> None:
        cls.key = vars(cls).get("key", cls.__name__)

    @property
    def levels(self) -> tuple[Level, ...]:
        """The levels of the pack, if there is one."""
        return self.pack.levels if self.pack else ()

    @property
    def title(self) -> str:
        """What tells this game from others of its mode: its pack's name, or a run's code or day."""
        return self.pack.name if self.pack else ""

    def is_playable(self) -> bool:
        """Return whether the mode's own fields, as read from a saved game, can be played on."""
        return self.pack is not None

    @classmethod
    def start(
        cls,
        pack: Pack | None,
        *,
        difficulty: Difficulty = NORMAL,
        first_round: int = 1,
        seed: int = 0,
        paddle_count: int = 1,
        player_count: int | None = None,
    ) -> Self:
        """`menders` play on each board at once. There are as few `boards` as the mode allows, unless told."""
        player_count = cls.player_counts[0] if player_count is None else player_count
        if player_count not in cls.player_counts or not 1 <= paddle_count <= MOST_PADDLES:
            raise ValueError(f"{cls.__name__} cannot have {player_count} boards with {paddle_count} menders on each")
        match = cls(pack, difficulty, [])
        for board in range(player_count):
            world = rounds.start(
                match.make_round(first_round, (seed + board) % SEEDS), rounds.new_paddles(paddle_count)
            )
            match.players.append(Player(world, difficulty.lives, first_round, opening_lives=difficulty.lives))
        return match

    @property
    def player(self) -> Player:
        return self.players[self.turn]

    @property
    def world(self) -> World:
        return self.players[self.turn].world

    @property
    def paddle_count(self) -> int:
        """On each board."""
        return len(self.players[0].world.paddles)

    @property
    def person_count(self) -> int:
        return len(self.players) * self.paddle_count

    def name_of(self, person: int) -> str:
        """Empty for someone who has given none."""
        return self.names[person] if person < len(self.names) else ""

    def rename(self, person: int, name: str) -> None:
        self.names = [name if each == person else self.name_of(each) for each in range(self.person_count)]

    @property
    def ended(self) -> bool:
        return self.phase in (Phase.OVER, Phase.WON)

    def assist(self, assists: Assists) -> None:
        """Call before each step. The mark that it leaves is never taken off."""
        self.assists = assists
        if any(assists):
            self.assisted = self.player.round_assisted = True

    def step(self, controls: Sequence[Controls], dt: float) -> list[Event]:
        player = self.player
        world = player.world
        self.phase_time += dt
        if self.phase is Phase.PLAYING:
            world.hatching.disabled = self.assists.no_pests
            player.free_pauses.refill(dt)
            self.past = self.past or Past(world.copy())
            self.past.note(world, controls, dt, player.score, player.lives)
            events = rounds.step(world, controls, dt)
            return self._account(events) if events else events
        rounds.settle(world)
        presses = [paddle for paddle in world.paddles if note_button(paddle, controls[paddle.index].fire)]
        if self.phase is Phase.INTRO:
            return self._introduce(controls, dt)
        if self.phase is Phase.MISSED:
            return self._offer_rewind(presses, dt)
        if self.phase is Phase.REWINDING:
            return self._rewind(dt)
        if self.phase is Phase.DYING and self.phase_time >= DYING_SECONDS:
            self.next_life()
            return self._ending()
        least, most = (BOSS_HURRY_SECONDS, BOSS_CLEARED_SECONDS) if world.boss else (HURRY_SECONDS, CLEARED_SECONDS)
        if self.phase is Phase.CLEARED and self.phase_time >= (least if presses else most):
            self.next_round()
            return self._ending()
        return []

    def enter(self, phase: Phase) -> None:
        self.phase, self.phase_time, self.announced = phase, 0.0, False
        if phase not in (Phase.MISSED, Phase.REWINDING):
            self.past = None

    # Fair records.

    @property
    def score_assisted(self) -> bool:
        """Whether the score of the player whose turn it is bears the mark."""
        return self.assisted or self.player.score_marked

    @property
    def has_unmarked_score(self) -> bool:
        return self.scored and not self.score_assisted

    @property
    def has_unmarked_record(self) -> bool:
        """Whether a mark would cost the player anything: the score, or this round's time and medals."""
        return self.has_unmarked_score or (self.timed and not self.player.round_assisted)

    @property
    def life_under_way(self) -> bool:
        """Whether play goes straight on, with no save between now and the time that the ball can be lost."""
        return self.phase in (Phase.INTRO, Phase.PLAYING, Phase.MISSED, Phase.REWINDING)

    @property
    def ball_at_stake(self) -> bool:
        return self.life_under_way and not self.world.life.serving

    def mark_score(self) -> None:
        self.assisted = True

    def mark_records(self) -> None:
        """Mark the score, and this round's time and medals."""
        self.mark_score()
        self.player.round_assisted = True

    def pause(self) -> None:
        """Note that play has stopped, for whatever reason. With the ball at stake, that uses a free pause."""
        self.in_play = False
        if self.ball_at_stake and self.has_unmarked_record:
            self.player.free_pauses.use(self.world)

    @property
    def resuming_marks(self) -> bool:
        """Whether going on would mark the records.

        It does after one pause too many. It also does from a save that play went on from, as that is a second try.
        """
        return self.in_play or self.player.free_pauses.overdrawn

    def resume(self) -> None:
        """Note that play goes on after a pause or from a save."""
        if self.resuming_marks:
            self.mark_records()
            self._settle_pauses()

    def _settle_pauses(self) -> None:
        self.in_play = False
        self.player.free_pauses = FreePauses()

    # Progression.

    def make_round(self, number: int, seed: int) -> Round:
        levels = self.levels
        if not 1 <= number <= len(levels):
            raise ValueError(f"{self.title} has rounds 1 to {len(levels)}, and no round {number}")
        return Round(levels[number - 1], number, floor_of(levels, number), self.difficulty, seed)

    @property
    def in_last_round(self) -> bool:
        return self.world.round.number == len(self.pack.levels)

    def next_round(self) -> None:
        if self.in_last_round:
            self.enter(Phase.WON)
            return
        self._open_round(self.make_round(self.world.round.number + 1, self.world.round.seed))

    @property
    def can_restart(self) -> bool:
        return self.phase in (Phase.INTRO, Phase.PLAYING, Phase.REWINDING)

    def restart_round(self) -> None:
        """Begin the round again. It can dodge a miss, so it marks the score and the round."""
        if self.can_restart:
            self._take_round_back()
            self._open_round(self.world.round)
            if self.restart_marks:
                self.mark_records()

    @property
    def restart_marks(self) -> bool:
        return True

    @property
    def can_skip(self) -> bool:
        """Never a boss, nor a round whose end would win the game."""
        return self.phase in (Phase.INTRO, Phase.PLAYING) and not (self.world.boss or self.in_last_round)

    def skip_round(self) -> None:
        """Go on to the next round with nothing from this one. It can dodge a miss, so it marks the score."""
        if self.can_skip:
            self._take_round_back()
            self.mark_score()
            self.next_round()

    def _take_round_back(self) -> None:
        """Take back the points and lives that the round has given. Lives that it has taken stay lost."""
        player = self.player
        player.score = player.opening_score
        player.lives = min(player.lives, player.opening_lives)
        self._settle_pauses()

    def lose_life(self) -> None:
        self.player.lives -= 1
        self.enter(Phase.DYING)

    def next_life(self) -> None:
        if self.player.lives:
            rounds.serve(self.world)
        self.enter(Phase.INTRO if self.player.lives else Phase.OVER)

    def continue_game(self) -> None:
        if self.phase is Phase.OVER and self.continues:
            self.player.lives, self.player.score, self.player.score_filed = self.difficulty.lives, 0, False
            self.player.open_round()
            rounds.serve(self.world)
            self.enter(Phase.INTRO)

    def retire(self) -> bool:
        """The current player is done. True if another plays on."""
        self.player.retired = True
        return False

    # Scoring.

    def worth(self, feat: ScoreEvent) -> int:
        return feat.points

    # Ranking.

    @property
    def ranked(self) -> bool:
        return False

    @property
    def scored(self) -> bool:
        """Whether its score is kept in a table of any kind."""
        return self.ranked

    @property
    def table(self) -> TableKey:
        """The key of the scores and times that this match is measured against."""
        return TableKey(self.difficulty.key, self.paddle_count)

    @property
    def timed(self) -> bool:
        """Whether its rounds count for best times and medals."""
        return self.ranked

    def file_round(self, book: RecordBook, cleared: RoundCleared) -> NewRecords:
        if self.ranked:
            book.record_reached(self.pack, min(cleared.number + 1, len(self.pack.levels)))
        if not self.timed:
            return NewRecords(False, frozenset())
        where = self.pack, self.table, cleared.number
        assisted = self.player.round_assisted
        return NewRecords(
            book.record_time(*where, cleared.seconds, assisted), book.record_medals(*where, cleared.medals, assisted)
        )

    def has_high_score(self, book: RecordBook) -> bool:
        due = self.ranked and not self.player.score_filed
        return due and book.qualifies(self.pack, self.table, self.player.score, self.score_assisted)

    def file_score(self, book: RecordBook, name: str, game: str = "") -> None:
        number = self.world.round.number
        book.record_score(self.pack, self.table, name, self.player.score, number, self.score_assisted, game)
        self.player.score_filed = True

    def _account(self, events: list[Event]) -> list[Event]:
        player = self.player
        player.score += sum(self.worth(event) for event in events if isinstance(event, ScoreEvent))
        player.lives = min(player.lives + sum(isinstance(event, ExtraLife) for event in events), MOST_LIVES)
        for index, event in enumerate(events):
            if isinstance(event, RoundCleared):
                self.enter(Phase.CLEARED)
            elif isinstance(event, LifeLost) and any(paddle.spring.full for paddle in self.world.paddles):
                events[index] = Missed(event.x, event.y)
                self.enter(Phase.MISSED)
            elif isinstance(event, LifeLost):
                self.lose_life()
        return events

    def _open_round(self, round: Round) -> None:
        if round.number != self.world.round.number:  # a restart takes them back, like the points
            self.player.earlier_deeds = self.player.deeds
        self.player.world = rounds.start(round, self.world.paddles)
        self.player.round_assisted = False
        self.player.open_round()
        self.enter(Phase.INTRO)

    def _offer_rewind(self, presses: list[Paddle], dt: float) -> list[Event]:
        world, first = self.world, self.world.paddles[0]
        world.timing.real_seconds += dt
        if self.past:
            self.past.prepare(dt)
        # The life is shared, so either player may ask. Their own spring pays if it can.
        if presses and (payer := next((each for each in (*presses, *world.paddles) if each.spring.full), None)):
            self.rewinder = payer.index
            self.enter(Phase.REWINDING)
            return [RewindBegan(payer.x, payer.y)]
        if self.phase_time < MISSED_SECONDS:
            return []
        self.lose_life()
        return [LifeLost(first.x, first.y)]

    def _rewind(self, dt: float) -> list[Event]:
        """The player's world is each earlier one in turn, so a screen has only to draw it."""
        assert self.past
        player, later, frames = self.player, self.world, self.past.frames
        share = min(self.phase_time / REWIND_SECONDS, 1.0)
        player.world, player.score, player.lives = frames[round(share * (len(frames) - 1))]
        world = player.world
        world.timing.real_seconds, world.grid.revision = (
            later.timing.real_seconds + dt,
            later.grid.revision + (world is not later),
        )
        for paddle, was in zip(world.paddles, later.paddles, strict=True):
            stop_aiming(world, paddle)
            charge = 1 - share if paddle.index == self.rewinder else min(paddle.spring.charge, NEARLY_FULL)
            paddle.spring.charge, paddle.spring.down, paddle.trail = charge, was.spring.down, []
        if share < 1:
            return []
        end_chain(world)
        world.timing.no_rewind_until = world.time + 2 * PAST_SECONDS
        world.timing.tempo = SLOW_TEMPO  # long enough to find the ball again
        self.enter(Phase.PLAYING)
        return [RewindEnded(world.paddles[0].x, world.paddles[0].y)]

    def _ending(self) -> list[Event]:
        paddle = self.world.paddles[0]
        return [(GameWon if self.phase is Phase.WON else GameOver)(paddle.x, paddle.y)] if self.ended else []

    def _introduce(self, controls: Sequence[Controls], dt: float) -> list[Event]:
        world = self.world
        for paddle in world.paddles:
            steer(world, paddle, controls[paddle.index], dt)
        if not self.announced:
            self.announced = True
            return [RoundStarted(world.paddles[0].x, world.paddles[0].y)]
        if any(asked.fire for asked in controls) or self.phase_time >= INTRO_SECONDS:
            self.enter(Phase.PLAYING)
        return []
