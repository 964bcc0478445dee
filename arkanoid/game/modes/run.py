"""A run is twelve rounds that are generated from a code, with an upgrade to pick after each.

A player who wins may go on into endless rounds, each harder than the last.
"""

from dataclasses import dataclass, field
from datetime import date
from typing import ClassVar, Self

from arkanoid.game.boards import RUN_ROUNDS
from arkanoid.game.kinds.characters import CHARACTERS, MENDER
from arkanoid.game.kinds.medals import tally
from arkanoid.game.kinds.tiers import TIERS, Tier
from arkanoid.game.kinds.upgrades import RETIRED, can_take
from arkanoid.game.modes import codes
from arkanoid.game.modes.codes import ALL_UNLOCKS, Code
from arkanoid.game.modes.feats import Standing
from arkanoid.game.modes.match import MOST_LIVES, Match, Phase
from arkanoid.game.modes.offers import OFFER_SIZE, first_offer, further_offer
from arkanoid.game.modes.records import NO_NEW_RECORDS, Keeps, NewRecords, RecordBook, RunFacts, TableKey, Win
from arkanoid.game.modes.roads import ONLY_ROAD, REWARD_MEDALS, Reward, Road, roads_into, round_on
from arkanoid.game.state.character import Character
from arkanoid.game.state.effects import Upgrade
from arkanoid.game.state.events import RoundCleared
from arkanoid.game.state.levels.level import Round
from arkanoid.game.state.status import Earned
from arkanoid.game.systems.charms import give_upgrade
from arkanoid.game.systems.paddles import give_character

REDRAW_MEDALS = 2  # the price of three other upgrades
PICK_MEDALS = 6  # the price of taking one more upgrade
_MOST_SAVED_ROUNDS = 1000  # A saved game beyond these limits is damaged.
_MOST_SAVED_COUNT = 10**7


@dataclass
class Run(Match):
    """A run has no pack, and no second chances. Its difficulty is a tier.

    Between two rounds it waits for `take` while there is an `offer`, and then for `take_road` while there are `roads`.
    """

    unlocks: int = ALL_UNLOCKS  # as in its code
    endless: bool = False
    medals: int = 0  # won and not yet spent
    offer: list[Upgrade] = field(default_factory=list)
    picks: int = 0  # how many upgrades may still be taken after this round
    draws: int = 0  # how many offers have followed the first after this round
    earlier_chain: int = 0  # the longest in the rounds before this one
    earlier_earnings: dict[str, Earned] = field(default_factory=dict)  # of the rounds before this one
    choosing_road: bool = False
    reward: Reward | None = None  # for clearing this round, until it has been collected
    risky_roads: int = 0  # how many have been taken
    replaced: list[str] = field(default_factory=list)  # the keys of retired upgrades, until the player has been told

    key = "run"
    length = RUN_ROUNDS
    keeps = Keeps.SCORE | Keeps.UNLOCKS
    continues = False
    resumable = True
    abandoned_score_counts = True

    @classmethod
    def of(cls, code: Code, tier: int = 1, character: Character = MENDER, paddle_count: int = 1) -> Self:
        """Return a new run with this code."""
        run = cls.start(None, difficulty=TIERS[tier], seed=code.seed, paddle_count=paddle_count)
        give_character(run.world, character)
        run.unlocks = code.unlocks
        return run

    @property
    def code(self) -> Code:
        return Code(self.world.round.seed, self.unlocks)

    @property
    def tier(self) -> int:
        if not isinstance(self.difficulty, Tier):
            raise ValueError(f"a run is played at a tier, and not at {self.difficulty.key}")
        return self.difficulty.number

    @property
    def character(self) -> Character:
        return self.world.paddles[0].character

    @property
    def title(self) -> str:
        return str(self.code)

    @property
    def build(self) -> list[Upgrade]:
        """Return the upgrades in the order taken. Each paddle of a pair has all of them."""
        return self.world.paddles[0].upgrades

    @property
    def best_chain(self) -> int:
        return max(self.earlier_chain, self.world.chain.best)

    @property
    def earnings(self) -> dict[str, Earned]:
        """Return what each upgrade and combo has earned in the whole run, by its key."""
        total = dict(self.earlier_earnings)
        for key, earned in self.world.upgrades.earned.items():
            total[key] = total.get(key, Earned()) + earned
        return total

    @property
    def won(self) -> bool:
        return self.endless or self.phase is Phase.WON

    def is_playable(self) -> bool:
        counts = (self.medals, self.picks, self.draws, self.earlier_chain, self.risky_roads)
        return (
            isinstance(self.world.round.difficulty, Tier)
            and 0 <= self.world.round.seed < codes.SEEDS
            and 0 <= self.unlocks <= ALL_UNLOCKS
            and all(0 <= count < _MOST_SAVED_COUNT for count in counts)
            and bool(self.offer) == bool(self.picks)
            and all(key in RETIRED for key in self.replaced)
            and len(self.offer) <= OFFER_SIZE
            and (self.phase is Phase.CLEARED or not self.offer)
            and (not self.choosing_road or (self.phase is Phase.CLEARED and bool(self.roads) and not self.offer))
            and self.world.round.number <= (self.round_count or _MOST_SAVED_ROUNDS)
            and all(paddle.upgrades == self.build for paddle in self.world.paddles)
            and all(self.build.count(upgrade) <= upgrade.most_times for upgrade in self.build)
        )

    # Records.

    @staticmethod
    def table_of(tier: int, paddle_count: int = 1, endless: bool = False) -> TableKey:
        """Return the key of the table that holds a tier's runs of twelve rounds, or its endless ones."""
        name = TIERS[tier].key
        return TableKey(f"endless/{name}" if endless else name, paddle_count)

    @property
    def twelve_round_table(self) -> TableKey:
        return self.table_of(self.tier, self.paddle_count)

    @property
    def table(self) -> TableKey:
        if self.endless:
            return self.table_of(self.tier, self.paddle_count, endless=True)
        return self.twelve_round_table

    def file_round(self, book: RecordBook, cleared: RoundCleared, game: str = "") -> NewRecords:
        """Record a win at the last round, and judge the feats."""
        if not self.scored:
            return NO_NEW_RECORDS
        if self.in_last_round and Keeps.UNLOCKS in self.keeps:
            book.runs.record_win(Win(game, self.character.key, self.tier, self.score_assisted))
        characters_won = len({win.character for win in book.runs.wins})
        standing = Standing(self.world, self.tier, self.medals, self.risky_roads, characters_won)
        return NO_NEW_RECORDS._replace(feats=book.runs.record_feats(game, standing))

    def file_score(self, book: RecordBook, name: str, game: str = "") -> None:
        """Put the score into the best runs. It may be filed again, with a name or after the endless rounds."""
        build = tuple(upgrade.key for upgrade in self.build)
        facts = RunFacts(str(self.code), build, self.best_chain, self.won, self.character.key, self.endless)
        number = self.world.round.number
        book.record_score(None, self.table, name, self.player.score, number, self.score_assisted, game, facts)

    # From round to round.

    def make_round(self, number: int, seed: int) -> Round:
        return round_on(ONLY_ROAD, seed, self.tier, number)

    @property
    def round_count(self) -> int | None:
        return None if self.endless else self.length

    @property
    def can_restart(self) -> bool:
        return False

    @property
    def can_skip(self) -> bool:
        return False

    def next_round(self) -> None:
        """Win the run, or else offer upgrades. The next round begins only once they and a road are chosen."""
        if self.in_last_round:
            self.enter(Phase.WON)
        elif not self.is_choosing:
            self.open_pick()

    def go_on(self) -> None:
        """Go on from the win into the endless rounds."""
        if self.phase is Phase.WON:
            self.endless = True
            self.enter(Phase.CLEARED)
            self.open_pick()

    def give_up(self) -> None:
        """End the run where it stands."""
        self.offer = []
        self.picks = 0
        self.choosing_road = False
        self.enter(Phase.OVER)

    # The pick, which is the choice of an upgrade between two rounds.

    def open_pick(self) -> None:
        """Collect the round's medals and reward, and make the first offer, or another if that is of no use."""
        self.medals += len([line for line in tally(self.world) if line.won])
        self.picks = 1
        self._collect_reward()
        self.draws = 0
        self.offer = first_offer(self.code, self.world.round.number)
        if not any(map(self.can_take, self.offer)):
            self._draw()

    def _collect_reward(self) -> None:
        match self.reward:
            case Reward.PICK:
                self.picks += 1
            case Reward.LIFE:
                self.player.lives = min(self.player.lives + 1, MOST_LIVES)
            case Reward.MEDALS:
                self.medals += REWARD_MEDALS
        self.reward = None

    def can_take(self, upgrade: Upgrade) -> bool:
        """Return whether an upgrade would be of use to the build."""
        return can_take(upgrade, self.build)

    def take(self, upgrade: Upgrade) -> None:
        """Take an upgrade from the offer. One that is of no use to the build gives a free redraw instead."""
        if upgrade not in self.offer:
            raise ValueError(f"{upgrade.key} is not on offer")
        if self.can_take(upgrade):
            self.give(upgrade)
            self.picks -= 1
        if self.picks:
            self._draw()
        else:
            self._close_pick()

    def give(self, upgrade: Upgrade) -> None:
        """Add an upgrade to the build, whether or not it is on offer."""
        for paddle in self.world.paddles:
            give_upgrade(self.world, paddle, upgrade)

    @property
    def can_redraw(self) -> bool:
        """Return whether the player can pay for a redraw, and it would bring anything new."""
        if not self.offer or self.medals < REDRAW_MEDALS:
            return False
        return any(upgrade not in self.offer for upgrade in self._next_offer())

    def redraw(self) -> None:
        """Spend medals to replace the offer."""
        if self.can_redraw:
            self.medals -= REDRAW_MEDALS
            self._draw()

    @property
    def can_add_pick(self) -> bool:
        """Return whether one more pick can be bought: one at a time, and not if nothing might be left to take."""
        return self.picks == 1 and self.medals >= PICK_MEDALS and len(self._next_offer()) > 1

    def add_pick(self) -> None:
        """Spend medals to take one more upgrade after this round."""
        if self.can_add_pick:
            self.medals -= PICK_MEDALS
            self.picks += 1

    def _next_offer(self) -> list[Upgrade]:
        return further_offer(self.code, self.world.round.number, self.draws + 1, self.build, self.offer)

    def _draw(self) -> None:
        """Replace the offer with the next one, or end the pick if nothing is left to offer."""
        self.offer = self._next_offer()
        self.draws += 1
        if not self.offer:
            self._close_pick()

    def _close_pick(self) -> None:
        """End the pick, and offer the roads into the next round. If it has none, begin it."""
        self.offer = []
        self.picks = 0
        self.choosing_road = True
        if not self.roads:
            self._set_out(ONLY_ROAD)

    # The choice of road, which follows the pick.

    @property
    def is_choosing(self) -> bool:
        """Return whether the run waits for the choice of an upgrade or a road."""
        return bool(self.offer) or self.choosing_road

    @property
    def roads(self) -> tuple[Road, ...]:
        """Return the roads to choose from, with the safer one first. There are none unless that choice is open."""
        round = self.world.round
        return roads_into(round.seed, self.tier, round.number + 1) if self.choosing_road else ()

    def preview(self, road: Road) -> Round:
        """Return the round to which a road leads."""
        round = self.world.round
        return round_on(road, round.seed, self.tier, round.number + 1)

    def take_road(self, road: Road) -> None:
        """Begin the next round, by one of the `roads`."""
        if road not in self.roads:
            raise ValueError("that road is not on offer")
        self._set_out(road)

    def _set_out(self, road: Road) -> None:
        self.choosing_road = False
        self.reward = road.reward
        self.risky_roads += road.is_risky
        self.earlier_chain = self.best_chain
        self.earlier_earnings = self.earnings
        self._open_round(self.preview(road))


@dataclass
class Daily(Run):
    """The daily run is the same for everyone on one day, by UTC. It stays that day's, however late it is finished."""

    day: date = date.min

    key = "daily"
    keeps = Keeps.SCORE  # Its character and tier need not be open, so its win opens no tier.
    fixed_tier: ClassVar[int] = 4

    @classmethod
    def on(cls, day: date, paddle_count: int = 1) -> Self:
        """Return a new daily run for that day."""
        daily = cls.of(Code.daily(day), cls.fixed_tier, cls.character_on(day), paddle_count)
        daily.day = day
        return daily

    @staticmethod
    def character_on(day: date) -> Character:
        """Return the character of a day's run. They take turns."""
        characters = list(CHARACTERS.values())
        return characters[day.toordinal() % len(characters)]

    @classmethod
    def table_on(cls, day: date, paddle_count: int) -> TableKey:
        """Return the key of the table that holds a day's best runs."""
        return TableKey(cls.key, paddle_count, day)

    @property
    def twelve_round_table(self) -> TableKey:
        return self.table_on(self.day, self.paddle_count)

    @property
    def title(self) -> str:
        return self.day.isoformat()
