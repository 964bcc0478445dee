"""Two editors, two games and a text editor act on one data folder, in any order."""

import sys

from hypothesis import Phase, settings
from hypothesis.stateful import rule

from arkanoid.game.modes import Campaign
from arkanoid.packs.load import read_pack
from arkanoid.store.saves.folder import SaveSlot
from tests.packs.editors import Editors
from tests.store.owners import PackOwners
from tests.store.stateful import COPIES, GameRules, Playing

EXAMPLES = 5 if sys.platform == "win32" else 25  # files are slow there


class EditorsAndGames(Editors, GameRules):
    @rule(copy=COPIES)
    def game_begins_on_the_edited_pack(self, copy):
        reading = read_pack(self.pack)
        if not reading.errors:
            self.game_playing[copy] = Playing(Campaign.start(reading.pack), SaveSlot().for_new_game())
            self.game_save(copy)


TestNothingIsLost = EditorsAndGames.TestCase
# Shrinking a failure would take minutes.
TestNothingIsLost.settings = settings(max_examples=EXAMPLES, stateful_step_count=60, phases=[Phase.generate])

TestNothingChangesOwner = PackOwners.TestCase
TestNothingChangesOwner.settings = settings(max_examples=EXAMPLES, stateful_step_count=50, phases=[Phase.generate])
