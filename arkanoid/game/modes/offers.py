"""Which complications a run offers. First offers follow from its code alone; further ones suit the build."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from arkanoid.game.kinds.upgrades import can_take, unlocked
from arkanoid.game.modes.codes import Code
from arkanoid.game.state.chance import Chance, Purpose
from arkanoid.game.state.paddle import Upgrade

OFFER_SIZE = 3


def first_offer(code: Code, number: int) -> list[Upgrade]:
    """After the round of that number. A card may be of no use to the build that the player has made."""
    return next(islice(_first_offers(code), number - 1, None))


def further_offer(code: Code, number: int, draw: int, build: Sequence[Upgrade], shown: list[Upgrade]) -> list[Upgrade]:
    """Only what the build can take, and not what was just `shown` if there is more. One is of its chief way."""
    chance = Chance.stream(code.seed, number, Purpose.OFFERS)
    chance.state ^= draw
    usable = _shuffled([kind for kind in unlocked(code.unlocks) if can_take(kind, build)], chance)
    usable.sort(key=shown.__contains__)
    held = Counter(kind.family for kind in build)
    suited = sorted(usable, key=lambda kind: (kind in shown, -held[kind.family]))[:1]
    return _shuffled([*dict.fromkeys(suited + usable)][:OFFER_SIZE], chance)


def _first_offers(code: Code) -> Iterator[list[Upgrade]]:
    """They are dealt from a shuffled deck, so none comes again until the rest have been seen."""
    chance, pool = Chance.stream(code.seed, 0, Purpose.OFFERS), unlocked(code.unlocks)
    deck: list[Upgrade] = []
    seen: list[Upgrade] = []
    while True:
        offer: list[Upgrade] = []
        while len(offer) < OFFER_SIZE:
            if card := next((kind for kind in deck if _belongs(kind, offer, seen)), None):
                deck.remove(card)
                offer.append(card)
            else:
                deck += _shuffled([kind for kind in pool if kind not in deck], chance)
        seen += offer
        yield offer


def _belongs(kind: Upgrade, offer: list[Upgrade], seen: list[Upgrade]) -> bool:
    """An offer has three ways. At most one card needs another, which must have been on offer before."""
    if any(other.family is kind.family for other in offer):
        return False
    if can_take(kind, []):
        return True
    return all(can_take(other, []) for other in offer) and can_take(kind, [old for old in seen if old is not kind])


def _shuffled(kinds: list[Upgrade], chance: Chance) -> list[Upgrade]:
    return sorted(kinds, key=lambda _: chance.bits())
