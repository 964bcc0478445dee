"""How pilots choose upgrades: by a plan, as a sensible player would, or at random.

A plan uses only what the pick screen shows: families, habits, combos, clashes, prices and medals.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from arkanoid.game.kinds.upgrades import clashing, completes_combo
from arkanoid.game.modes import Run
from arkanoid.game.pilots.habits import habits_for
from arkanoid.game.state.effects import Family, Upgrade

# The merit of an upgrade on offer is the sum of those of these that hold.
OF_CHOSEN_FAMILY = 4
COMPLETES_COMBO = 6
BEGINS_COMBO = 2  # of the chosen family
SUITS_HABITS = 1
HELD_ALREADY = -1
PRICE_OUTSIDE_PLAN = -4
CLASHES = -5
GOOD_MERIT = 3  # The planner pays for a redraw if nothing on offer has this much.


def choose_planned(run: Run, family: Family | None = None) -> Upgrade:
    """Spend medals as a sensible player would, and return the upgrade on offer that best suits one family.

    That is `family`, or else the one that the build has most of. The same run always gets the same choice.
    """
    while True:
        options = _usable(run)
        Random(f"{run.code.seed} {len(run.build)}").shuffle(options)  # so that ties favour no family
        best = max(options, key=lambda upgrade: _merit(upgrade, run.build, family))
        if _merit(best, run.build, family) >= GOOD_MERIT or not run.can_redraw:
            run.add_pick()
            return best
        run.redraw()


def choose_random(run: Run) -> Upgrade:
    """Return any usable upgrade on offer, each as likely as the next. The same run always gets the same choice."""
    return Random(f"{run.code.seed} {len(run.build)}").choice(_usable(run))


def _usable(run: Run) -> list[Upgrade]:
    return [upgrade for upgrade in run.offer if run.can_take(upgrade)]


def _merit(upgrade: Upgrade, build: Sequence[Upgrade], family: Family | None) -> int:
    """Return how well an upgrade suits a build. With no family chosen and nothing held, every family suits it."""
    if family is None:
        held = Counter(other.family for other in build)
        family = held.most_common(1)[0][0] if held else upgrade.family
    is_of_family = upgrade.family is family
    is_held = upgrade in build
    reasons = (
        (OF_CHOSEN_FAMILY, is_of_family),
        (COMPLETES_COMBO, completes_combo(upgrade, build)),
        (BEGINS_COMBO, is_of_family and upgrade.combo is not None and not is_held),
        (SUITS_HABITS, upgrade.habit in habits_for(build)),
        (HELD_ALREADY, is_held),
        (PRICE_OUTSIDE_PLAN, not is_of_family and upgrade.price > 0),
        (CLASHES, not is_of_family and bool(clashing(upgrade, build))),
    )
    return sum(merit for merit, holds in reasons if holds)
