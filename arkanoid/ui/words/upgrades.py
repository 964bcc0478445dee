"""What the player reads about each complication. The numbers come from its row, so a sentence stays true."""

from collections.abc import Callable
from typing import NamedTuple

from arkanoid.game.kinds.upgrades import blasts, casework, chains, clockwork, luck, many_balls, shots, strikes
from arkanoid.game.state.paddle import Family, Upgrade
from arkanoid.language import N_, _, ngettext


class UpgradeWords(NamedTuple):
    name: str
    sentence: str | Callable[[int], str]  # given the row's amount, where that calls for a plural


WAYS = {
    Family.CHAINS: (N_("Chains"), N_("Keep one chain alive, and let it do the breaking.")),
    Family.MANY_BALLS: (N_("Many pearls"), N_("Fill the board with pearls.")),
    Family.BLASTS: (N_("Blasts"), N_("Make one explosion lead to the next.")),
    Family.STRIKES: (N_("Strikes"), N_("Live on the mainspring.")),
    Family.SHOTS: (N_("Rivets"), N_("Shoot the board down.")),
    Family.LUCK: (N_("Luck"), N_("Make it rain charms.")),
    Family.CLOCKWORK: (N_("Clockwork"), N_("Build a machine that breaks bricks on the beat.")),
    # Translators: the case of a watch, which protects it.
    Family.CASEWORK: (N_("Casework"), N_("Trade safety against score, in any build.")),
}

# Most names are watchmakers' terms. A strike is always the mainspring's shot; a hit is one blow, and a smash breaks.
WORDS: dict[Upgrade, UpgradeWords] = {
    chains.FUSEE: UpgradeWords(N_("Fusee"), N_("Chains cool {percent}% more slowly.")),
    chains.REPEATER: UpgradeWords(
        N_("Repeater"),
        lambda n: ngettext(
            "Each rise of the multiplier hits the nearest brick.",
            "Each rise of the multiplier hits the {count} nearest bricks.",
            n,
        ),
    ),
    chains.DEADBEAT: UpgradeWords(
        N_("Deadbeat"), N_("A return from the middle {percent}% of the mender keeps the chain going.")
    ),
    chains.TEMPERING: UpgradeWords(
        N_("Tempering"), N_("Each rise of the multiplier makes the pearl an Ember for {seconds} s.")
    ),
    chains.REMONTOIRE: UpgradeWords(
        N_("Remontoire"), N_("When the multiplier would be lost, {percent}% of the mainspring is spent to keep it.")
    ),
    chains.SONNERIE: UpgradeWords(
        N_("Grande Sonnerie"),
        lambda n: ngettext(
            "When a chain ends, it hits a brick for every link.",
            "When a chain ends, it hits a brick for every {count} links.",
            n,
        ),
    ),
    chains.FAST_TRAIN: UpgradeWords(
        N_("Fast Train"),
        lambda n: ngettext(
            "The multiplier rises with every link, but pearls fly {price}% faster.",
            "The multiplier rises every {count} links, but pearls fly {price}% faster.",
            n,
        ),
    ),
    many_balls.OYSTER: UpgradeWords(N_("Oyster"), N_("One broken brick in {count} lets out a pearl.")),
    many_balls.CUCKOO: UpgradeWords(
        N_("Cuckoo"), N_("When a pearl has flown alone for {seconds} s, the mender lays another.")
    ),
    many_balls.RATTRAPANTE: UpgradeWords(
        N_("Rattrapante"),
        lambda n: ngettext("Each strike splits off one more pearl.", "Each strike splits off {count} more pearls.", n),
    ),
    many_balls.NECKLACE: UpgradeWords(
        N_("Necklace"),
        lambda n: ngettext(
            "On each beat, the thread between two pearls hits a brick that it crosses.",
            "On each beat, the thread between two pearls hits up to {count} bricks that it crosses.",
            n,
        ),
    ),
    many_balls.BANKING_PINS: UpgradeWords(
        N_("Banking Pins"), N_("While another pearl is in play, {percent}% of those that fall out bounce back.")
    ),
    many_balls.SWAN_SONG: UpgradeWords(
        N_("Swan Song"),
        lambda n: ngettext(
            "While another pearl is in play, one that falls out smashes the nearest brick.",
            "While another pearl is in play, one that falls out smashes the {count} nearest bricks.",
            n,
        ),
    ),
    many_balls.NACRE: UpgradeWords(
        N_("Nacre"), N_("One return in {count} splits the pearl in two, but the mender is {price}% narrower.")
    ),
    blasts.NOON_GUN: UpgradeWords(N_("Noon Gun"), N_("One broken brick in {count} explodes.")),
    blasts.POWDER_TRAIN: UpgradeWords(
        N_("Powder Train"),
        lambda n: ngettext(
            "Each round begins with one brick turned into a powder keg.",
            "Each round begins with {count} bricks turned into powder kegs.",
            n,
        ),
    ),
    blasts.FLINT: UpgradeWords(N_("Flint"), N_("One return in {count} primes the pearl to explode on the next brick.")),
    blasts.SUNBURST: UpgradeWords(
        N_("Sunburst"),
        lambda n: ngettext(
            "Each blast throws a spark that hits another brick.",
            "Each blast throws sparks that hit {count} more bricks.",
            n,
        ),
    ),
    blasts.SLOW_MATCH: UpgradeWords(N_("Slow Match"), N_("{percent}% of blasts set off another in the nearest brick.")),
    blasts.FIRE_GILDING: UpgradeWords(N_("Fire Gilding"), N_("Bricks that a blast takes are worth {percent}% more.")),
    blasts.FULMINATE: UpgradeWords(
        N_("Fulminate"), N_("Bricks that take several hits explode as they break, but pearls fly {price}% faster.")
    ),
    strikes.ROTOR: UpgradeWords(
        N_("Rotor"), N_("While the mender moves, it winds the mainspring {percent}% a second.")
    ),
    strikes.LONG_STROKE: UpgradeWords(
        N_("Long Stroke"),
        lambda n: ngettext("A strike breaks one more brick.", "A strike breaks {count} more bricks.", n),
    ),
    strikes.TOURBILLON: UpgradeWords(
        N_("Tourbillon"), N_("While you aim, the hand grows long and hits the bricks that it sweeps.")
    ),
    strikes.FLYBACK: UpgradeWords(
        N_("Flyback"), N_("{percent}% of each strike's cost flies back into the mainspring.")
    ),
    strikes.HACKING: UpgradeWords(N_("Hacking Lever"), N_("Each strike brings a Standstill for {seconds} s.")),
    strikes.BRIDLE: UpgradeWords(
        N_("Slipping Bridle"), N_("While the mainspring is over {percent}% wound, every return is a free strike.")
    ),
    strikes.OVERWOUND: UpgradeWords(
        N_("Overwound"), N_("Every brick that a strike meets explodes, but no miss can be turned back.")
    ),
    shots.JACQUEMART: UpgradeWords(
        N_("Jacquemart"),
        lambda n: ngettext(
            "The mender drives a pair of rivets on every beat.",
            "The mender drives a pair of rivets every {count} beats.",
            n,
        ),
    ),
    shots.RECOIL: UpgradeWords(
        N_("Recoil"),
        lambda n: ngettext("Each return drives a rivet upwards.", "Each return drives {count} rivets upwards.", n),
    ),
    shots.PINION: UpgradeWords(N_("Pinion"), N_("One broken brick in {count} drives a rivet up from its place.")),
    shots.PIVOT_DRILL: UpgradeWords(
        N_("Pivot Drill"),
        lambda n: ngettext(
            "A rivet drills on through the first brick that it hits.",
            "A rivet drills on through the first {count} bricks that it hits.",
            n,
        ),
    ),
    shots.SUBDIAL: UpgradeWords(
        N_("Subdial"),
        lambda n: ngettext(
            "Each pearl drives a rivet upwards on every beat.",
            "Each pearl drives a rivet upwards every {count} beats.",
            n,
        ),
    ),
    shots.HOT_RIVETS: UpgradeWords(N_("Hot Rivets"), N_("One rivet in {count} that hits a brick explodes.")),
    shots.DROP_FORGE: UpgradeWords(
        N_("Drop Forge"),
        N_("Each charm caught brings hammers for {seconds} s, but {price}% of the pearl's hits do nothing."),
    ),
    luck.JEWELLING: UpgradeWords(N_("Jewelling"), N_("Bricks drop {percent}% more charms.")),
    luck.MOON_PHASE: UpgradeWords(N_("Moon Phase"), N_("A good charm falls from the ceiling every {seconds} s.")),
    luck.ALARM: UpgradeWords(
        N_("Alarm"),
        lambda n: ngettext(
            "Each charm that you catch hits the nearest brick.",
            "Each charm that you catch hits the {count} nearest bricks.",
            n,
        ),
    ),
    luck.EIGHT_DAY: UpgradeWords(
        N_("Eight-Day"), N_("Good charms last {percent}% longer, and carry over into the next round.")
    ),
    luck.CHATELAINE: UpgradeWords(
        N_("Chatelaine"), N_("Pearls collect the good charms that they pass, and smash the bad ones.")
    ),
    luck.PERPETUAL: UpgradeWords(
        N_("Perpetual Calendar"),
        lambda n: ngettext(
            "When a good charm runs out, another falls from the ceiling.",
            "When a good charm runs out, {count} more fall from the ceiling.",
            n,
        ),
    ),
    luck.HALLMARK: UpgradeWords(
        N_("Hallmark"), N_("Each charm in force makes bricks worth {percent}% more, but bad charms drift to you.")
    ),
    clockwork.PLUMB_BOB: UpgradeWords(
        N_("Plumb Bob"),
        lambda n: ngettext(
            "On every beat, a weight falls and hits each brick above the mender's middle.",
            "Every {count} beats, a weight falls and hits each brick above the mender's middle.",
            n,
        ),
    ),
    clockwork.GONG: UpgradeWords(
        N_("Gong"),
        N_("{percent}% of rebounds from a side wall hit the nearest brick."),
    ),
    clockwork.PENDULUM: UpgradeWords(
        N_("Pendulum"), N_("A pendulum swings over the board, and hits what its bob touches on each beat.")
    ),
    clockwork.METRONOME: UpgradeWords(
        N_("Metronome"),
        lambda n: ngettext(
            "A pearl that meets a brick on the beat also hits the next nearest.",
            "A pearl that meets a brick on the beat also hits the {count} next nearest.",
            n,
        ),
    ),
    clockwork.ORRERY: UpgradeWords(
        N_("Orrery"),
        lambda n: ngettext(
            "The pearl has a moon, which hits the bricks that it passes.",
            "The pearl has {count} moons, which hit the bricks that they pass.",
            n,
        ),
    ),
    clockwork.SWEEP_HAND: UpgradeWords(
        N_("Sweep Hand"),
        lambda n: ngettext(
            "On every beat, a great hand steps round the board and smashes a brick under it.",
            "Every {count} beats, a great hand steps round the board and smashes a brick under it.",
            n,
        ),
    ),
    clockwork.HIGH_BEAT: UpgradeWords(
        N_("High Beat"), N_("Complications that count beats run twice as fast, but pearls fly {price}% faster.")
    ),
    casework.HUNTER_CASE: UpgradeWords(N_("Hunter Case"), N_("The mender is {percent}% wider.")),
    casework.PARACHUTE: UpgradeWords(
        N_("Parachute"), N_("Once in each round, the last pearl bounces back when it falls out.")
    ),
    casework.SKELETON: UpgradeWords(
        N_("Skeleton"), N_("Bricks are worth {percent}% more, but the mender is {price}% narrower.")
    ),
    casework.DUAL_TIME: UpgradeWords(
        N_("Dual Time"),
        N_("The mender has an Echo and {percent}% of hits have an Encore, but pearls fly {price}% faster."),
    ),
    casework.REGULATOR: UpgradeWords(
        N_("Regulator"), N_("Pearls fly {percent}% slower and show their way, but bricks are worth {price}% less.")
    ),
}


def name_of(upgrade: Upgrade) -> str:
    return _(WORDS[upgrade].name)


def sentence_for(upgrade: Upgrade, times: int = 1) -> str:
    """What it does for one who has taken it so many times."""
    sentence, amount = WORDS[upgrade].sentence, upgrade.amount(times)
    text = _(sentence) if isinstance(sentence, str) else sentence(amount)
    return text.format(count=amount, percent=amount, seconds=amount, price=upgrade.price)


def family_name(family: Family) -> str:
    return _(WAYS[family][0])


def family_help(family: Family) -> str:
    return _(WAYS[family][1])
