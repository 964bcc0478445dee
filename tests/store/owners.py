"""Rules for packs that are forked, edited, moved and continued from old saves, while some writes fail."""

import itertools
import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from arkanoid.game.modes import Campaign
from arkanoid.packs.load import load_pack
from arkanoid.store.records.tables import TABLE_LENGTH
from arkanoid.store.saves.folder import SaveSlot
from arkanoid.store.store import Store
from tests.store.games import failing_writes, write_pack

COPIES = st.sampled_from([0, 1])
ANY = st.integers(0, 11)
FAILURES = st.sampled_from([(), (), ("scores.json",), ("saves",), ("scores.json", "saves")])
MOST_PACKS = 4


@dataclass
class Owner:
    """A pack, and all that it should own. Each score is different, so a score or a save is known by it."""

    path: Path
    grids: list[str]
    scores: list[int] = field(default_factory=list)
    saves: set[int] = field(default_factory=set)
    times: dict[tuple[str, ...], float] = field(default_factory=dict)  # by a level's bricks


class PackOwners(RuleBasedStateMachine):
    """Two copies of the game stay open while packs change. One of them sees each change, as the pack browser would."""

    def __init__(self):
        super().__init__()
        self.scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self.scratch.name)
        self.stores = [Store(self.folder), Store(self.folder)]
        self.numbers = itertools.count(1)
        self.owners = []
        self.vacated = []  # places that a pack has left

    def teardown(self):
        self.scratch.cleanup()

    def new_path(self):
        return self.folder / "levels" / f"pack-{next(self.numbers)}"

    def new_grid(self):
        return f"R{next(self.numbers):09b}".replace("0", ".").replace("1", "G")

    def owner(self, number):
        return self.owners[number % len(self.owners)]

    def look(self, copy, owner, failure):
        """A copy sees a pack. If it cannot write that down, it is killed and the pack is seen at the next start."""
        with failing_writes(*failure):
            self.stores[copy].reached(load_pack(owner.path))
            self.stores[copy].flush()
        if failure:
            self.stores[copy] = Store(self.folder)
            self.look(copy, owner, ())

    @initialize()
    def first_pack(self):
        self.pack_is_made(0, reuses_place=False)

    @rule(copy=COPIES, reuses_place=st.booleans())
    def pack_is_made(self, copy, reuses_place):
        if len(self.owners) < MOST_PACKS:
            path = self.vacated.pop() if reuses_place and self.vacated else self.new_path()
            owner = Owner(path, [self.new_grid(), self.new_grid()])
            write_pack(path, *owner.grids)
            self.owners.append(owner)
            self.look(copy, owner, ())

    @rule(copy=COPIES, number=ANY)
    def pack_is_forked(self, copy, number):
        if len(self.owners) < MOST_PACKS:
            original = self.owner(number)
            fork = Owner(shutil.copytree(original.path, self.new_path()), original.grids.copy())
            self.owners.append(fork)
            self.look(copy, fork, ())

    @rule(copy=COPIES, number=ANY, edit=st.sampled_from(["row", "order", "one", "all"]), failure=FAILURES)
    def pack_is_edited(self, copy, number, edit, failure):
        owner = self.owner(number)
        first, second = owner.grids
        owner.grids = {
            "row": [f"{'.' * 10} {first}", second],
            "order": [second, first],
            "one": [first, self.new_grid()],
            "all": [self.new_grid(), self.new_grid()],
        }[edit]
        write_pack(owner.path, *owner.grids)
        self.look(copy, owner, failure)

    @rule(copy=COPIES, number=ANY, goes_back=st.booleans(), failure=FAILURES)
    def pack_is_moved(self, copy, number, goes_back, failure):
        owner = self.owner(number)
        if not (owner.scores or owner.saves):
            return  # the game knows nothing of it, so at a place that another has left it would be that one, come back
        path = self.vacated.pop() if goes_back and self.vacated else self.new_path()
        self.vacated.append(owner.path)
        owner.path = owner.path.rename(path)
        self.look(copy, owner, failure)

    @rule(copy=COPIES, number=ANY)
    def game_begins(self, copy, number):
        owner = self.owner(number)
        self.save(copy, owner, Campaign.start(load_pack(owner.path)), SaveSlot())

    def save(self, copy, owner, match, slot):
        owner.saves.discard(match.player.score)
        match.player.score = next(self.numbers)
        owner.saves.add(match.player.score)
        self.stores[copy].save_game(match, slot)
        self.stores[copy].flush()

    def resumed(self, copy, owner):
        """Return a pack's oldest saved game and its slot."""
        saved, slot = self.stores[copy].saved_games(load_pack(owner.path))[-1]
        return saved.load(), slot

    @rule(copy=COPIES, number=ANY)
    def old_save_is_continued_and_sets_a_time(self, copy, number):
        owner = self.owner(number)
        if owner.saves:
            match, slot = self.resumed(copy, owner)
            seconds = 1000.0 - next(self.numbers)
            self.stores[copy].record_time(match.pack, match.table, 1, seconds)
            owner.times[match.pack.levels[0].bricks] = seconds
            self.save(copy, owner, match, slot)

    @rule(copy=COPIES, number=ANY, failure=FAILURES, is_killed=st.booleans())
    def game_ends(self, copy, number, failure, is_killed):
        owner = self.owner(number)
        if not owner.saves:
            return
        store = self.stores[copy]
        match, slot = self.resumed(copy, owner)
        with failing_writes(*failure):
            match.file_score(store, "Ann")
            store.save_game(match, slot)
            store.delete_game(slot)
            store.flush()
        if is_killed:
            self.stores[copy] = Store(self.folder)
            if "scores.json" in failure:
                return  # the score was never written, so its saved game must still be there
        self.stores[copy].flush()
        owner.saves.remove(match.player.score)
        owner.scores.append(match.player.score)

    @invariant()
    def each_pack_has_all_that_is_its_own_and_nothing_else(self):
        store = Store(self.folder, read_only=True)
        for owner in self.owners:
            pack = load_pack(owner.path)
            scores = [entry.score for entry in store.high_scores(pack, "normal")]
            assert scores == sorted(owner.scores, reverse=True)[:TABLE_LENGTH]
            assert {saved.score for saved, _ in store.saved_games(pack)} == owner.saves
            for round, level in enumerate(pack.levels, 1):
                assert store.best_time(pack, "normal", round) == owner.times.get(level.bricks)
        assert len(store.saved_games()) == sum(len(owner.saves) for owner in self.owners)
        assert not store.notices
