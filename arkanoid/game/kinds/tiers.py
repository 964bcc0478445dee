"""The ladder of twelve tiers, which are the difficulties of runs. Each tier has all the rules of those below it."""

from dataclasses import dataclass
from typing import NamedTuple

from arkanoid.game.kinds import rules
from arkanoid.game.state.levels.level import Difficulty, Rule

BAD_CHARMS_FROM_TIER = 2
NO_SAFE_ROAD_FROM_TIER = 10
NO_ROAD_LIVES_FROM_TIER = 11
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
    roads_give_lives: bool
    work_share: float  # how much it has of the spare bricks, and the bosses' extra health, of the later rounds


class _Rung(NamedTuple):
    """A rung holds one tier's numbers, and the rule that it adds. A tier that has none here is named above."""

    lives: int
    paddle_width: float  # px
    serve_speed: float  # px/s
    rule: Rule | None = None
    work_share: float = 1.0  # A slower ball gets less to break, so that every tier's run is about as long.


_LADDER = (
    _Rung(5, 130, 430, rules.BASICS, work_share=0.6),
    _Rung(5, 118, 470, work_share=0.75),
    _Rung(3, 108, 500, work_share=0.9),
    _Rung(3, 108, 515, rules.NO_SPARES),
    _Rung(3, 108, 530, rules.LATE),
    _Rung(3, 106, 540, rules.NO_DENTS, work_share=1.05),
    _Rung(3, 104, 550, rules.HASTY_STRIKES, work_share=1.1),
    _Rung(3, 102, 560, rules.LEAKY_SPRING, work_share=1.15),
    _Rung(3, 100, 570, rules.SWAYING, work_share=1.2),
    _Rung(3, 98, 580, work_share=1.25),
    _Rung(3, 96, 590, work_share=1.3),
    _Rung(3, 94, 600, rules.WEARING, work_share=1.35),
)


def _make_tier(number: int, rung: _Rung) -> Tier:
    return Tier(
        f"tier{number}",
        number=number,
        rules=tuple(lower.rule for lower in _LADDER[:number] if lower.rule),
        has_safe_road=number < NO_SAFE_ROAD_FROM_TIER,
        roads_give_lives=number < NO_ROAD_LIVES_FROM_TIER,
        work_share=rung.work_share,
        lives=rung.lives,
        paddle_width=rung.paddle_width,
        serve_speed=rung.serve_speed,
        top_speed=rung.serve_speed * TOP_SPEED_FACTOR,
        charm_chance=CHARM_CHANCE,
        bad_charms=number >= BAD_CHARMS_FROM_TIER,
        pest_seconds=PEST_SECONDS,
        boss_health=BOSS_HEALTH,
        pair_rules=(rules.PAIR,),
    )


TIERS = {number: _make_tier(number, rung) for number, rung in enumerate(_LADDER, 1)}
TOP_TIER = len(TIERS)
