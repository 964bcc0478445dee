"""What the player reads about the tiers of a run, and about the risks and rewards of its roads."""

from arkanoid.game.kinds import rules
from arkanoid.game.kinds.tiers import TIERS
from arkanoid.game.modes.roads import REWARD_MEDALS, Reward
from arkanoid.game.state.levels.level import Rule
from arkanoid.language import N_, _

# What each tier adds to those below it.
TIER_SENTENCES = {
    # Translators: the rule of each tier. There is room for about 95 letters.
    1: N_("You start with {lives} lives. A boss must hit you twice to take one."),
    2: N_("Bad charms fall too, and the paddle is narrower."),
    3: N_("You start with only {lives} lives, and the paddle is even narrower."),
    4: N_("No charm gives an extra life."),
    5: N_("After {seconds} seconds in a round, each bounce shrinks the paddle."),
    6: N_("Every hit from a boss takes a life."),
    7: N_("After each strike, the ball stays a little faster."),
    8: N_("Each bounce uses some of the spring."),
    9: N_("Falling balls curve to the left and right."),
    10: N_("Both roads have a risk, and the risky road has two."),
    11: N_("No road gives an extra life."),
    12: N_("Each bounce shrinks the paddle, from the start of the round."),
}

RISKS = {
    # Translators: the risks of a road. There is room for about 45 letters.
    rules.NARROW: N_("The paddle is narrower."),
    rules.FAST: N_("The ball flies faster."),
    rules.NO_REWIND: N_("You cannot rewind a miss."),
    rules.WILD: N_("Balls bounce in random directions."),
}

REWARDS = {
    Reward.PICK: N_("Two upgrades, not one."),
    Reward.LIFE: N_("An extra life."),
    Reward.MEDALS: N_("{count} extra medals."),
}


def tier_name(tier: int) -> str:
    # Translators: one of the twelve steps of difficulty in a run. It has room for about 12 letters.
    return _("Tier {number}").format(number=tier)


def tier_sentence(tier: int) -> str:
    """Return the rule that a tier adds to those below it."""
    return _(TIER_SENTENCES[tier]).format(lives=TIERS[tier].lives, seconds=rules.LATE_SECONDS)


def tier_line(tier: int) -> str:
    """Return a tier's name, followed by its rule."""
    return f"{tier_name(tier)} · {tier_sentence(tier)}"


def risk_line(risk: Rule) -> str:
    return _("Risk: {risk}").format(risk=_(RISKS[risk]))


def reward_line(reward: Reward) -> str:
    return _("Reward: {reward}").format(reward=_(REWARDS[reward]).format(count=REWARD_MEDALS))


def endless_sentence() -> str:
    sentence = _(
        "Each endless round is one tier higher, with a narrower paddle. "
        "If you do nothing for {seconds} seconds, you lose a life."
    )
    return sentence.format(seconds=rules.RUN_DOWN_SECONDS)
