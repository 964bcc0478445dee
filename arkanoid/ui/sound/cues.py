"""Which sound each event makes, and how much it matters. A name is a file in assets/sounds/effects."""

from enum import IntEnum
from typing import NamedTuple

from arkanoid.game.kinds import bricks, capsules
from arkanoid.game.state import events
from arkanoid.game.state.grid import BrickKind
from arkanoid.game.state.paddle import CapsuleKind


class Rank(IntEnum):
    """A sound starts only while fewer voices than its rank are busy, so a din leaves room for what matters."""

    DETAIL = 6
    ACTION = 9
    SIGNAL = 13
    JINGLE = 16


class Cue(NamedTuple):
    name: str
    rank: Rank
    rest_seconds: float = 0.06  # the least time between two starts


RUN = Cue("run", Rank.SIGNAL, 0.045)  # every broken brick also plays the next note of a scale
RUN_NOTES = 11
RUN_TOP_NOTES = 4  # a longer run circles among the highest notes
ENDS_RUN = (events.PaddleHit, events.BallCaught, events.Served, events.LifeLost, events.RoundStarted)

EVENTS: dict[type[events.Event], Cue] = {
    events.Served: Cue("serve", Rank.SIGNAL),
    events.PaddleHit: Cue("paddle", Rank.SIGNAL),
    events.BallCaught: Cue("stick", Rank.ACTION),
    events.WallHit: Cue("wall", Rank.DETAIL),
    events.BallLost: Cue("ball_lost", Rank.ACTION, 0.2),
    events.BrickGrown: Cue("grow", Rank.DETAIL, 0.2),
    events.BrickHealed: Cue("heal", Rank.DETAIL, 0.3),
    events.Exploded: Cue("explosion", Rank.SIGNAL, 0.16),
    events.LaserFired: Cue("laser", Rank.ACTION),
    events.GateOpened: Cue("gate", Rank.DETAIL, 0.3),
    events.EnemyDestroyed: Cue("enemy", Rank.ACTION, 0.1),
    events.HelpArrived: Cue("help", Rank.SIGNAL, 0.5),
    events.BossWarned: Cue("boss_warning", Rank.SIGNAL, 0.3),
    events.BossFired: Cue("boss_volley", Rank.SIGNAL, 0.1),
    events.BeamFired: Cue("boss_beam", Rank.SIGNAL, 0.3),
    events.BossHit: Cue("boss_hit", Rank.SIGNAL, 0.1),
    events.BossEnraged: Cue("boss_enraged", Rank.JINGLE, 0.5),
    events.BossDefeated: Cue("boss_defeated", Rank.JINGLE, 1.0),
    events.ExtraLife: Cue("extra_life", Rank.JINGLE, 0.5),
    events.LifeLost: Cue("life_lost", Rank.JINGLE, 0.5),
    events.RoundStarted: Cue("round_start", Rank.JINGLE, 0.5),
    events.RoundCleared: Cue("round_clear", Rank.JINGLE, 0.5),
    events.GameOver: Cue("game_over", Rank.JINGLE, 1.0),
    events.GameWon: Cue("victory", Rank.JINGLE, 1.0),
}


class Material(NamedTuple):
    hit: str
    broken: str


BRICKS: dict[BrickKind, Material] = {
    bricks.WHITE: Material("hit_coloured", "break_coloured"),
    bricks.ORANGE: Material("hit_coloured", "break_coloured"),
    bricks.CYAN: Material("hit_coloured", "break_coloured"),
    bricks.GREEN: Material("hit_coloured", "break_coloured"),
    bricks.RED: Material("hit_coloured", "break_coloured"),
    bricks.BLUE: Material("hit_coloured", "break_coloured"),
    bricks.MAGENTA: Material("hit_coloured", "break_coloured"),
    bricks.YELLOW: Material("hit_coloured", "break_coloured"),
    bricks.SLATE: Material("hit_coloured", "break_coloured"),
    bricks.SILVER: Material("hit_silver", "break_silver"),
    bricks.GOLD: Material("hit_gold", "break_wall"),
    bricks.STEEL: Material("hit_steel", "break_wall"),
    bricks.GIRDER: Material("hit_girder", "break_wall"),
    bricks.BUMPER: Material("hit_bumper", "break_wall"),
    bricks.ARMOUR_1: Material("hit_armour", "break_armour"),
    bricks.ARMOUR_2: Material("hit_armour", "break_armour"),
    bricks.ARMOUR_3: Material("hit_armour", "break_armour"),
    bricks.HIDDEN: Material("hit_hidden", "break_hidden"),
    bricks.HEALING_1: Material("hit_healing", "break_healing"),
    bricks.HEALING_2: Material("hit_healing", "break_healing"),
    bricks.HEALING_3: Material("hit_healing", "break_healing"),
    bricks.EXPLOSIVE: Material("hit_coloured", "break_explosive"),
    bricks.GROWING: Material("hit_coloured", "break_growing"),
}

CAPSULES: dict[CapsuleKind, str] = {
    capsules.LASER: "capsule_laser",
    capsules.ENLARGE: "capsule_enlarge",
    capsules.CATCH: "capsule_catch",
    capsules.SLOW: "capsule_slow",
    capsules.BREAK: "capsule_break",
    capsules.DISRUPT: "capsule_disrupt",
    capsules.LIFE: "capsule_life",
    capsules.POINTS_200: "capsule_points",
    capsules.POINTS_500: "capsule_points",
    capsules.POINTS_1000: "capsule_points",
    capsules.POINTS_2000: "capsule_points",
    capsules.POINTS_5000: "capsule_points",
    capsules.POINTS_10000: "capsule_points",
    capsules.SHOWER: "capsule_points",
    capsules.WIDEN: "capsule_enlarge",
    capsules.NARROW: "capsule_narrow",
    capsules.STICKY: "capsule_catch",
    capsules.ENERGY: "capsule_power",
    capsules.EXTRA_BALL: "capsule_disrupt",
    capsules.FLOOR: "capsule_good",
    capsules.FREEZE: "capsule_freeze",
    capsules.GUN: "capsule_laser",
    capsules.SURPRISE: "capsule_good",
    capsules.FAST: "capsule_bad",
    capsules.CRAWL: "capsule_slow",
    capsules.JOKER: "capsule_power",
    capsules.DARKNESS: "capsule_bad",
    capsules.CHAOS: "capsule_bad",
    capsules.GHOST: "capsule_bad",
    capsules.PURGE: "capsule_bad",
    capsules.TIME: "capsule_good",
    capsules.BLAST: "capsule_power",
    capsules.MAGNET: "capsule_good",
    capsules.JINX: "capsule_bad",
    capsules.WEAK: "capsule_bad",
}

INTERFACE = {
    name: Cue(name, Rank.SIGNAL, 0.04)
    for name in ("menu_move", "menu_select", "menu_back", "menu_refuse", "pause", "paint", "erase")
} | {"high_score": Cue("high_score", Rank.JINGLE, 1.0)}

# What each name plays from assets/sounds/music.
TRACKS = {name: name for name in ("title", "zone1", "zone2", "zone3", "zone4", "boss")} | {"ending": "title"}


def cue_for(event: events.Event) -> Cue:
    match event:
        case events.BrickHit(kind=brick):
            return Cue(BRICKS[brick].hit, Rank.ACTION)
        case events.BrickBroken(kind=brick):
            return Cue(BRICKS[brick].broken, Rank.ACTION)
        case events.CapsuleCaught(kind=capsule):
            return Cue(CAPSULES[capsule], Rank.SIGNAL)
    return EVENTS[type(event)]


def run_note(count: int) -> str:
    """The note for a brick that follows `count` others."""
    if count >= RUN_NOTES:
        count = RUN_NOTES - RUN_TOP_NOTES + (count - RUN_NOTES) % RUN_TOP_NOTES
    return f"run_{count:02}"
