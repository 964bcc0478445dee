"""What the player reads about the tiers of a run, and about the risks and rewards of its roads."""

from arkanoid.game.kinds import rules
from arkanoid.game.kinds.tiers import TIERS
from arkanoid.game.modes.roads import REWARD_MEDALS, Reward
from arkanoid.game.state.levels.level import Rule
from arkanoid.language import N_, _

# What each tier adds to those below it.
TIER_SENTENCES = {
    1: N_("You have {lives} lives. A boss's first hit only dents the paddle."),
    2: N_("Bad charms fall too, and the paddle is narrower."),
    3: N_("You begin with only {lives} lives, and the paddle is narrower again."),
    4: N_("No charm gives an extra life."),
    5: N_("After {seconds} seconds of a round, each bounce wears the paddle narrower."),
    6: N_("A boss's first hit takes a life."),
    7: N_("Each strike leaves the ball faster."),
    8: N_("Each bounce drains some of the spring."),
    9: N_("Falling balls curve left and right, like a pendulum."),
    10: N_("No road is safe: one has a risk, and the other has two."),
    11: N_("No road gives an extra life."),
    12: N_("Every bounce wears the paddle, from the first second."),
}

RISKS = {
    rules.NARROW: N_("The paddle is narrower."),
    rules.FAST: N_("The ball flies faster."),
    rules.NO_REWIND: N_("You cannot rewind a miss."),
    rules.WILD: N_("Balls rebound at random."),
}

REWARDS = {
    Reward.PICK: N_("Take a second upgrade."),
    Reward.LIFE: N_("Win an extra life."),
    Reward.MEDALS: N_("Win {count} more medals."),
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
    sentence = _("Each endless round climbs a tier and narrows the paddle. Resting for {seconds} seconds costs a life.")
    return sentence.format(seconds=rules.RUN_DOWN_SECONDS)
