"""A match is one whole game: its lives, its score, and its way from round to round.

A mode is a subclass of `Match`. It declares its key, its length and its records, and overrides the rules that differ.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from itertools import zip_longest
from typing import ClassVar, Self

from arkanoid.game import rounds
from arkanoid.game.kinds.difficulties import NORMAL
from arkanoid.game.modes.fairness import UNASSISTED, Assists, FreePauses, miss_is_coming
from arkanoid.game.modes.past import PAST_SECONDS, Past
from arkanoid.game.modes.records import NO_NEW_RECORDS, Keeps, NewRecords, RecordBook, TableKey
from arkanoid.game.state.events import (
    BallCaught,
    Event,
    ExtraLife,
    GameOver,
    GameWon,
    LifeLost,
    Missed,
    PaddleHit,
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
BOSS_HURRY_SECONDS = 3.5  # so that a press left over from the fight does not skip the boss's death
MOST_LIVES = 9
MOST_PADDLES = 2
SEEDS = 2**64


class Phase(StrEnum):
    """A phase is what a match is doing at the moment."""

    INTRO = auto()  # The round's banner is shown, and the paddles can already move.
    PLAYING = auto()
    MISSED = auto()  # The last ball is lost but a spring is full, so a press rewinds.
    REWINDING = auto()
    DYING = auto()
    CLEARED = auto()  # The tally is shown.
    OVER = auto()  # The lives have run out. The match waits for `continue_game` or `retire`.
    WON = auto()  # The last round is cleared. The match waits for `retire`.


@dataclass(slots=True)
class Player:
    """A player is whoever plays in one world: one person, or a pair with a paddle each."""

    world: World
    lives: int  # including the one in play
    first_round: int
    score: int = 0
    opening_score: int = 0  # as this round began
    opening_lives: int = 0  # as this round began
    retired: bool = False  # whether the player has stopped for good
    score_filed: bool = False  # in the high scores, so that a game saved at its end does not file it again
    round_assisted: bool = False  # at any time in this round
    # What each paddle did in the rounds before this one.
    earlier_stats: list[PaddleStats] = field(default_factory=list, metadata={"key": "earlier_deeds"})
    free_pauses: FreePauses = field(default_factory=FreePauses)
    score_marked: bool = False  # when taking turns, by this player's own restart, skip or pauses

    @property
    def stats(self) -> list[PaddleStats]:
        """Return what each paddle has done in the whole game."""
        this_round = [paddle.stats for paddle in self.world.paddles]
        pairs = zip_longest(self.earlier_stats, this_round, fillvalue=PaddleStats())
        return [earlier + later for earlier, later in pairs]

    def note_round_start(self) -> None:
        """Remember the score and the lives, so that a restart or a skip can go back to them."""
        self.opening_score = self.score
        self.opening_lives = self.lives


@dataclass
class Match:
    """A match is one whole game. As it stands, it plays a pack from first round to last and keeps no records."""

    pack: Pack | None  # None if the mode makes its own levels
    difficulty: Difficulty
    players: list[Player]
    turn: int = 0  # the index of the player who is playing
    phase: Phase = Phase.INTRO
    phase_time: float = 0.0
    announced: bool = False  # whether this intro has reported RoundStarted
    past: Past | None = None  # the last seconds of the life in play, for a rewind
    assisted: bool = False  # at any time in this game
    rewinder: int = 0  # the index of the paddle whose spring pays for the rewind under way
    names: list[str] = field(default_factory=list)  # of the people who play, as far as they gave any
    in_play: bool = False  # whether it was saved in the middle of play, which then went on
    assists: Assists = field(init=False, default=UNASSISTED, compare=False)  # those in force

    # What a mode declares.

    key: ClassVar[str] = "match"  # names the mode in stored files, so it must never change
    length: ClassVar[int | None] = None  # the most rounds that it has, or None for the whole pack
    player_counts: ClassVar[range] = range(1, 2)  # how many players may take turns
    continues: ClassVar[bool] = True  # whether play may go on, with no score, after the last life
    resumable: ClassVar[bool] = False  # whether it is saved
    own_tables: ClassVar[bool] = True  # whether its records are kept apart from those of other modes
    abandoned_score_counts: ClassVar[bool] = False  # whether replacing its saved game files the score so far

    @property
    def keeps(self) -> Keeps:
        """Return the kinds of record that this match sets. A mode can declare them as a plain class attribute."""
        return Keeps.NOTHING

    def __init_subclass__(cls) -> None:
        """Give a mode that declares no key its class's name, so that its saves are not taken for its parent's."""
        cls.key = vars(cls).get("key", cls.__name__)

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
        """Return a new match, in which each player has a world with `paddle_count` paddles.

        Without a `player_count`, it has as few players as the mode allows.
        """
        if player_count is None:
            player_count = cls.player_counts[0]
        if player_count not in cls.player_counts or not 1 <= paddle_count <= MOST_PADDLES:
            raise ValueError(f"{cls.__name__} cannot have {player_count} players with {paddle_count} paddles each")
        match = cls(pack, difficulty, [])
        for index in range(player_count):
            first = match.make_round(first_round, (seed + index) % SEEDS)
            world = rounds.start(first, rounds.new_paddles(paddle_count))
            match.players.append(Player(world, match.starting_lives, first_round, opening_lives=match.starting_lives))
        return match

    @property
    def starting_lives(self) -> int:
        """Return the lives with which each player starts, and goes on after the last one."""
        return self.difficulty.lives

    @property
    def levels(self) -> tuple[Level, ...]:
        """Return the levels of the pack, if there is one."""
        return self.pack.levels if self.pack else ()

    @property
    def title(self) -> str:
        """Return what tells this game from others of its mode: its pack's name, or a run's code or day."""
        return self.pack.name if self.pack else ""

    @property
    def player(self) -> Player:
        """Return the player whose turn it is."""
        return self.players[self.turn]

    @property
    def world(self) -> World:
        """Return the world of the player whose turn it is."""
        return self.players[self.turn].world

    @property
    def ended(self) -> bool:
        return self.phase in (Phase.OVER, Phase.WON)

    def is_playable(self) -> bool:
        """Return whether the mode's own fields, as read from a saved game, can be played on."""
        return self.pack is not None

    # Who plays.

    @property
    def paddle_count(self) -> int:
        """Return how many paddles each player's world has."""
        return len(self.players[0].world.paddles)

    @property
    def person_count(self) -> int:
        return len(self.players) * self.paddle_count

    @property
    def is_pair(self) -> bool:
        """Return whether two people play at once, with a paddle each."""
        return self.paddle_count > 1

    @property
    def takes_turns(self) -> bool:
        """Return whether several players take turns, each in a world of their own."""
        return len(self.players) > 1

    @property
    def is_multiplayer(self) -> bool:
        return self.person_count > 1

    def name_of(self, person: int) -> str:
        """Return a person's name, which is empty if they have given none."""
        return self.names[person] if person < len(self.names) else ""

    def rename(self, person: int, name: str) -> None:
        self.names = [name if each == person else self.name_of(each) for each in range(self.person_count)]

    # Stepping.

    def step(self, controls: Sequence[Controls], dt: float) -> list[Event]:
        """Move the match on by `dt` seconds, with one `Controls` for each paddle, and return what happened."""
        self.phase_time += dt
        if self.phase is Phase.PLAYING:
            return self._step_playing(controls, dt)
        world = self.world
        rounds.settle(world)
        pressing = [paddle for paddle in world.paddles if note_button(paddle, controls[paddle.index].fire)]
        if self.phase is Phase.INTRO:
            return self._step_intro(controls, dt)
        if self.phase is Phase.MISSED:
            return self._step_missed(pressing, dt)
        if self.phase is Phase.REWINDING:
            return self._step_rewind(dt)
        if self.phase is Phase.DYING and self.phase_time >= DYING_SECONDS:
            self.next_life()
            return self._ending_events()
        if self.phase is Phase.CLEARED and self.phase_time >= self._tally_seconds(hurried=bool(pressing)):
            self.next_round()
            return self._ending_events()
        return []

    def enter(self, phase: Phase) -> None:
        """Begin a phase. The recent past is kept only while a rewind may still need it."""
        self.phase = phase
        self.phase_time = 0.0
        self.announced = False
        if phase not in (Phase.MISSED, Phase.REWINDING):
            self.past = None

    def _step_playing(self, controls: Sequence[Controls], dt: float) -> list[Event]:
        player = self.players[self.turn]
        world = player.world
        world.hatching.disabled = self.assists.no_pests
        player.free_pauses.refill(dt)
        self.past = self.past or Past(world.copy())
        self.past.note(world, controls, dt, player.score, player.lives)
        events = rounds.step(world, controls, dt)
        if events:
            self._apply_events(events)
        if player.free_pauses.catch_marks:
            self._watch_for_catch(events)
        return events

    def _watch_for_catch(self, events: list[Event]) -> None:
        """Mark the records if a paddle has saved the ball that was about to be missed at a pause.

        A player who lets that ball go has gained nothing from the pause, and so gets no mark.
        """
        is_caught = any(isinstance(event, PaddleHit | BallCaught) for event in events)
        is_falling = self.phase is Phase.PLAYING and any(ball.dy > 0 for ball in self.world.balls)
        if is_caught:
            self.mark_records()
        if is_caught or not is_falling:
            self.player.free_pauses.catch_marks = False

    def _apply_events(self, events: list[Event]) -> None:
        """Add the points and lives that events give, and change phase if the round or the life has ended.

        If a full spring could still rewind it, a LifeLost is replaced in the list by Missed.
        """
        player = self.player
        player.score += sum(self.worth(event) for event in events if isinstance(event, ScoreEvent))
        extra_lives = [event for event in events if isinstance(event, ExtraLife)]
        player.lives = min(player.lives + len(extra_lives), MOST_LIVES)
        for index, event in enumerate(events):
            if isinstance(event, RoundCleared):
                self.enter(Phase.CLEARED)
            elif isinstance(event, LifeLost) and any(paddle.spring.full for paddle in self.world.paddles):
                events[index] = Missed(event.x, event.y)
                self.enter(Phase.MISSED)
            elif isinstance(event, LifeLost):
                self.lose_life()

    def _step_intro(self, controls: Sequence[Controls], dt: float) -> list[Event]:
        """Let the paddles move, announce the round once, and begin play at a press or when the banner is over."""
        world = self.world
        for paddle in world.paddles:
            steer(world, paddle, controls[paddle.index], dt)
        if not self.announced:
            self.announced = True
            return [self._event_at_paddle(RoundStarted)]
        if any(each.fire for each in controls) or self.phase_time >= INTRO_SECONDS:
            self.enter(Phase.PLAYING)
        return []

    def _step_missed(self, pressing: list[Paddle], dt: float) -> list[Event]:
        """Begin a rewind if a player asks for one, or take the life once the offer has run out."""
        world = self.world
        world.timing.real_seconds += dt
        if self.past:
            self.past.prepare(dt)
        # The life is shared, so either player may ask. Their own spring pays if it can.
        payers = [paddle for paddle in (*pressing, *world.paddles) if paddle.spring.full]
        if pressing and payers:
            payer = payers[0]
            self.rewinder = payer.index
            self.enter(Phase.REWINDING)
            return [RewindBegan(payer.x, payer.y)]
        if self.phase_time < MISSED_SECONDS:
            return []
        first = world.paddles[0]
        self.lose_life()
        return [LifeLost(first.x, first.y)]

    def _step_rewind(self, dt: float) -> list[Event]:
        """Go back through the recent past, and then let play go on slowly.

        The player's world is each earlier one in turn, so a screen has only to draw it.
        """
        share = min(self.phase_time / REWIND_SECONDS, 1.0)
        self._go_back(share, dt)
        if share < 1:
            return []
        world = self.world
        end_chain(world)
        world.progress.rewinds += 1
        world.timing.no_rewind_until = world.time + 2 * PAST_SECONDS
        world.timing.tempo = SLOW_TEMPO  # It lasts long enough for the player to find the ball again.
        self.enter(Phase.PLAYING)
        return rounds.report(world, self._event_at_paddle(RewindEnded))

    def _go_back(self, share: float, dt: float) -> None:
        """Restore the snapshot that lies `share` of the way back. The round's clock runs on, and the spring drains."""
        assert self.past
        later = self.world
        snapshots = self.past.snapshots
        snapshot = snapshots[round(share * (len(snapshots) - 1))]
        world = snapshot.world
        self.player.world = world
        self.player.score = snapshot.score
        self.player.lives = snapshot.lives
        world.timing.real_seconds = later.timing.real_seconds + dt
        if world is not later:
            world.grid.revision = later.grid.revision + 1  # so that the bricks are drawn afresh
        for paddle, later_paddle in zip(world.paddles, later.paddles, strict=True):
            stop_aiming(world, paddle)
            if paddle.index == self.rewinder:
                paddle.spring.charge = 1 - share
            else:
                paddle.spring.charge = min(paddle.spring.charge, NEARLY_FULL)
            paddle.spring.down = later_paddle.spring.down
            paddle.trail = []

    def _tally_seconds(self, hurried: bool) -> float:
        """Return how long the tally of a cleared round is shown. A press hurries it."""
        if self.world.boss:
            return BOSS_HURRY_SECONDS if hurried else BOSS_CLEARED_SECONDS
        return HURRY_SECONDS if hurried else CLEARED_SECONDS

    def _ending_events(self) -> list[Event]:
        """Return the event that tells of the game's end, if it has ended."""
        if self.phase is Phase.WON:
            return [self._event_at_paddle(GameWon)]
        if self.phase is Phase.OVER:
            return [self._event_at_paddle(GameOver)]
        return []

    def _event_at_paddle(self, event_type: Callable[[float, float], Event]) -> Event:
        """Return an event that has no place of its own, placed at the first paddle."""
        paddle = self.world.paddles[0]
        return event_type(paddle.x, paddle.y)

    # From round to round, and from life to life.

    def make_round(self, number: int, seed: int) -> Round:
        """Return the round of that number, counted from 1. Raise ValueError if there is none."""
        levels = self.levels
        if not 1 <= number <= len(levels):
            raise ValueError(f"{self.title} has rounds 1 to {len(levels)}, and no round {number}")
        return Round(levels[number - 1], number, floor_of(levels, number), self.difficulty, seed)

    @property
    def round_count(self) -> int | None:
        """Return how many rounds this match has, or None if it is endless. A short pack cuts `length` short."""
        if self.length is None:
            return len(self.levels)
        return min(self.length, len(self.levels))

    @property
    def in_last_round(self) -> bool:
        """Return whether clearing this round wins the game."""
        return self.world.round.number == self.round_count

    def next_round(self) -> None:
        """Go on from a cleared round to the next one, or to the win."""
        if self.in_last_round:
            self.enter(Phase.WON)
        else:
            self._open_round(self.make_round(self.world.round.number + 1, self.world.round.seed))

    def _open_round(self, round: Round) -> None:
        """Give the player a new world for a round, with the paddles that they have."""
        if round.number != self.world.round.number:  # A restart takes the round's stats back, like its points.
            self.player.earlier_stats = self.player.stats
        self.player.world = rounds.start(round, self.world.paddles)
        self.player.round_assisted = False
        self.player.note_round_start()
        self.enter(Phase.INTRO)

    @property
    def can_restart(self) -> bool:
        return self.phase in (Phase.INTRO, Phase.PLAYING, Phase.REWINDING)

    @property
    def restart_marks(self) -> bool:
        """Return whether a restart marks the records as assisted."""
        return True

    def restart_round(self) -> None:
        """Begin the round again. It can dodge a miss, so it marks the score and the round."""
        if self.can_restart:
            self._take_round_back()
            self._open_round(self.world.round)
            if self.restart_marks:
                self.mark_records()

    @property
    def can_skip(self) -> bool:
        """Return whether this round may be skipped. A boss never may, nor a round whose end would win the game."""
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
        self._forget_pauses()

    def lose_life(self) -> None:
        self.player.lives -= 1
        self.enter(Phase.DYING)

    def next_life(self) -> None:
        """Serve again after a lost life, or end the game if that was the last."""
        if self.player.lives:
            rounds.serve(self.world)
            self.enter(Phase.INTRO)
        else:
            self.enter(Phase.OVER)

    def continue_game(self) -> None:
        """Go on after the last life, with new lives and no score, if the mode allows it."""
        if self.phase is Phase.OVER and self.continues:
            self.player.lives = self.starting_lives
            self.player.score = 0
            self.player.score_filed = False
            self.player.note_round_start()
            rounds.serve(self.world)
            self.enter(Phase.INTRO)

    def retire(self) -> bool:
        """End the current player's game for good, and return whether another player plays on."""
        self.player.retired = True
        return False

    # Marks. A record that was set with an assist, or with anything as good as one, is marked as assisted.

    def assist(self, assists: Assists) -> None:
        """Put assists in force, before each step. The mark that they leave is never taken off."""
        self.assists = assists
        if any(assists):
            self.assisted = True
            self.player.round_assisted = True

    @property
    def score_assisted(self) -> bool:
        """Return whether the score of the player whose turn it is bears the mark."""
        return self.assisted or self.player.score_marked

    @property
    def is_marked(self) -> bool:
        """Return whether this match's chief record bears the mark: its score, or else this round's time."""
        if self.scored:
            return self.score_assisted
        return self.timed and self.player.round_assisted

    @property
    def has_unmarked_score(self) -> bool:
        return self.scored and not self.score_assisted

    @property
    def has_unmarked_record(self) -> bool:
        """Return whether a mark would cost the player anything: the score, or this round's time and medals."""
        return self.has_unmarked_score or (self.timed and not self.player.round_assisted)

    @property
    def life_under_way(self) -> bool:
        """Return whether play goes straight on, with no save between now and the time that the ball can be lost."""
        return self.phase in (Phase.INTRO, Phase.PLAYING, Phase.MISSED, Phase.REWINDING)

    @property
    def ball_at_stake(self) -> bool:
        """Return whether the ball has been served and could be lost."""
        return self.life_under_way and not self.world.life.serving

    def mark_score(self) -> None:
        """Mark the score as assisted."""
        self.assisted = True

    def mark_records(self) -> None:
        """Mark the score, and this round's time and medals, as assisted."""
        self.mark_score()
        self.player.round_assisted = True

    def pause(self) -> None:
        """Note that play has stopped, for whatever reason. With the ball at stake, that uses a free pause."""
        self.in_play = False
        if self.ball_at_stake and self.has_unmarked_record:
            self.player.free_pauses.use(self.world)
            if self.phase is Phase.PLAYING and miss_is_coming(self.world):
                self.player.free_pauses.catch_marks = True

    @property
    def resuming_marks(self) -> bool:
        """Return whether going on would mark the records.

        It does after one pause too many. It also does from a save that play went on from, as that is a second try.
        """
        return self.in_play or self.player.free_pauses.overdrawn

    def resume(self) -> None:
        """Note that play goes on after a pause or from a save."""
        if self.resuming_marks:
            self.mark_records()
            self._forget_pauses()

    def _forget_pauses(self) -> None:
        """Give all free pauses back, so that the same pauses do not mark a later round too."""
        self.in_play = False
        self.player.free_pauses = FreePauses()

    # Scores and records.

    def worth(self, event: ScoreEvent) -> int:
        """Return the points that an event adds to the score."""
        return event.points

    @property
    def scored(self) -> bool:
        """Return whether the score goes into a table of high scores."""
        return Keeps.SCORE in self.keeps

    @property
    def timed(self) -> bool:
        """Return whether the rounds count for best times and medals."""
        return Keeps.TIMES in self.keeps

    @classmethod
    def table_for(cls, difficulty: Difficulty, paddle_count: int) -> TableKey:
        """Return the key of the table that holds this mode's records at a difficulty."""
        name = f"{cls.key}/{difficulty.key}" if cls.own_tables else difficulty.key
        return TableKey(name, paddle_count)

    @property
    def table(self) -> TableKey:
        """Return the key of the scores and times that this match is measured against."""
        return self.table_for(self.difficulty, self.paddle_count)

    def file_round(self, book: RecordBook, cleared: RoundCleared, game: str = "") -> NewRecords:
        """Record a cleared round as the mode's `keeps` says, and return what is new. `game` names the saved game."""
        if self.pack and Keeps.PROGRESS in self.keeps:
            book.record_reached(self.pack, min(cleared.number + 1, len(self.levels)))
        if not (self.pack and self.timed):
            return NO_NEW_RECORDS
        assisted = self.player.round_assisted
        return NewRecords(
            best_time=book.record_time(self.pack, self.table, cleared.number, cleared.seconds, assisted),
            new_medals=book.record_medals(self.pack, self.table, cleared.number, cleared.medals, assisted),
        )

    def has_high_score(self, book: RecordBook) -> bool:
        """Return whether the player's score is good enough for the table, and is not in it yet."""
        if not self.scored or self.player.score_filed:
            return False
        return book.qualifies(self.pack, self.table, self.player.score, self.score_assisted)

    def file_score(self, book: RecordBook, name: str, game: str = "") -> None:
        """Put the player's score into the high scores. `game` names the saved game, so that it is listed once."""
        source = f"{game}/{self.turn}" if game else ""
        number = self.world.round.number
        book.record_score(self.pack, self.table, name, self.player.score, number, self.score_assisted, source)
        self.player.score_filed = True
