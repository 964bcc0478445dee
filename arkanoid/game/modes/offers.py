"""Chooses the upgrades that a run offers after each round.

The first offer after a round follows from the run's code alone, so that friends see the same one. A further offer,
after a redraw or for another pick, suits the build, which is the upgrades that the player has taken.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from arkanoid.game.kinds.upgrades import can_take
from arkanoid.game.modes.codes import Code
from arkanoid.game.state.chance import Chance, Purpose
from arkanoid.game.state.effects import Upgrade

OFFER_SIZE = 3


def first_offer(code: Code, number: int) -> list[Upgrade]:
    """Return the first offer after the round of that number. An upgrade in it may be of no use to the build."""
    return next(islice(_first_offers(code), number - 1, None))


def further_offer(code: Code, number: int, draw: int, build: Sequence[Upgrade], shown: list[Upgrade]) -> list[Upgrade]:
    """Return the offer for a later `draw` after the round of that number.

    It holds only what the build can take, and what was just `shown` only if nothing else is left. One upgrade is from
    the family that the build has most of.
    """
    chance = Chance.stream(code.seed, number, Purpose.OFFERS)
    chance.state ^= draw
    usable = _shuffled([upgrade for upgrade in code.upgrades if can_take(upgrade, build)], chance)
    if not usable:
        return []
    usable.sort(key=lambda upgrade: upgrade in shown)
    held = Counter(upgrade.family for upgrade in build)
    best_suited = min(usable, key=lambda upgrade: (upgrade in shown, -held[upgrade.family]))
    usable.remove(best_suited)
    return _shuffled([best_suited, *usable[: OFFER_SIZE - 1]], chance)


def _first_offers(code: Code) -> Iterator[list[Upgrade]]:
    """Yield the first offer after each round in turn, without end.

    Upgrades are dealt from a shuffled deck, so none comes again until the rest have been seen.
    """
    chance = Chance.stream(code.seed, 0, Purpose.OFFERS)
    pool = code.upgrades
    deck: list[Upgrade] = []
    seen: list[Upgrade] = []
    while True:
        offer: list[Upgrade] = []
        while len(offer) < OFFER_SIZE:
            dealt = next((upgrade for upgrade in deck if _fits_offer(upgrade, offer, seen)), None)
            if dealt:
                deck.remove(dealt)
                offer.append(dealt)
            else:
                deck += _shuffled([upgrade for upgrade in pool if upgrade not in deck], chance)
        seen += offer
        yield offer


def _fits_offer(upgrade: Upgrade, offer: list[Upgrade], seen: list[Upgrade]) -> bool:
    """Return whether an upgrade may join a first offer.

    Each upgrade in an offer is of a different family. At most one may depend on another upgrade, and that other one
    must have been `seen` in an earlier offer.
    """
    if any(other.family is upgrade.family for other in offer):
        return False
    if can_take(upgrade, []):
        return True
    others_stand_alone = all(can_take(other, []) for other in offer)
    return others_stand_alone and can_take(upgrade, [earlier for earlier in seen if earlier is not upgrade])


def _shuffled(upgrades: list[Upgrade], chance: Chance) -> list[Upgrade]:
    return sorted(upgrades, key=lambda _upgrade: chance.bits())
