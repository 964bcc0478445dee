"""The three difficulties."""

from arkanoid.game.state.kind import Table
from arkanoid.game.state.levels.level import Difficulty

EASY = Difficulty(
    "easy",
    lives=5,
    paddle_width=150.0,
    serve_speed=350.0,
    top_speed=520.0,
    charm_chance=0.11,
    bad_charms=False,
    pest_seconds=7.0,
    boss_health=12,
)
NORMAL = Difficulty(
    "normal",
    lives=3,
    paddle_width=120.0,
    serve_speed=445.0,
    top_speed=660.0,
    charm_chance=0.115,
    bad_charms=True,
    pest_seconds=5.0,
    boss_health=18,
)
HARD = Difficulty(
    "hard",
    lives=3,
    paddle_width=108.0,
    serve_speed=540.0,
    top_speed=740.0,
    charm_chance=0.10,
    bad_charms=True,
    pest_seconds=4.0,
    boss_health=24,
)

DIFFICULTIES = Table(Difficulty, globals())
