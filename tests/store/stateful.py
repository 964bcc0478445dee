"""Rules for two copies of the game and a text editor, which act on one folder in any order."""

import itertools
import re
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from arkanoid.game.modes import Campaign, Turns
from arkanoid.store.records.tables import TABLE_LENGTH, Score
from arkanoid.store.saves.folder import SaveSlot
from arkanoid.store.store import Store
from tests.store.games import pack_of

COPIES = st.sampled_from([0, 1])
PACKS = (pack_of("RRRR", "G.G.", "B..B", key="pack:a"), pack_of("Y.YY", "WW..", key="pack:b"))
PACK_NUMBERS = st.sampled_from([0, 1])
TYPED_LINES = st.sampled_from(["", "shake = false ", "difficulty = hard ", "[keys "])


@dataclass
class Playing:
    match: Campaign
    slot: SaveSlot


class GameRules(RuleBasedStateMachine):
    """Every saved state has a score of its own, by which it is known. It may go only when a copy that has seen it
    plays on from it, or is told to replace or delete it.
    """

    def __init__(self):
        super().__init__()
        self.game_scratch = tempfile.TemporaryDirectory()
        self.folder = getattr(self, "folder", Path(self.game_scratch.name))
        self.game_stores = [Store(self.folder), Store(self.folder)]
        self.game_playing = [None, None]
        self.game_shown = [[], []]  # the list of saves that each has on its screen, which may be out of date
        self.game_packs = list(PACKS)
        self.game_numbers = itertools.count(1)
        self.game_saves, self.game_scores, self.game_times = set(), [[], []], {}
        self.settings_notes, self.settings_volume = [], None

    def teardown(self):
        self.game_scratch.cleanup()
        super().teardown()

    def game_save(self, copy):
        playing = self.game_playing[copy]
        self.game_saves.discard(playing.match.player.score)
        playing.match.player.score = next(self.game_numbers)
        self.game_saves.add(playing.match.player.score)
        self.game_stores[copy].save_game(playing.match, playing.slot)
        self.game_stores[copy].flush()

    @rule(copy=COPIES)
    def game_looks_at_the_saves(self, copy):
        self.game_shown[copy] = self.game_stores[copy].saved_games()

    @rule(copy=COPIES, pack=PACK_NUMBERS, mode=st.sampled_from([Campaign, Turns]), replaces=st.booleans())
    def game_begins(self, copy, pack, mode, replaces):
        match, slot = mode.start(self.game_packs[pack]), SaveSlot()
        if replaces and self.game_shown[copy]:
            saved, slot = self.game_shown[copy].pop()
            self.game_saves.discard(saved.score)
        self.game_playing[copy] = Playing(match, slot.for_new_game())
        self.game_save(copy)

    @precondition(lambda self: self.game_saves)
    @rule(copies=st.sampled_from([(0,), (1,), (0, 1)]))
    def game_continues(self, copies):
        for copy in copies:
            saved, slot = self.game_stores[copy].saved_games()[0]
            self.game_playing[copy] = Playing(saved.load(), slot)

    @precondition(lambda self: any(self.game_playing))
    @rule(copies=st.lists(COPIES, min_size=1, max_size=3))
    def game_plays_on(self, copies):
        for copy in copies:
            if self.game_playing[copy]:
                self.game_save(copy)

    @rule(copy=COPIES, pack=PACK_NUMBERS)
    def game_ends(self, copy, pack):
        store, number = self.game_stores[copy], next(self.game_numbers)
        if playing := self.game_playing[copy]:
            self.game_saves.discard(playing.match.player.score)
            store.delete_game(playing.slot)
        self.game_playing[copy] = None
        store.add_score(self.game_packs[pack], "easy", Score("Ann", number, 1))
        store.record_time(self.game_packs[pack], "easy", 1, 1000.0 - number)
        store.flush()
        self.game_scores[pack].insert(0, number)
        self.game_times[self.game_packs[pack].levels[0]] = 1000.0 - number

    @precondition(lambda self: any(self.game_shown))
    @rule(copy=COPIES)
    def game_deletes_a_save(self, copy):
        if self.game_shown[copy]:
            saved, slot = self.game_shown[copy].pop(0)
            self.game_saves.discard(saved.score)
            self.game_stores[copy].delete_game(slot)
            self.game_stores[copy].flush()

    @rule(copy=COPIES)
    def game_closes_and_opens(self, copy):
        if playing := self.game_playing[copy]:
            self.game_stores[copy].save_game(playing.match, playing.slot)
        self.game_stores[copy].flush()
        self.game_stores[copy], self.game_playing[copy], self.game_shown[copy] = Store(self.folder), None, []

    @rule(pack=PACK_NUMBERS)
    def game_pack_is_reordered(self, pack):
        first, *rest = self.game_packs[pack].levels
        self.game_packs[pack] = replace(self.game_packs[pack], levels=(*rest, first))

    @rule(copy=COPIES, key=st.sampled_from("AFP"))
    def settings_change_in_the_game(self, copy, key):
        self.settings_volume = next(self.game_numbers) / 1000
        self.game_stores[copy].change_settings(music_volume=self.settings_volume, difficulty="easy", keys={"left": key})
        self.game_stores[copy].flush()

    @rule(line=TYPED_LINES, place=st.integers(0, 25), line_end=st.sampled_from(["\n", "\r\n"]))
    def settings_change_in_a_text_editor(self, line, place, line_end):
        path = self.folder / "settings.toml"
        lines = path.read_text().splitlines() if path.exists() else []
        self.settings_notes.append(f"{line}# note {next(self.game_numbers)}")
        lines.insert(place, self.settings_notes[-1])
        path.write_text("\n".join(lines), newline=line_end)

    @invariant()
    def game_data_is_all_on_disk(self):
        store = Store(self.folder, read_only=True)
        assert {saved.score for saved, _ in store.saved_games()} >= self.game_saves
        for pack, scores in zip(self.game_packs, self.game_scores, strict=True):
            assert [entry.score for entry in store.high_scores(pack, "easy")] == scores[:TABLE_LENGTH]
            for number, level in enumerate(pack.levels, 1):
                assert store.best_time(pack, "easy", number) == self.game_times.get(level)
        assert self.settings_volume in (None, store.settings.music_volume)
        assert len(set(store.settings.keys.values())) == len(store.settings.keys)
        for note in self.settings_notes:
            assert re.search(f"(?m){re.escape(note)}$", (self.folder / "settings.toml").read_text())
