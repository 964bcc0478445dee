"""What the player reads about each upgrade and each family. A sentence takes its numbers from the upgrade's row."""

from collections.abc import Callable
from typing import NamedTuple

from arkanoid.game.kinds.upgrades import (
    COMBOS,
    UPGRADES,
    blasts,
    care,
    chains,
    clockwork,
    luck,
    many_balls,
    parts_of,
    shots,
    strikes,
)
from arkanoid.game.state.effects import Combo, Family, Upgrade
from arkanoid.game.state.status import Earned
from arkanoid.language import N_, _, ngettext


class FamilyWords(NamedTuple):
    """These are a family's name, and the line that says how to play it."""

    name: str
    help: str


class UpgradeWords(NamedTuple):
    """These are an upgrade's name, and the sentence that says what it does.

    In the sentence, {count}, {percent} and {seconds} all stand for the amount, and {price} for the price.
    """

    name: str
    sentence: str | Callable[[int], str]  # a function of the amount, if the sentence has a plural


FAMILIES = {
    Family.CHAINS: FamilyWords(N_("Chains"), N_("Never let the chain end.")),
    Family.MANY_BALLS: FamilyWords(N_("Many balls"), N_("Keep several balls in the air.")),
    Family.BLASTS: FamilyWords(N_("Blasts"), N_("Dare to hit the ball with the paddle's edge.")),
    Family.STRIKES: FamilyWords(N_("Strikes"), N_("Strike as often as you can.")),
    Family.SHOTS: FamilyWords(N_("Shots"), N_("Stand still under the bricks, and shoot them down.")),
    Family.LUCK: FamilyWords(N_("Luck"), N_("Chase every charm.")),
    Family.CLOCKWORK: FamilyWords(N_("Clockwork"), N_("Swing the paddle from mark to mark to run your machines.")),
    # Translators: a family of upgrades for a careful player.
    Family.CARE: FamilyWords(N_("Care"), N_("Use the middle of the paddle, and keep the spring full.")),
}

# In the sentences, a strike is always the move that the spring pays for, and a bounce is always off the paddle.
# To hit a brick is to do one damage to it, and to destroy one is to break it however tough it is.
WORDS: dict[Upgrade, UpgradeWords] = {
    chains.FUSEE: UpgradeWords(N_("Lasting Chain"), N_("Chains cool {percent}% more slowly.")),
    chains.REPEATER: UpgradeWords(
        N_("Chain Hammer"),
        lambda count: ngettext(
            "Each rise of the multiplier hits the nearest brick.",
            "Each rise of the multiplier hits the {count} nearest bricks.",
            count,
        ),
    ),
    chains.TIGHTROPE: UpgradeWords(
        N_("Tightrope"),
        N_(
            "Each rise of the multiplier puts up a net for {seconds} s, but a lost chain speeds balls up for {price} s."
        ),
    ),
    chains.DEADBEAT: UpgradeWords(N_("Sweet Spot"), N_("A bounce off the middle of the paddle keeps the chain going.")),
    chains.REMONTOIRE: UpgradeWords(
        N_("Chain Saver"), N_("When the multiplier would be lost, {percent}% of the spring is spent to keep it.")
    ),
    chains.STRETCH: UpgradeWords(
        N_("Stretch"),
        N_("The paddle grows {percent}% with each rise of the multiplier, but it starts {price}% narrower."),
    ),
    chains.LIFELINE: UpgradeWords(
        N_("Lifeline"),
        lambda count: ngettext(
            "Any chain is spent to save your last ball.",
            "A chain of {count} links or more is spent to save your last ball.",
            count,
        ),
    ),
    many_balls.TWIN_SERVE: UpgradeWords(
        N_("Twin Serve"),
        lambda count: ngettext(
            "Each life begins with one more ball, but a lone ball flies {price}% faster.",
            "Each life begins with {count} more balls, but a lone ball flies {price}% faster.",
            count,
        ),
    ),
    many_balls.BUSY_HANDS: UpgradeWords(
        N_("Busy Hands"),
        lambda count: ngettext(
            "With several balls, each bounce hits a brick, but each lost ball costs {price}% of the spring.",
            "With several balls, each bounce hits {count} bricks, but each lost ball costs {price}% of the spring.",
            count,
        ),
    ),
    many_balls.RATTRAPANTE: UpgradeWords(N_("Split Strike"), N_("One strike in {count} splits off another ball.")),
    many_balls.NECKLACE: UpgradeWords(
        N_("Necklace"),
        lambda count: ngettext(
            "On each beat, the thread between two balls hits a brick that it crosses.",
            "On each beat, the thread between two balls hits up to {count} bricks that it crosses.",
            count,
        ),
    ),
    many_balls.BANKING_PINS: UpgradeWords(
        N_("Bounce Back"), N_("While another ball is in play, {percent}% of those that fall out bounce back.")
    ),
    many_balls.NACRE: UpgradeWords(
        N_("Split Bounce"), N_("One bounce in {count} splits the ball in two, but the paddle is {price}% narrower.")
    ),
    many_balls.SEESAW: UpgradeWords(
        N_("Seesaw"), N_("{percent}% of bounces also throw the next falling ball back up.")
    ),
    blasts.MATCHBOX: UpgradeWords(
        N_("Matchbox"),
        N_("An edge bounce makes the ball's next hit explode, but a middle bounce costs {price}% of the spring."),
    ),
    blasts.SHOCK_WAVE: UpgradeWords(
        N_("Shock Wave"), N_("Each blast throws the falling balls near it back up, but balls fly {price}% faster.")
    ),
    blasts.POWDER_TRAIN: UpgradeWords(
        N_("Powder Train"),
        lambda count: ngettext(
            "Each round begins with one brick turned into a powder keg.",
            "Each round begins with {count} bricks turned into powder kegs.",
            count,
        ),
    ),
    blasts.SUNBURST: UpgradeWords(
        N_("Sparks"),
        lambda count: ngettext(
            "Each blast throws a spark that hits another brick.",
            "Each blast throws sparks that hit {count} more bricks.",
            count,
        ),
    ),
    blasts.SLOW_MATCH: UpgradeWords(N_("Wildfire"), N_("{percent}% of blasts set off another in the nearest brick.")),
    blasts.BANK_SHOT: UpgradeWords(
        N_("Wall Banger"),
        N_("One side wall hit in {count} blows up a brick, but a middle bounce speeds balls up for {price} s."),
    ),
    blasts.BACKFIRE: UpgradeWords(
        N_("Backfire"), N_("A ball that only just misses the paddle is blown back up, ready to explode.")
    ),
    strikes.LONG_STROKE: UpgradeWords(
        N_("Deep Strike"),
        lambda count: ngettext("A strike breaks one more brick.", "A strike breaks {count} more bricks.", count),
    ),
    strikes.FREE_HAND: UpgradeWords(
        N_("Cheap Strikes"), N_("Strikes cost {percent}% less, but the chain grows only during a strike.")
    ),
    strikes.IMPATIENCE: UpgradeWords(
        N_("Impatience"),
        N_("Balls fly {percent}% slower for a while after each strike, but {price}% faster otherwise."),
    ),
    strikes.HACKING: UpgradeWords(N_("Freezing Strike"), N_("Each strike brings a Standstill for {seconds} s.")),
    strikes.OVERWOUND: UpgradeWords(
        N_("Blasting Strike"), N_("Every brick that a strike meets explodes, but no miss can be rewound.")
    ),
    strikes.BROAD_STRIKE: UpgradeWords(
        N_("Broad Strike"),
        N_("Each strike widens the paddle for {seconds} s, but a full spring makes it {price}% narrower."),
    ),
    strikes.BOOMERANG: UpgradeWords(
        N_("Boomerang"), N_("The first ball that falls out within {seconds} s of a strike comes back.")
    ),
    shots.SENTRY: UpgradeWords(
        N_("Sentry"),
        lambda count: ngettext(
            "While you stand still you fire one shot a second, but {price}% of the ball's hits do nothing.",
            "While you stand still you fire {count} shots a second, but {price}% of the ball's hits do nothing.",
            count,
        ),
    ),
    shots.SHARPSHOOTER: UpgradeWords(
        N_("Sharpshooter"),
        N_("A shot that hits a brick charges the spring {percent}%, but one that hits nothing costs {price}%."),
    ),
    shots.RECOIL: UpgradeWords(
        N_("Recoil"),
        lambda count: ngettext("Each bounce fires a shot upwards.", "Each bounce fires {count} shots upwards.", count),
    ),
    shots.PIVOT_DRILL: UpgradeWords(
        N_("Drill"),
        lambda count: ngettext(
            "A shot drills on through the first brick that it hits.",
            "A shot drills on through the first {count} bricks that it hits.",
            count,
        ),
    ),
    shots.HOT_RIVETS: UpgradeWords(N_("Hot Shots"), N_("One shot in {count} that hits a brick explodes.")),
    shots.DIG_IN: UpgradeWords(
        N_("Dig In"), N_("The paddle is {percent}% wider while it stands still, but {price}% narrower while it moves.")
    ),
    shots.TRICK_SHOT: UpgradeWords(
        N_("Trick Shot"), N_("A shot that passes close to a falling ball knocks it back up.")
    ),
    luck.JEWELLING: UpgradeWords(N_("More Charms"), N_("Bricks drop {percent}% more charms.")),
    luck.LUCKY_NET: UpgradeWords(
        N_("Lucky Net"),
        N_("Catching a good charm puts up a net for {seconds} s, but missing one narrows the paddle for {price} s."),
    ),
    luck.ALARM: UpgradeWords(
        N_("Charm Hammer"),
        lambda count: ngettext(
            "Each charm that you catch hits the nearest brick.",
            "Each charm that you catch hits the {count} nearest bricks.",
            count,
        ),
    ),
    luck.EIGHT_DAY: UpgradeWords(
        N_("Lasting Charms"), N_("Good charms last {percent}% longer, and carry over into the next round.")
    ),
    luck.LUCKY_STREAK: UpgradeWords(
        N_("Lucky Streak"),
        N_("{percent}% of the good charms you catch drop another, but missing one speeds balls up for {price} s."),
    ),
    luck.TURNABOUT: UpgradeWords(
        N_("Turnabout"), N_("Bad charms turn good when you catch them, but each one that you miss takes effect.")
    ),
    luck.LUCKY_ESCAPE: UpgradeWords(
        N_("Lucky Escape"), N_("When your last ball falls out, one of your good charms is spent to save it.")
    ),
    clockwork.PENDULUM: UpgradeWords(
        N_("Pendulum"), N_("While you keep swinging from side to side, a pendulum hits the bricks that it touches.")
    ),
    clockwork.FLYWHEEL: UpgradeWords(
        N_("Flywheel"),
        N_("Balls fly {percent}% slower while you keep swinging from side to side, but {price}% faster if you stop."),
    ),
    clockwork.PLUMB_BOB: UpgradeWords(
        N_("Falling Weight"),
        N_("One swing from side to side in {count} drops a weight on every brick above the paddle."),
    ),
    clockwork.ROTOR: UpgradeWords(N_("Winder"), N_("Each swing from side to side charges the spring {percent}%.")),
    clockwork.ORRERY: UpgradeWords(
        N_("Moons"),
        lambda count: ngettext(
            "While you keep swinging from side to side, the ball has a moon that hits bricks.",
            "While you keep swinging from side to side, the ball has {count} moons that hit bricks.",
            count,
        ),
    ),
    clockwork.ECHO_SWING: UpgradeWords(
        N_("Echo Swing"),
        N_("A second paddle follows you while you keep swinging, but yours is {price}% narrower if you stop."),
    ),
    clockwork.KEEPER: UpgradeWords(
        N_("Goalkeeper"), N_("While you keep swinging, a sliding bar guards {percent}% of the bottom of the field.")
    ),
    care.HUNTER_CASE: UpgradeWords(N_("Wide Paddle"), N_("The paddle is {percent}% wider.")),
    care.BULLSEYE: UpgradeWords(
        N_("Bullseye"),
        lambda count: ngettext(
            "A middle bounce hits the nearest brick, but an edge bounce speeds balls up for {price} s.",
            "A middle bounce hits the {count} nearest bricks, but an edge bounce speeds balls up for {price} s.",
            count,
        ),
    ),
    care.NEST_EGG: UpgradeWords(
        N_("Nest Egg"),
        lambda count: ngettext(
            "With a full spring each hit reaches one more brick, but a strike narrows the paddle for {price} s.",
            "With a full spring each hit reaches {count} more bricks, but a strike narrows the paddle for {price} s.",
            count,
        ),
    ),
    care.PARACHUTE: UpgradeWords(
        N_("Parachute"),
        lambda count: ngettext(
            "One middle bounce packs a parachute, which saves your last ball once.",
            "{count} middle bounces in a row pack a parachute, which saves your last ball once.",
            count,
        ),
    ),
    care.REGULATOR: UpgradeWords(
        N_("Slow and Sure"), N_("Balls fly {percent}% slower and show their way, but bricks are worth {price}% less.")
    ),
    care.SECOND_WIND: UpgradeWords(
        N_("Second Wind"),
        N_("A rewind adds a ball and gives back {percent}% of the spring, but strikes cost {price}% more."),
    ),
    care.LAST_MOMENT: UpgradeWords(
        N_("Last Moment"), N_("With a full spring, time runs {percent}% slower when you are about to miss.")
    ),
}

# Old records still list these upgrades, by their keys.
RETIRED_NAMES = {
    "tempering": N_("Tempering"),
    "sonnerie": N_("Grande Sonnerie"),
    "fast_train": N_("Fast Train"),
    "oyster": N_("Oyster"),
    "cuckoo": N_("Cuckoo"),
    "swan_song": N_("Swan Song"),
    "noon_gun": N_("Noon Gun"),
    "flint": N_("Flint"),
    "fire_gilding": N_("Fire Gilding"),
    "fulminate": N_("Fulminate"),
    "tourbillon": N_("Tourbillon"),
    "flyback": N_("Flyback"),
    "bridle": N_("Slipping Bridle"),
    "jacquemart": N_("Jacquemart"),
    "pinion": N_("Pinion"),
    "subdial": N_("Subdial"),
    "drop_forge": N_("Drop Forge"),
    "moon_phase": N_("Moon Phase"),
    "chatelaine": N_("Chatelaine"),
    "perpetual": N_("Perpetual Calendar"),
    "hallmark": N_("Hallmark"),
    "gong": N_("Gong"),
    "metronome": N_("Metronome"),
    "sweep_hand": N_("Sweep Hand"),
    "high_beat": N_("High Beat"),
    "skeleton": N_("Skeleton"),
    "dual_time": N_("Dual Time"),
}


def name_of(upgrade: Upgrade) -> str:
    return _(WORDS[upgrade].name)


def name_of_key(key: str) -> str:
    """Return the name of the upgrade, the combo or the retired upgrade with this key."""
    upgrade = UPGRADES.get(key) or COMBOS.get(key)
    return name_of(upgrade) if upgrade else _(RETIRED_NAMES[key])


def earned_text(earned: Earned) -> str:
    """Return what an upgrade has done besides earning points: the balls that it saved, or its bricks, or its acts."""
    if count := earned.saves:
        text = ngettext("{count} ball saved", "{count} balls saved", count)
    elif count := earned.bricks:
        text = ngettext("{count} brick destroyed", "{count} bricks destroyed", count)
    else:
        count = earned.times
        text = ngettext("Helped {count} time", "Helped {count} times", count)
    return text.format(count=count)


def sentence_for(upgrade: Upgrade, times: int = 1) -> str:
    """Return the sentence that says what an upgrade does once it has been taken so many times."""
    sentence = WORDS[upgrade].sentence
    amount = upgrade.amount(times)
    text = _(sentence) if isinstance(sentence, str) else sentence(amount)
    return text.format(count=amount, percent=amount, seconds=amount, price=upgrade.price)


def combo_parts_text(combo: Combo) -> str:
    """Return the names of a combo's two parts, as a sum."""
    return " + ".join(map(name_of, parts_of(combo)))


def combo_line(combo: Combo) -> str:
    """Return a combo's name and what it does."""
    return _("Combo {name}: {sentence}").format(name=name_of(combo), sentence=sentence_for(combo))


def family_name(family: Family) -> str:
    return _(FAMILIES[family].name)


def family_help(family: Family) -> str:
    return _(FAMILIES[family].help)
