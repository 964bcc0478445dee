"""The ladder of twelve tiers, which are the difficulties of runs. Each tier has all the rules of those below it."""

from dataclasses import dataclass
from typing import NamedTuple

from arkanoid.game.kinds import rules
from arkanoid.game.state.levels.level import Difficulty, Rule

BAD_CHARMS_FROM_TIER = 2
NO_SAFE_ROAD_FROM_TIER = 10
CHARM_CHANCE = 0.09
PEST_SECONDS = 5.0
BOSS_HEALTH = 18
TOP_SPEED_FACTOR = 1.4  # times the speed of a serve


@dataclass(frozen=True, eq=False, kw_only=True)
class Tier(Difficulty):
    """A tier is one rung of the ladder."""

    number: int  # from 1
    rules: tuple[Rule, ...]  # its own, and those of the tiers below it
    has_safe_road: bool


class _Rung(NamedTuple):
    """A rung holds one tier's numbers, and the rule that it adds. A tier that has none here is named above."""

    lives: int
    paddle_width: float  # px
    serve_speed: float  # px/s
    rule: Rule | None = None


_LADDER = (
    _Rung(5, 150, 370, rules.DENTS),
    _Rung(5, 140, 400),
    _Rung(3, 130, 430),
    _Rung(3, 130, 440, rules.LATE),
    _Rung(3, 130, 450, rules.KEPT_PACE),
    _Rung(3, 130, 455, rules.RACING_CHAIN),
    _Rung(3, 130, 460, rules.NO_SPARES),
    _Rung(3, 130, 465, rules.WORN_BY_STRIKES),
    _Rung(3, 130, 470, rules.FLAT_WALLS),
    _Rung(3, 130, 475),
    _Rung(3, 130, 480, rules.SHORT_CHARMS),
    _Rung(3, 130, 485, rules.WORN_BY_BOUNCES),
)


def _make_tier(number: int, rung: _Rung) -> Tier:
    return Tier(
        f"tier{number}",
        number=number,
        rules=tuple(lower.rule for lower in _LADDER[:number] if lower.rule),
        has_safe_road=number < NO_SAFE_ROAD_FROM_TIER,
        lives=rung.lives,
        paddle_width=rung.paddle_width,
        serve_speed=rung.serve_speed,
        top_speed=rung.serve_speed * TOP_SPEED_FACTOR,
        charm_chance=CHARM_CHANCE,
        bad_charms=number >= BAD_CHARMS_FROM_TIER,
        pest_seconds=PEST_SECONDS,
        boss_health=BOSS_HEALTH,
    )


TIERS = {number: _make_tier(number, rung) for number, rung in enumerate(_LADDER, 1)}
TOP_TIER = len(TIERS)
