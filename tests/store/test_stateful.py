from hypothesis import settings

from tests.store.stateful import GameRules

TestTwoGamesAndATextEditor = GameRules.TestCase
TestTwoGamesAndATextEditor.settings = settings(max_examples=25, stateful_step_count=30)
