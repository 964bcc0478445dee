"""What the player reads about each upgrade and each family. A sentence takes its numbers from the upgrade's row."""

from collections.abc import Callable
from typing import NamedTuple

from arkanoid.game.kinds.upgrades import blasts, casework, chains, clockwork, luck, many_balls, shots, strikes
from arkanoid.game.state.effects import Family, Upgrade
from arkanoid.language import N_, _, ngettext


class FamilyWords(NamedTuple):
    """These are a family's name, and the line that says how to win with it."""

    name: str
    help: str


class UpgradeWords(NamedTuple):
    """These are an upgrade's name, and the sentence that says what it does.

    In the sentence, {count}, {percent} and {seconds} all stand for the amount, and {price} for the price.
    """

    name: str
    sentence: str | Callable[[int], str]  # a function of the amount, if the sentence has a plural


FAMILIES = {
    Family.CHAINS: FamilyWords(N_("Chains"), N_("Keep one chain alive, and let it do the breaking.")),
    Family.MANY_BALLS: FamilyWords(N_("Many balls"), N_("Fill the field with balls.")),
    Family.BLASTS: FamilyWords(N_("Blasts"), N_("Make one explosion lead to the next.")),
    Family.STRIKES: FamilyWords(N_("Strikes"), N_("Live on the spring.")),
    Family.SHOTS: FamilyWords(N_("Shots"), N_("Shoot the bricks down.")),
    Family.LUCK: FamilyWords(N_("Luck"), N_("Make it rain charms.")),
    Family.CLOCKWORK: FamilyWords(N_("Clockwork"), N_("Build a machine that breaks bricks on the beat.")),
    # Translators: the case of a watch, which protects it.
    Family.CASEWORK: FamilyWords(N_("Casework"), N_("Trade safety against score, in any build.")),
}

# Most names are watchmakers' terms. In the sentences, a strike is always the one that the spring pays for.
# To hit a brick is to do one damage to it, and to destroy one is to break it however tough it is.
WORDS: dict[Upgrade, UpgradeWords] = {
    chains.FUSEE: UpgradeWords(N_("Fusee"), N_("Chains cool {percent}% more slowly.")),
    chains.REPEATER: UpgradeWords(
        N_("Repeater"),
        lambda count: ngettext(
            "Each rise of the multiplier hits the nearest brick.",
            "Each rise of the multiplier hits the {count} nearest bricks.",
            count,
        ),
    ),
    chains.DEADBEAT: UpgradeWords(
        N_("Deadbeat"), N_("A bounce from the middle {percent}% of the paddle keeps the chain going.")
    ),
    chains.TEMPERING: UpgradeWords(
        N_("Tempering"), N_("Each rise of the multiplier makes the ball an Ember for {seconds} s.")
    ),
    chains.REMONTOIRE: UpgradeWords(
        N_("Remontoire"), N_("When the multiplier would be lost, {percent}% of the spring is spent to keep it.")
    ),
    chains.SONNERIE: UpgradeWords(
        N_("Grande Sonnerie"),
        lambda count: ngettext(
            "When a chain ends, it hits a brick for every link.",
            "When a chain ends, it hits a brick for every {count} links.",
            count,
        ),
    ),
    chains.FAST_TRAIN: UpgradeWords(
        N_("Fast Train"),
        lambda count: ngettext(
            "The multiplier rises with every link, but balls fly {price}% faster.",
            "The multiplier rises every {count} links, but balls fly {price}% faster.",
            count,
        ),
    ),
    many_balls.OYSTER: UpgradeWords(N_("Oyster"), N_("One broken brick in {count} lets out a ball.")),
    many_balls.CUCKOO: UpgradeWords(
        N_("Cuckoo"), N_("When a ball has flown alone for {seconds} s, the paddle lays another.")
    ),
    many_balls.RATTRAPANTE: UpgradeWords(
        N_("Rattrapante"),
        lambda count: ngettext(
            "Each strike splits off one more ball.", "Each strike splits off {count} more balls.", count
        ),
    ),
    many_balls.NECKLACE: UpgradeWords(
        N_("Necklace"),
        lambda count: ngettext(
            "On each beat, the thread between two balls hits a brick that it crosses.",
            "On each beat, the thread between two balls hits up to {count} bricks that it crosses.",
            count,
        ),
    ),
    many_balls.BANKING_PINS: UpgradeWords(
        N_("Banking Pins"), N_("While another ball is in play, {percent}% of those that fall out bounce back.")
    ),
    many_balls.SWAN_SONG: UpgradeWords(
        N_("Swan Song"),
        lambda count: ngettext(
            "While another ball is in play, one that falls out destroys the nearest brick.",
            "While another ball is in play, one that falls out destroys the {count} nearest bricks.",
            count,
        ),
    ),
    many_balls.NACRE: UpgradeWords(
        N_("Nacre"), N_("One bounce in {count} splits the ball in two, but the paddle is {price}% narrower.")
    ),
    blasts.NOON_GUN: UpgradeWords(N_("Noon Gun"), N_("One broken brick in {count} explodes.")),
    blasts.POWDER_TRAIN: UpgradeWords(
        N_("Powder Train"),
        lambda count: ngettext(
            "Each round begins with one brick turned into a powder keg.",
            "Each round begins with {count} bricks turned into powder kegs.",
            count,
        ),
    ),
    blasts.FLINT: UpgradeWords(N_("Flint"), N_("One bounce in {count} primes the ball to explode on the next brick.")),
    blasts.SUNBURST: UpgradeWords(
        N_("Sunburst"),
        lambda count: ngettext(
            "Each blast throws a spark that hits another brick.",
            "Each blast throws sparks that hit {count} more bricks.",
            count,
        ),
    ),
    blasts.SLOW_MATCH: UpgradeWords(N_("Slow Match"), N_("{percent}% of blasts set off another in the nearest brick.")),
    blasts.FIRE_GILDING: UpgradeWords(N_("Fire Gilding"), N_("Bricks that a blast takes are worth {percent}% more.")),
    blasts.FULMINATE: UpgradeWords(
        N_("Fulminate"), N_("Bricks that take several hits explode as they break, but balls fly {price}% faster.")
    ),
    strikes.ROTOR: UpgradeWords(N_("Rotor"), N_("While the paddle moves, it winds the spring {percent}% a second.")),
    strikes.LONG_STROKE: UpgradeWords(
        N_("Long Stroke"),
        lambda count: ngettext("A strike breaks one more brick.", "A strike breaks {count} more bricks.", count),
    ),
    strikes.TOURBILLON: UpgradeWords(
        N_("Tourbillon"), N_("While you aim, the hand grows long and hits the bricks that it sweeps.")
    ),
    strikes.FLYBACK: UpgradeWords(N_("Flyback"), N_("{percent}% of each strike's cost flies back into the spring.")),
    strikes.HACKING: UpgradeWords(N_("Hacking Lever"), N_("Each strike brings a Standstill for {seconds} s.")),
    strikes.BRIDLE: UpgradeWords(
        N_("Slipping Bridle"), N_("While the spring is over {percent}% wound, every bounce is a free strike.")
    ),
    strikes.OVERWOUND: UpgradeWords(
        N_("Overwound"), N_("Every brick that a strike meets explodes, but no miss can be rewound.")
    ),
    shots.JACQUEMART: UpgradeWords(
        N_("Jacquemart"),
        lambda count: ngettext(
            "The paddle fires a pair of shots on every beat.",
            "The paddle fires a pair of shots every {count} beats.",
            count,
        ),
    ),
    shots.RECOIL: UpgradeWords(
        N_("Recoil"),
        lambda count: ngettext("Each bounce fires a shot upwards.", "Each bounce fires {count} shots upwards.", count),
    ),
    shots.PINION: UpgradeWords(N_("Pinion"), N_("One broken brick in {count} fires a shot up from its place.")),
    shots.PIVOT_DRILL: UpgradeWords(
        N_("Pivot Drill"),
        lambda count: ngettext(
            "A shot drills on through the first brick that it hits.",
            "A shot drills on through the first {count} bricks that it hits.",
            count,
        ),
    ),
    shots.SUBDIAL: UpgradeWords(
        N_("Subdial"),
        lambda count: ngettext(
            "Each ball fires a shot upwards on every beat.",
            "Each ball fires a shot upwards every {count} beats.",
            count,
        ),
    ),
    shots.HOT_RIVETS: UpgradeWords(N_("Hot Rivets"), N_("One shot in {count} that hits a brick explodes.")),
    shots.DROP_FORGE: UpgradeWords(
        N_("Drop Forge"),
        N_("Each charm caught brings shots for {seconds} s, but {price}% of the ball's hits do nothing."),
    ),
    luck.JEWELLING: UpgradeWords(N_("Jewelling"), N_("Bricks drop {percent}% more charms.")),
    luck.MOON_PHASE: UpgradeWords(N_("Moon Phase"), N_("A good charm falls from the ceiling every {seconds} s.")),
    luck.ALARM: UpgradeWords(
        N_("Alarm"),
        lambda count: ngettext(
            "Each charm that you catch hits the nearest brick.",
            "Each charm that you catch hits the {count} nearest bricks.",
            count,
        ),
    ),
    luck.EIGHT_DAY: UpgradeWords(
        N_("Eight-Day"), N_("Good charms last {percent}% longer, and carry over into the next round.")
    ),
    luck.CHATELAINE: UpgradeWords(
        N_("Chatelaine"), N_("Balls collect the good charms that they pass, and destroy the bad ones.")
    ),
    luck.PERPETUAL: UpgradeWords(
        N_("Perpetual Calendar"),
        lambda count: ngettext(
            "When a good charm runs out, another falls from the ceiling.",
            "When a good charm runs out, {count} more fall from the ceiling.",
            count,
        ),
    ),
    luck.HALLMARK: UpgradeWords(
        N_("Hallmark"), N_("Each charm in force makes bricks worth {percent}% more, but bad charms drift to you.")
    ),
    clockwork.PLUMB_BOB: UpgradeWords(
        N_("Plumb Bob"),
        lambda count: ngettext(
            "On every beat, a weight falls and hits each brick above the paddle's middle.",
            "Every {count} beats, a weight falls and hits each brick above the paddle's middle.",
            count,
        ),
    ),
    clockwork.GONG: UpgradeWords(
        N_("Gong"),
        N_("{percent}% of rebounds from a side wall hit the nearest brick."),
    ),
    clockwork.PENDULUM: UpgradeWords(
        N_("Pendulum"), N_("A pendulum swings over the field, and hits what its bob touches on each beat.")
    ),
    clockwork.METRONOME: UpgradeWords(
        N_("Metronome"),
        lambda count: ngettext(
            "A ball that meets a brick on the beat also hits the next nearest.",
            "A ball that meets a brick on the beat also hits the {count} next nearest.",
            count,
        ),
    ),
    clockwork.ORRERY: UpgradeWords(
        N_("Orrery"),
        lambda count: ngettext(
            "The ball has a moon, which hits the bricks that it passes.",
            "The ball has {count} moons, which hit the bricks that they pass.",
            count,
        ),
    ),
    clockwork.SWEEP_HAND: UpgradeWords(
        N_("Sweep Hand"),
        lambda count: ngettext(
            "On every beat, a great hand steps round the field and destroys a brick under it.",
            "Every {count} beats, a great hand steps round the field and destroys a brick under it.",
            count,
        ),
    ),
    clockwork.HIGH_BEAT: UpgradeWords(
        N_("High Beat"), N_("Upgrades that count beats run twice as fast, but balls fly {price}% faster.")
    ),
    casework.HUNTER_CASE: UpgradeWords(N_("Hunter Case"), N_("The paddle is {percent}% wider.")),
    casework.PARACHUTE: UpgradeWords(
        N_("Parachute"), N_("Once in each round, the last ball bounces back when it falls out.")
    ),
    casework.SKELETON: UpgradeWords(
        N_("Skeleton"), N_("Bricks are worth {percent}% more, but the paddle is {price}% narrower.")
    ),
    casework.DUAL_TIME: UpgradeWords(
        N_("Dual Time"),
        N_("The paddle has an Echo and {percent}% of hits have an Encore, but balls fly {price}% faster."),
    ),
    casework.REGULATOR: UpgradeWords(
        N_("Regulator"), N_("Balls fly {percent}% slower and show their way, but bricks are worth {price}% less.")
    ),
}


def name_of(upgrade: Upgrade) -> str:
    return _(WORDS[upgrade].name)


def sentence_for(upgrade: Upgrade, times: int = 1) -> str:
    """Return the sentence that says what an upgrade does once it has been taken so many times."""
    sentence = WORDS[upgrade].sentence
    amount = upgrade.amount(times)
    text = _(sentence) if isinstance(sentence, str) else sentence(amount)
    return text.format(count=amount, percent=amount, seconds=amount, price=upgrade.price)


def family_name(family: Family) -> str:
    return _(FAMILIES[family].name)


def family_help(family: Family) -> str:
    return _(FAMILIES[family].help)
