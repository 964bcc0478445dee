"""A run: twelve boards from a code, a complication after each, and then endless rounds for those who go on."""

from dataclasses import dataclass, field
from datetime import date
from typing import ClassVar, Self

from arkanoid.game.boards import RUN_ROUNDS, generate_level
from arkanoid.game.kinds.difficulties import NORMAL
from arkanoid.game.kinds.medals import tally
from arkanoid.game.kinds.upgrades import can_take
from arkanoid.game.modes.codes import ALL_UNLOCKS, Code
from arkanoid.game.modes.match import Match, Phase
from arkanoid.game.modes.offers import first_offer, further_offer
from arkanoid.game.state.levels.level import Difficulty, Round
from arkanoid.game.state.paddle import Upgrade
from arkanoid.game.systems.charms import give_upgrade
from arkanoid.motion import clamp

REDRAW_MEDALS = 2
PICK_MEDALS = 6
ENDLESS_HASTE = 1.07  # times the last round's, after the twelfth
HASTENING_ROUNDS = 60  # by when the pearl crosses the field in less than a frame


@dataclass
class Run(Match):
    """While there is an `offer` it waits, with its round cleared, for `take`."""

    key = "run"

    unlocks: int = ALL_UNLOCKS
    endless: bool = False
    medals: int = 0  # won and not yet spent
    offer: list[Upgrade] = field(default_factory=list)
    picks: int = 0  # that are left after this round
    draws: int = 0  # offers after this round, beyond the first
    earlier_chain: int = 0  # the best of the rounds before this one

    continues = False
    resumable = True

    @classmethod
    def of(cls, code: Code, difficulty: Difficulty = NORMAL, paddle_count: int = 1) -> Self:
        run = cls.start(None, difficulty=difficulty, seed=code.seed, paddle_count=paddle_count)
        run.unlocks = code.unlocks
        return run

    @property
    def code(self) -> Code:
        return Code(self.world.round.seed, self.unlocks)

    @property
    def build(self) -> list[Upgrade]:
        """In the order taken. Two menders each have all of it."""
        return self.world.paddles[0].upgrades

    @property
    def best_chain(self) -> int:
        return max(self.earlier_chain, self.world.chain.best)

    @property
    def length(self) -> int | None:
        return None if self.endless else RUN_ROUNDS

    @property
    def won(self) -> bool:
        return self.endless or self.phase is Phase.WON

    @property
    def scored(self) -> bool:
        return True

    @property
    def title(self) -> str:
        return str(day_of(self) or self.code)

    def is_playable(self) -> bool:
        counts = self.medals, self.picks, self.draws, self.earlier_chain
        return (
            0 <= self.world.round.seed < 2**20
            and 0 <= self.unlocks <= ALL_UNLOCKS
            and all(0 <= count < 10**7 for count in counts)
            and bool(self.offer) == bool(self.picks)
            and len(self.offer) <= 3
            and (self.phase is Phase.CLEARED or not self.offer)
            and self.world.round.number <= (self.length or 1000)
            and all(paddle.upgrades == self.build for paddle in self.world.paddles)
            and all(self.build.count(kind) <= kind.most_times for kind in self.build)
        )

    def make_round(self, number: int, seed: int) -> Round:
        level = generate_level(seed, number)
        haste = ENDLESS_HASTE ** clamp(number - RUN_ROUNDS, 0, HASTENING_ROUNDS)
        return Round(level, number, level.floor, self.difficulty, seed, haste)

    @property
    def in_last_round(self) -> bool:
        return self.world.round.number == self.length

    @property
    def can_restart(self) -> bool:
        return False

    @property
    def can_skip(self) -> bool:
        return False

    def next_round(self) -> None:
        if self.in_last_round:
            self.enter(Phase.WON)
        elif not self.offer:
            self.open_pick()

    def go_on(self) -> None:
        """From the win into the endless rounds."""
        if self.phase is Phase.WON:
            self.endless = True
            self.enter(Phase.CLEARED)
            self.open_pick()

    def give_up(self) -> None:
        self.offer, self.picks = [], 0
        self.enter(Phase.OVER)

    # The pick.

    def open_pick(self) -> None:
        self.medals += sum(line.won for line in tally(self.world))
        self.picks, self.draws = 1, 0
        self.offer = first_offer(self.code, self.world.round.number)
        if not any(map(self.can_take, self.offer)):
            self._draw()

    def can_take(self, kind: Upgrade) -> bool:
        return can_take(kind, self.build)

    def take(self, kind: Upgrade) -> None:
        """A card that is of no use to the build gives a free redraw instead."""
        if kind not in self.offer:
            raise ValueError(f"{kind.key} is not on offer")
        if self.can_take(kind):
            self.give(kind)
            self.picks -= 1
        if self.picks:
            self._draw()
        else:
            self._move_on()

    def give(self, kind: Upgrade) -> None:
        for paddle in self.world.paddles:
            give_upgrade(self.world, paddle, kind)

    @property
    def can_redraw(self) -> bool:
        return bool(self.offer) and self.medals >= REDRAW_MEDALS and not set(self._next_offer()) <= set(self.offer)

    def redraw(self) -> None:
        if self.can_redraw:
            self.medals -= REDRAW_MEDALS
            self._draw()

    @property
    def can_add_pick(self) -> bool:
        """One at a time, and not if there might be nothing left to take."""
        return self.picks == 1 and self.medals >= PICK_MEDALS and len(self._next_offer()) > 1

    def add_pick(self) -> None:
        if self.can_add_pick:
            self.medals -= PICK_MEDALS
            self.picks += 1

    def _next_offer(self) -> list[Upgrade]:
        return further_offer(self.code, self.world.round.number, self.draws + 1, self.build, self.offer)

    def _draw(self) -> None:
        self.offer = self._next_offer()
        self.draws += 1
        if not self.offer:
            self._move_on()

    def _move_on(self) -> None:
        self.offer, self.picks, self.earlier_chain = [], 0, self.best_chain
        super().next_round()


@dataclass
class Daily(Run):
    """The same for everyone on one day, by UTC. It stays that day's, however late it is finished."""

    key = "daily"

    day: date = date.min

    standard: ClassVar[Difficulty] = NORMAL

    @classmethod
    def on(cls, day: date, paddle_count: int = 1) -> Self:
        daily = cls.of(Code.daily(day), cls.standard, paddle_count)
        daily.day = day
        return daily


def day_of(match: Match) -> date | None:
    return match.day if isinstance(match, Daily) else None
