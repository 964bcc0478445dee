"""The effects that events set off."""

from arkanoid.game.modes import Campaign
from arkanoid.game.state import events
from arkanoid.packs.load import builtin_pack
from arkanoid.store.settings.values import Settings
from arkanoid.ui.board.effects.basic import Effects


def test_scores_close_together_become_one_number():
    effects = Effects(Settings())
    world = Campaign.start(builtin_pack()).world
    for x in (100, 300, 200, 800):
        effects.react(events.BossHit(x, 100, points=50), world)
    assert sorted(popup.text for popup in effects._popups) == ["150", "50"]
