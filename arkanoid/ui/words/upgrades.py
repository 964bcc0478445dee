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
from arkanoid.language import N_, Marked, _, ngettext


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
    Family.CHAINS: FamilyWords(N_("Chains"), N_("Keep breaking bricks, so that your chain never ends.")),
    Family.MANY_BALLS: FamilyWords(N_("Many balls"), N_("Keep several balls in the air.")),
    Family.BLASTS: FamilyWords(N_("Blasts"), N_("Hit the ball with the edge of the paddle, and blow bricks up.")),
    Family.STRIKES: FamilyWords(N_("Strikes"), N_("Strike as often as you can.")),
    Family.SHOTS: FamilyWords(N_("Shots"), N_("Stand still under the bricks, and shoot them down.")),
    Family.LUCK: FamilyWords(N_("Luck"), N_("Catch as many charms as you can.")),
    Family.CLOCKWORK: FamilyWords(N_("Clockwork"), N_("Keep moving the paddle left and right, to run your machines.")),
    # Translators: a family of upgrades for a careful player.
    Family.CARE: FamilyWords(N_("Care"), N_("Use the middle of the paddle, and keep the spring full.")),
}

# In the sentences, a strike is always the move that the spring pays for, and a bounce is always off the paddle.
# Each rules term is marked where a sentence first uses it, and `terms.py` explains it. A drawback begins with "But".
WORDS: dict[Upgrade, UpgradeWords] = {
    chains.FUSEE: UpgradeWords(
        # Translators: upgrades. A name should hint at what the upgrade does, and has room for about 22 letters.
        N_("Lasting Chain"),
        N_("You have more time to keep a <chain>chain</chain> going: its timer runs {percent}% slower."),
    ),
    chains.REPEATER: UpgradeWords(
        N_("Chain Hammer"),
        lambda count: ngettext(
            "Each time the <multiplier>multiplier</multiplier> rises, the nearest brick is damaged.",
            "Each time the <multiplier>multiplier</multiplier> rises, the {count} nearest bricks are damaged.",
            count,
        ),
    ),
    chains.TIGHTROPE: UpgradeWords(
        N_("Chain Net"),
        lambda count: ngettext(
            "When the <multiplier>multiplier</multiplier> rises, you get a <net>net</net> for {seconds} second. "
            "But when a <chain>chain</chain> ends, balls speed up for {price} seconds.",
            "When the <multiplier>multiplier</multiplier> rises, you get a <net>net</net> for {seconds} seconds. "
            "But when a <chain>chain</chain> ends, balls speed up for {price} seconds.",
            count,
        ),
    ),
    chains.DEADBEAT: UpgradeWords(
        N_("Sweet Spot"),
        N_("A <bounce>bounce</bounce> off the middle of the paddle gives your <chain>chain</chain> more time."),
    ),
    chains.REMONTOIRE: UpgradeWords(
        N_("Chain Saver"),
        N_(
            "When a <chain>chain</chain> with a <multiplier>multiplier</multiplier> is about to end, "
            "you spend {percent}% of the <spring>spring</spring> to keep it going."
        ),
    ),
    chains.STRETCH: UpgradeWords(
        N_("Chain Stretch"),
        N_(
            "The paddle grows {percent}% each time the <multiplier>multiplier</multiplier> rises. "
            "But it starts {price}% narrower."
        ),
    ),
    chains.LIFELINE: UpgradeWords(
        N_("Lifeline"),
        lambda count: ngettext(
            "If you miss your last ball during a <chain>chain</chain>, the ball is saved and the chain ends.",
            "If you miss your last ball during a <chain>chain</chain> of {count} or more, "
            "the ball is saved and the chain ends.",
            count,
        ),
    ),
    many_balls.TWIN_SERVE: UpgradeWords(
        N_("Twin Start"),
        lambda count: ngettext(
            "Each round and life starts with an extra ball. But when only one ball is left, it flies {price}% faster.",
            "Each round and life starts with {count} extra balls. "
            "But when only one ball is left, it flies {price}% faster.",
            count,
        ),
    ),
    many_balls.BUSY_HANDS: UpgradeWords(
        N_("Busy Hands"),
        lambda count: ngettext(
            "With two balls or more, each <bounce>bounce</bounce> damages a brick. "
            "But each lost ball costs {price}% of the <spring>spring</spring>.",
            "With two balls or more, each <bounce>bounce</bounce> damages {count} bricks. "
            "But each lost ball costs {price}% of the <spring>spring</spring>.",
            count,
        ),
    ),
    many_balls.RATTRAPANTE: UpgradeWords(
        N_("Split Strike"),
        lambda count: ngettext(
            "Every <strike>strike</strike> gives you an extra ball.",
            "Every {count} <strike>strikes</strike>, you get an extra ball.",
            count,
        ),
    ),
    many_balls.NECKLACE: UpgradeWords(
        N_("Cutting Thread"),
        lambda count: ngettext(
            "A thread joins your balls. Twice a second, it damages a brick that it crosses.",
            "A thread joins your balls. Twice a second, it damages up to {count} bricks that it crosses.",
            count,
        ),
    ),
    many_balls.BANKING_PINS: UpgradeWords(
        N_("Comeback"), N_("A ball that you miss has a {percent}% chance to come back, if it is not your last ball.")
    ),
    many_balls.NACRE: UpgradeWords(
        N_("Split Bounce"),
        lambda count: ngettext(
            "Every <bounce>bounce</bounce> gives you an extra ball. But the paddle is {price}% narrower.",
            "Every {count} <bounce>bounces</bounce>, you get an extra ball. But the paddle is {price}% narrower.",
            count,
        ),
    ),
    many_balls.SEESAW: UpgradeWords(
        N_("Seesaw"), N_("Each <bounce>bounce</bounce> has a {percent}% chance to throw another falling ball back up.")
    ),
    blasts.MATCHBOX: UpgradeWords(
        N_("Edge Blast"),
        N_(
            "After a <bounce>bounce</bounce> off the paddle's edge, the ball's next hit is a <blast>blast</blast>. "
            "But a bounce off the middle costs {price}% of the <spring>spring</spring>."
        ),
    ),
    blasts.SHOCK_WAVE: UpgradeWords(
        N_("Shock Wave"),
        N_("Each <blast>blast</blast> throws the falling balls near it back up. But all balls fly {price}% faster."),
    ),
    blasts.POWDER_TRAIN: UpgradeWords(
        N_("Powder Train"),
        lambda count: ngettext(
            "In each round, one brick becomes a powder keg. Break a keg to set off a <blast>blast</blast>.",
            "In each round, {count} bricks become powder kegs. Break a keg to set off a <blast>blast</blast>.",
            count,
        ),
    ),
    blasts.SUNBURST: UpgradeWords(
        N_("Sparks"),
        lambda count: ngettext(
            "Each <blast>blast</blast> throws a spark that damages one more brick.",
            "Each <blast>blast</blast> throws sparks that damage {count} more bricks.",
            count,
        ),
    ),
    blasts.SLOW_MATCH: UpgradeWords(
        N_("Wildfire"),
        N_("Each <blast>blast</blast> has a {percent}% chance to set off another blast at the nearest brick."),
    ),
    blasts.BANK_SHOT: UpgradeWords(
        N_("Wall Blast"),
        lambda count: ngettext(
            "Every hit on a side wall sets off a <blast>blast</blast>. "
            "But a <bounce>bounce</bounce> off the paddle's middle speeds balls up for {price} seconds.",
            "Every {count} hits on a side wall set off a <blast>blast</blast>. "
            "But a <bounce>bounce</bounce> off the paddle's middle speeds balls up for {price} seconds.",
            count,
        ),
    ),
    blasts.BACKFIRE: UpgradeWords(
        N_("Blast Back"),
        N_("A ball that only just misses the paddle is thrown back up. Its next hit is a <blast>blast</blast>."),
    ),
    strikes.LONG_STROKE: UpgradeWords(
        N_("Deep Strike"),
        lambda count: ngettext(
            "Each <strike>strike</strike> destroys one more brick.",
            "Each <strike>strike</strike> destroys {count} more bricks.",
            count,
        ),
    ),
    strikes.FREE_HAND: UpgradeWords(
        N_("Cheap Strikes"),
        N_(
            "A <strike>strike</strike> uses {percent}% less of the <spring>spring</spring>. "
            "But your <chain>chain</chain> grows only during a strike."
        ),
    ),
    strikes.IMPATIENCE: UpgradeWords(
        N_("Calming Strike"),
        N_(
            "After each <strike>strike</strike>, balls fly {percent}% slower for a few seconds. "
            "But at all other times they fly {price}% faster."
        ),
    ),
    strikes.HACKING: UpgradeWords(
        N_("Freezing Strike"),
        lambda count: ngettext(
            "Each <strike>strike</strike> freezes moving bricks, <pest>pests</pest> and bosses for {seconds} second. "
            "Your <chain>chain</chain> waits too.",
            "Each <strike>strike</strike> freezes moving bricks, "
            "<pest>pests</pest> and bosses for {seconds} seconds. Your <chain>chain</chain> waits too.",
            count,
        ),
    ),
    strikes.OVERWOUND: UpgradeWords(
        N_("Blasting Strike"),
        N_(
            "A <strike>strike</strike> sets off a <blast>blast</blast> at every brick that it hits. "
            "But you can never <rewind>rewind</rewind>."
        ),
    ),
    strikes.BROAD_STRIKE: UpgradeWords(
        N_("Wide Strike"),
        lambda count: ngettext(
            "Each <strike>strike</strike> makes the paddle wider for {seconds} second. "
            "But while the <spring>spring</spring> is full, the paddle is {price}% narrower.",
            "Each <strike>strike</strike> makes the paddle wider for {seconds} seconds. "
            "But while the <spring>spring</spring> is full, the paddle is {price}% narrower.",
            count,
        ),
    ),
    strikes.BOOMERANG: UpgradeWords(
        N_("Boomerang"),
        lambda count: ngettext(
            "If you miss a ball within {seconds} second of a <strike>strike</strike>, it comes back. "
            "This works once for each strike.",
            "If you miss a ball within {seconds} seconds of a <strike>strike</strike>, it comes back. "
            "This works once for each strike.",
            count,
        ),
    ),
    shots.SENTRY: UpgradeWords(
        N_("Sentry Gun"),
        lambda count: ngettext(
            "While the paddle stands still, it fires one <shot>shot</shot> a second. "
            "But {price}% of the ball's hits do no damage.",
            "While the paddle stands still, it fires {count} <shot>shots</shot> a second. "
            "But {price}% of the ball's hits do no damage.",
            count,
        ),
    ),
    shots.SHARPSHOOTER: UpgradeWords(
        N_("Sharpshooter"),
        N_(
            "A <shot>shot</shot> that hits a brick charges the <spring>spring</spring> by {percent}%. "
            "But a shot that hits nothing costs {price}% of the spring."
        ),
    ),
    shots.RECOIL: UpgradeWords(
        N_("Bounce Shots"),
        lambda count: ngettext(
            "Each <bounce>bounce</bounce> fires a <shot>shot</shot>.",
            "Each <bounce>bounce</bounce> fires {count} <shot>shots</shot>.",
            count,
        ),
    ),
    shots.PIVOT_DRILL: UpgradeWords(
        N_("Drill"),
        lambda count: ngettext(
            "Each <shot>shot</shot> goes through the first brick that it damages, and flies on.",
            "Each <shot>shot</shot> goes through the first {count} bricks that it damages, and flies on.",
            count,
        ),
    ),
    shots.HOT_RIVETS: UpgradeWords(
        N_("Blasting Shots"),
        lambda count: ngettext(
            "Every <shot>shot</shot> that hits a brick sets off a <blast>blast</blast>.",
            "Every {count} <shot>shots</shot> that hit a brick set off one <blast>blast</blast>.",
            count,
        ),
    ),
    shots.DIG_IN: UpgradeWords(
        N_("Stand Firm"),
        N_("The paddle is {percent}% wider while it stands still. But it is {price}% narrower while it moves."),
    ),
    shots.TRICK_SHOT: UpgradeWords(
        N_("Trick Shot"), N_("A <shot>shot</shot> that passes close to a falling ball knocks the ball back up.")
    ),
    luck.JEWELLING: UpgradeWords(N_("More Charms"), N_("Bricks drop {percent}% more <charm>charms</charm>.")),
    luck.LUCKY_NET: UpgradeWords(
        N_("Lucky Net"),
        lambda count: ngettext(
            "Catch a good <charm>charm</charm> to get a <net>net</net> for {seconds} second. "
            "But if you miss a good charm, the paddle shrinks for {price} seconds.",
            "Catch a good <charm>charm</charm> to get a <net>net</net> for {seconds} seconds. "
            "But if you miss a good charm, the paddle shrinks for {price} seconds.",
            count,
        ),
    ),
    luck.ALARM: UpgradeWords(
        N_("Charm Hammer"),
        lambda count: ngettext(
            "Each <charm>charm</charm> that you catch damages the nearest brick.",
            "Each <charm>charm</charm> that you catch damages the {count} nearest bricks.",
            count,
        ),
    ),
    luck.EIGHT_DAY: UpgradeWords(
        N_("Lasting Charms"),
        N_("Good <charm>charms</charm> last {percent}% longer, and you keep them for the next round."),
    ),
    luck.LUCKY_STREAK: UpgradeWords(
        N_("Lucky Streak"),
        N_(
            "Catch a good <charm>charm</charm> for a {percent}% chance that another falls. "
            "But if you miss one, balls speed up for {price} seconds."
        ),
    ),
    luck.TURNABOUT: UpgradeWords(
        N_("Bad to Good"),
        N_(
            "Bad <charm>charms</charm> turn good when you catch them. "
            "But each bad charm that you miss has its bad effect."
        ),
    ),
    luck.LUCKY_ESCAPE: UpgradeWords(
        N_("Lucky Escape"),
        N_(
            "If you miss your last ball while a good <charm>charm</charm> is working, "
            "the ball is saved and the charm ends."
        ),
    ),
    clockwork.PENDULUM: UpgradeWords(
        N_("Pendulum"), N_("While you keep <swing>swinging</swing>, a pendulum damages the bricks that it touches.")
    ),
    clockwork.FLYWHEEL: UpgradeWords(
        N_("Calming Swing"),
        N_(
            "While you keep <swing>swinging</swing>, balls fly {percent}% slower. "
            "But when you stop, they fly {price}% faster."
        ),
    ),
    clockwork.PLUMB_BOB: UpgradeWords(
        N_("Falling Weight"),
        lambda count: ngettext(
            "At every <swing>swing</swing>, a weight falls and damages each brick straight above the paddle.",
            "Every {count} <swing>swings</swing>, a weight falls and damages each brick straight above the paddle.",
            count,
        ),
    ),
    clockwork.ROTOR: UpgradeWords(
        N_("Spring Charger"), N_("Each <swing>swing</swing> charges the <spring>spring</spring> by {percent}%.")
    ),
    clockwork.ORRERY: UpgradeWords(
        N_("Moons"),
        lambda count: ngettext(
            "While you keep <swing>swinging</swing>, a moon circles the ball and damages bricks.",
            "While you keep <swing>swinging</swing>, {count} moons circle the ball and damage bricks.",
            count,
        ),
    ),
    clockwork.ECHO_SWING: UpgradeWords(
        N_("Second Paddle"),
        N_(
            "While you keep <swing>swinging</swing>, a second paddle follows yours. "
            "But when you stop, your paddle is {price}% narrower."
        ),
    ),
    clockwork.KEEPER: UpgradeWords(
        N_("Goalkeeper"),
        N_("While you keep <swing>swinging</swing>, a sliding bar saves balls. It covers {percent}% of the bottom."),
    ),
    care.HUNTER_CASE: UpgradeWords(N_("Wide Paddle"), N_("The paddle is {percent}% wider.")),
    care.BULLSEYE: UpgradeWords(
        N_("Bullseye"),
        lambda count: ngettext(
            "A <bounce>bounce</bounce> off the paddle's middle damages a brick. "
            "But a bounce off its edge speeds balls up for {price} seconds.",
            "A <bounce>bounce</bounce> off the paddle's middle damages {count} bricks. "
            "But a bounce off its edge speeds balls up for {price} seconds.",
            count,
        ),
    ),
    care.NEST_EGG: UpgradeWords(
        N_("Full Power"),
        lambda count: ngettext(
            "While the <spring>spring</spring> is full, each hit damages one more brick. "
            "But a <strike>strike</strike> shrinks the paddle for {price} seconds.",
            "While the <spring>spring</spring> is full, each hit damages {count} more bricks. "
            "But a <strike>strike</strike> shrinks the paddle for {price} seconds.",
            count,
        ),
    ),
    care.PARACHUTE: UpgradeWords(
        N_("Parachute"),
        lambda count: ngettext(
            "One <bounce>bounce</bounce> off the paddle's middle gives you a parachute. It saves your last ball once.",
            "{count} <bounce>bounces</bounce> in a row off the paddle's middle give you a parachute. "
            "It saves your last ball once.",
            count,
        ),
    ),
    care.REGULATOR: UpgradeWords(
        N_("Slow and Sure"),
        N_("Balls fly {percent}% slower, and a line shows where they will go. But bricks give {price}% fewer points."),
    ),
    care.SECOND_WIND: UpgradeWords(
        N_("Rewind Gift"),
        N_(
            "A <rewind>rewind</rewind> gives you an extra ball and {percent}% of the <spring>spring</spring>. "
            "But a <strike>strike</strike> uses {price}% more of the spring."
        ),
    ),
    care.LAST_MOMENT: UpgradeWords(
        N_("Last Moment"),
        N_(
            "While the <spring>spring</spring> is full, "
            "time runs {percent}% slower when you are about to miss your last ball."
        ),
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
        text = ngettext("{count} brick broken", "{count} bricks broken", count)
    else:
        count = earned.times
        # Translators: how often an upgrade had its effect in a run. There is room for about 24 letters.
        text = ngettext("Worked {count} time", "Worked {count} times", count)
    return text.format(count=count)


def sentence_for(upgrade: Upgrade, times: int = 1) -> str:
    """Return what an upgrade does as plain text, for a place that has no room to explain its terms."""
    return marked_sentence(upgrade, times).text


def marked_sentence(upgrade: Upgrade, times: int = 1) -> Marked:
    """Return the sentence that says what an upgrade does once it has been taken so many times."""
    sentence = WORDS[upgrade].sentence
    amount = upgrade.amount(times)
    text = _(sentence) if isinstance(sentence, str) else sentence(amount)
    return Marked.read(text.format(count=amount, percent=amount, seconds=amount, price=upgrade.price))


def combo_parts_text(combo: Combo) -> str:
    """Return the names of a combo's two parts, as a sum."""
    return " + ".join(map(name_of, parts_of(combo)))


def combo_line(combo: Combo) -> str:
    """Return a combo's parts, its name and what it does."""
    return f"{combo_parts_text(combo)} = {name_of(combo)}. {sentence_for(combo)}"


def family_name(family: Family) -> str:
    return _(FAMILIES[family].name)


def family_help(family: Family) -> str:
    return _(FAMILIES[family].help)
