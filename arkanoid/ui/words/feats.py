"""What the player reads about each feat and its reward. In a sentence, {goal} stands for the feat's goal."""

from collections.abc import Sequence

from arkanoid.game.modes import feats
from arkanoid.game.modes.feats import Feat
from arkanoid.game.state.effects import Upgrade
from arkanoid.language import N_, _
from arkanoid.ui.words import upgrades
from arkanoid.ui.words.characters import character_name, character_sentence

_WIN_ON_TIER = N_("Win a run on tier {goal} or higher.")
_WIN_WITH_CHARACTERS = N_("Win with {goal} different characters.")
_CHAIN = N_("Make a chain of {goal} bricks.")

SENTENCES = {
    feats.FIRST_BOSS: N_("Beat a boss in a run."),
    feats.REWIND: N_("Rewind a miss, and then clear the round."),
    feats.STRIKES: N_("Make {goal} strikes in one round."),
    feats.CHAIN: _CHAIN,
    feats.CHARMS: N_("Catch {goal} good charms in one round."),
    feats.BALLS: N_("Have {goal} balls in play at once."),
    feats.BLASTS: N_("Set off {goal} blasts in one round."),
    feats.FIRST_WIN: N_("Win a run."),
    feats.MEDALS: N_("Win all {goal} medals in one round."),
    feats.PESTS: N_("Destroy {goal} pests in one round."),
    feats.COMBO: N_("Have two upgrades that make a combo."),
    feats.FAMILY: N_("Have {goal} different upgrades of one family."),
    feats.NO_STRIKE: N_("Clear round {goal} or later without a strike."),
    feats.NO_CHARM: N_("Clear round {goal} or later (not a boss) without a good charm."),
    feats.SAVINGS: N_("Save up {goal} medals, then play a round."),
    feats.MIDDLE_TIER: _WIN_ON_TIER,
    feats.CLEAN_FINISH: N_("Beat the last boss without losing a life."),
    feats.RISKS: N_("Take {goal} risky roads, and win that run."),
    feats.DRAWBACKS: N_("Win a run with {goal} upgrades that have a drawback."),
    feats.THREE_CHARACTERS: _WIN_WITH_CHARACTERS,
    feats.LONG_CHAIN: _CHAIN,
    feats.ENDLESS: N_("Play on after a win, and clear round {goal}."),
    feats.ALL_CHARACTERS: _WIN_WITH_CHARACTERS,
    feats.HIGH_TIER: _WIN_ON_TIER,
}


def feat_sentence(feat: Feat) -> str:
    """Return what the player must do to earn a feat."""
    return _(SENTENCES[feat]).format(goal=feat.goal)


def reward_name(feat: Feat) -> str:
    reward = feat.reward
    return upgrades.name_of(reward) if isinstance(reward, Upgrade) else character_name(reward)


def reward_sentence(feat: Feat) -> str:
    """Return what a feat's reward does."""
    reward = feat.reward
    return upgrades.sentence_for(reward) if isinstance(reward, Upgrade) else character_sentence(reward)


def announcement(earned: Sequence[Feat]) -> str:
    """Return two lines that tell the player of the feats that a round has earned, and of their rewards."""
    if len(earned) == 1:
        # Translators: a feat is an achievement. {sentence} says what was done.
        heading = _("Feat earned: {sentence}").format(sentence=feat_sentence(earned[0]))
    else:
        heading = _("Feats earned: {count}").format(count=len(earned))
    return heading + "\n" + unlocked_line(earned)


def unlocked_line(earned: Sequence[Feat]) -> str:
    return _("Unlocked: {names}").format(names=", ".join(map(reward_name, earned)))
