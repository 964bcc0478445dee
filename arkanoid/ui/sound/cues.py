"""Which sound each event makes, and how much it matters. A name is a file in assets/sounds/effects."""

from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from arkanoid.game.kinds import bosses, bricks, charms
from arkanoid.game.kinds.upgrades import blasts, care, chains, clockwork, luck, many_balls, shots, strikes
from arkanoid.game.state import events
from arkanoid.game.state.effects import CharmKind, Upgrade
from arkanoid.game.state.levels.grid import BrickKind
from arkanoid.game.state.tally import LINKS_PER_MULTIPLE


class Rank(IntEnum):
    """How much a sound matters. It starts only while fewer voices than its rank are busy.

    So in a din there is still room for the sounds that matter most.
    """

    DETAIL = 6
    ACTION = 9
    SIGNAL = 13
    JINGLE = 16


class Cue(NamedTuple):
    """A sound effect, with the rules for when it may start."""

    name: str
    rank: Rank
    rest_seconds: float = 0.06  # the least time between two starts


CHAIN = Cue("chain", Rank.SIGNAL, 0.045)  # each link also plays its note of a scale
CHAIN_NOTES = 16
CHAIN_TOP_NOTES = 4  # a longer chain circles among the highest notes

EVENTS: dict[type[events.Event], Cue | None] = {
    events.Served: Cue("serve", Rank.SIGNAL),
    events.PaddleHit: Cue("paddle", Rank.SIGNAL),
    events.Relayed: Cue("relay", Rank.SIGNAL, 0.15),
    events.BallCaught: Cue("stick", Rank.ACTION),
    events.WallHit: Cue("wall", Rank.DETAIL),
    events.NetHit: Cue("net", Rank.ACTION, 0.1),
    events.BallLost: Cue("ball_lost", Rank.ACTION, 0.2),
    events.BrickGrown: Cue("ivy_grow", Rank.DETAIL, 0.2),
    events.RebuildBegan: Cue("rebuild", Rank.SIGNAL, 0.5),
    events.BrickHealed: Cue("wax_mend", Rank.DETAIL, 0.3),
    events.Exploded: Cue("powder_blast", Rank.SIGNAL, 0.16),
    events.BellRang: Cue("bell_ring", Rank.SIGNAL, 0.15),
    events.WeightDropped: Cue("weight_fall", Rank.SIGNAL, 0.2),
    events.WeightLanded: Cue("weight_land", Rank.SIGNAL, 0.15),
    events.ShutterMoved: Cue("shutter", Rank.DETAIL, 0.15),
    events.ShotsFired: Cue("shot", Rank.DETAIL, 0.1),
    events.CharmDropped: None,
    events.PestHatched: Cue("pest_hatch", Rank.ACTION, 0.3),
    events.PestBroken: Cue("pest_break", Rank.ACTION, 0.1),
    events.ChainRaised: Cue("multiplier", Rank.SIGNAL, 0.2),
    events.ChainEnded: Cue("chain_end", Rank.ACTION, 0.5),
    events.SpringFull: Cue("spring_full", Rank.SIGNAL, 1.0),
    events.AimBegan: Cue("spring_held", Rank.SIGNAL, 0.4),
    events.Struck: Cue("spring_strike", Rank.SIGNAL, 0.1),
    events.Swung: Cue("move_swing", Rank.SIGNAL),
    events.Pinned: Cue("move_pin", Rank.SIGNAL),
    events.Jumped: None,
    events.MoveFailed: Cue("move_failed", Rank.ACTION, 0.2),
    events.Missed: Cue("spring_offer", Rank.JINGLE, 0.4),
    events.RewindBegan: Cue("spring_rewind", Rank.JINGLE, 0.5),
    events.RewindEnded: None,
    events.ChimeGrew: Cue("chime_grow", Rank.ACTION, 0.2),
    events.Chimed: Cue("chime_ring", Rank.SIGNAL, 0.15),
    events.Encored: Cue("encore", Rank.ACTION, 0.2),
    events.Tolled: Cue("toll", Rank.SIGNAL, 0.3),
    events.AidArrived: Cue("aid", Rank.SIGNAL, 0.5),
    events.BossWarned: Cue("warden_warning", Rank.SIGNAL, 0.3),
    events.BossFired: Cue("warden_volley", Rank.SIGNAL, 0.1),
    events.BeamFired: Cue("warden_beam", Rank.SIGNAL, 0.3),
    events.MissileBurst: Cue("break_stone", Rank.ACTION, 0.1),
    events.PaddleDented: Cue("paddle_dent", Rank.SIGNAL, 0.15),
    events.BossParried: Cue("hit_iron", Rank.ACTION, 0.1),
    events.BossChipped: Cue("break_brass", Rank.SIGNAL, 0.1),
    events.BossDazed: Cue("charm_unwind", Rank.SIGNAL, 0.5),
    events.BossHit: Cue("warden_hit", Rank.SIGNAL, 0.1),
    events.BossEnraged: Cue("warden_enraged", Rank.JINGLE, 0.5),
    events.BossDefeated: Cue("warden_defeated", Rank.JINGLE, 1.0),
    events.ExtraLife: Cue("extra_life", Rank.JINGLE, 0.5),
    events.LifeLost: Cue("life_lost", Rank.JINGLE, 0.5),
    events.RoundStarted: Cue("round_start", Rank.JINGLE, 0.5),
    events.RoundCleared: Cue("round_clear", Rank.JINGLE, 0.5),
    events.GameOver: Cue("game_over", Rank.JINGLE, 1.0),
    events.GameWon: Cue("victory", Rank.JINGLE, 1.0),
}


class Material(NamedTuple):
    """The names of the sounds that a brick makes when it is damaged and when it is destroyed."""

    hit: str
    broken: str


def _material(name: str) -> Material:
    return Material(f"hit_{name}", f"break_{name}")


BRICKS: dict[BrickKind, Material] = {
    **dict.fromkeys(bricks.ENAMELS, _material("enamel")),
    **dict.fromkeys((bricks.WAX_1, bricks.WAX_2, bricks.WAX_3), _material("wax")),
    bricks.GLASS: _material("glass"),
    bricks.OAK: _material("oak"),
    bricks.BRASS: _material("brass"),
    bricks.IRON: Material("hit_iron", "break_stone"),
    bricks.STONE: _material("stone"),
    bricks.COIL: _material("coil"),
    bricks.MIRROR: _material("mirror"),
    bricks.POWDER: _material("powder"),
    bricks.IVY: _material("ivy"),
    bricks.BELL: _material("brass"),
    bricks.NEST: _material("nest"),
}


def _charm(name: str) -> Cue:
    return Cue(f"charm_{name}", Rank.SIGNAL, 0.08)


# Any other charm has the general sound for good or bad. Riddle and Spare are silent, as their results make a sound.
CHARMS: dict[CharmKind, Cue | None] = {
    charms.REACH: _charm("reach"),
    charms.RIVETS: _charm("rivets"),
    charms.PEARLS: _charm("pearls"),
    charms.LULL: _charm("lull"),
    charms.EMBER: _charm("ember"),
    charms.COIN: Cue("charm_coin", Rank.ACTION),
    charms.WINDFALL: Cue("charm_coin", Rank.ACTION),
    charms.RIDDLE: None,
    charms.SPARE: None,
    charms.ECHO: _charm("echo"),
    charms.ENCORE: _charm("encore"),
    charms.KEY: _charm("key"),
    charms.STANDSTILL: _charm("standstill"),
    charms.FORESIGHT: _charm("foresight"),
    charms.TOLL: _charm("toll"),
    charms.SLACK: _charm("slack"),
    charms.PINCH: _charm("pinch"),
    charms.HASTE: _charm("haste"),
    charms.RUST: _charm("rust"),
    charms.SNUFF: _charm("snuff"),
    charms.UNWIND: _charm("unwind"),
}


def _upgrade(name: str, rank: Rank = Rank.ACTION) -> Cue:
    return Cue(name, rank, 0.3)


# Any other upgrade is heard only through what it causes: a blast, a shot, a charm or a broken brick.
UPGRADES: dict[Upgrade, Cue] = {
    chains.REPEATER: _upgrade("encore"),
    chains.DEADBEAT: _upgrade("tally_tick"),
    chains.REMONTOIRE: _upgrade("charm_key"),
    **dict.fromkeys((many_balls.TWIN_SERVE, many_balls.RATTRAPANTE, many_balls.NACRE), _upgrade("serve")),
    **dict.fromkeys((many_balls.BANKING_PINS, many_balls.SEESAW, shots.TRICK_SHOT), _upgrade("net")),
    **dict.fromkeys((many_balls.BUSY_HANDS, care.BULLSEYE, care.NEST_EGG), _upgrade("encore")),
    **dict.fromkeys((luck.ALARM, luck.TURNABOUT), _upgrade("bell_ring")),
    clockwork.PLUMB_BOB: _upgrade("weight_fall"),
    **dict.fromkeys((clockwork.FLYWHEEL, clockwork.ROTOR), _upgrade("shutter", Rank.DETAIL)),
    # These save the last ball, which the player must not overlook.
    **dict.fromkeys(
        (chains.LIFELINE, blasts.BACKFIRE, strikes.BOOMERANG, luck.LUCKY_ESCAPE, clockwork.KEEPER, care.PARACHUTE),
        _upgrade("aid", Rank.SIGNAL),
    ),
}


class Interface(StrEnum):
    """The sounds that screens play."""

    MENU_MOVE = auto()
    MENU_SELECT = auto()
    MENU_BACK = auto()
    MENU_REFUSE = auto()
    PAUSE = auto()
    PAINT = auto()
    ERASE = auto()
    HIGH_SCORE = auto()
    TALLY_TICK = auto()
    MEDAL = auto()


class Track(StrEnum):
    """The folders in assets/sounds/music."""

    TITLE = auto()
    FLOOR1 = auto()
    FLOOR2 = auto()
    FLOOR3 = auto()
    FLOOR4 = auto()
    COUNTERWEIGHT = auto()
    RATCHET = auto()
    RINGERS = auto()
    WARDEN = auto()
    ENDING = auto()


INTERFACE = {name: Cue(name, Rank.SIGNAL, 0.04) for name in Interface}
INTERFACE[Interface.HIGH_SCORE] = Cue(Interface.HIGH_SCORE, Rank.JINGLE, 1.0)

FLOOR_TRACKS = {1: Track.FLOOR1, 2: Track.FLOOR2, 3: Track.FLOOR3, 4: Track.FLOOR4}
# Any other boss has the Warden's music.
BOSS_TRACKS = {
    bosses.COUNTERWEIGHT.key: Track.COUNTERWEIGHT,
    bosses.RATCHET.key: Track.RATCHET,
    bosses.RINGERS.key: Track.RINGERS,
}


def cue_for(event: events.Event) -> Cue | None:
    """Return the sound of an event, or None if it is silent."""
    match event:
        case events.BrickHit(kind=brick):
            return Cue(BRICKS[brick].hit, Rank.ACTION)
        case events.BrickBroken(kind=brick):
            return Cue(BRICKS[brick].broken, Rank.ACTION)
        case events.CharmCaught(kind=charm):
            return CHARMS.get(charm, _charm("bad" if charm.bad else "good"))
        case events.UpgradeActed(upgrade=upgrade):
            return UPGRADES.get(upgrade)
        case events.ChainEnded(links=links) if links < LINKS_PER_MULTIPLE:  # the player has lost nothing by it
            return None
    return EVENTS[type(event)]


def chain_note(count: int) -> str:
    """Return the name of the note for a chain's link that follows `count` others. The notes rise with each link."""
    if count >= CHAIN_NOTES:
        count = CHAIN_NOTES - CHAIN_TOP_NOTES + (count - CHAIN_NOTES) % CHAIN_TOP_NOTES
    return f"chain_{count:02}"
