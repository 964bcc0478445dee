"""The three difficulties."""

from arkanoid.game.state.kind import Table
from arkanoid.game.state.level import Difficulty

# fmt: off
EASY = Difficulty("easy", lives=5, paddle_width=116.0, serve_speed=300.0, top_speed=480.0,
                  capsule_chance=0.30, bad_capsules=False, enemy_seconds=10.0, boss_health=12)
NORMAL = Difficulty("normal", lives=3, paddle_width=96.0, serve_speed=370.0, top_speed=600.0,
                    capsule_chance=0.24, bad_capsules=True, enemy_seconds=7.0, boss_health=18)
HARD = Difficulty("hard", lives=3, paddle_width=84.0, serve_speed=440.0, top_speed=700.0,
                  capsule_chance=0.18, bad_capsules=True, enemy_seconds=5.0, boss_health=24)
# fmt: on

DIFFICULTIES = Table(Difficulty, globals())
