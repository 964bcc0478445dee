"""The code of a run: ten characters that give anyone the same levels, roads and first offers.

The first character is the version. Four hold a seed, and four say which upgrades are unlocked. The last is a check
digit, which catches typing mistakes. Release 2.0.0 had codes of six characters, with the same check digit.
"""

import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from typing import Self

from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes.feats import LOCKED_UPGRADES
from arkanoid.game.state.effects import Upgrade
from arkanoid.language import _, ngettext

# Raise the version in any release that gives a code other levels, roads or offers. A test notices when that is due.
VERSION = 3
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, which has no I, L, O or U
LENGTH = 10
SEEDS = 2**20
ALL_UNLOCKS = 2**20 - 1
_LENGTH_IN_RELEASE_2 = 6
_BITS_PER_CHARACTER = 5
_CHECK_POLYNOMIAL = 0b100101  # It is primitive, so any one wrong character and any two swapped ones are caught.
_SEED_STEP_PER_DAY = 648_055  # It is odd, so no two days share a seed.
_CYRILLIC_LOOK_ALIKES = "\u0410\u0412\u0421\u0415\u041d\u041a\u041c\u041e\u0420\u0422\u0425\u0423\u0417"
_LOOK_ALIKES = str.maketrans("OILU" + _CYRILLIC_LOOK_ALIKES, "011V" + "ABCEHKM0PTXY3")


class WrongCode(ValueError):
    """The text is not a code. The message is a sentence for the player."""


@dataclass(frozen=True, slots=True)
class Code:
    """A code names one run."""

    seed: int
    unlocks: int = ALL_UNLOCKS  # a bit for each of LOCKED_UPGRADES, so that a friend is offered the same upgrades

    def __post_init__(self) -> None:
        if not (0 <= self.seed < SEEDS and 0 <= self.unlocks <= ALL_UNLOCKS):
            raise ValueError(f"no code has the seed {self.seed} and the unlocks {self.unlocks}")

    def __str__(self) -> str:
        number = (VERSION * SEEDS + self.seed) * (ALL_UNLOCKS + 1) + self.unlocks
        digits: list[int] = []
        for _place in range(LENGTH - 1):
            number, digit = divmod(number, len(ALPHABET))
            digits.insert(0, digit)
        digits.append(_check_digit(digits))
        return with_hyphen("".join(ALPHABET[digit] for digit in digits))

    @property
    def upgrades(self) -> list[Upgrade]:
        """Return every upgrade that this run may offer."""
        locked = {upgrade for bit, upgrade in enumerate(LOCKED_UPGRADES) if not self.unlocks >> bit & 1}
        return [upgrade for upgrade in UPGRADES.values() if upgrade not in locked]

    @classmethod
    def of(cls, number: int, unlocks: int = ALL_UNLOCKS) -> Self:
        """Return a code whose seed is made from a number of any size."""
        return cls(number % SEEDS, unlocks)

    @classmethod
    def daily(cls, day: date) -> Self:
        """Return the code of a day's daily run."""
        return cls.of(day.toordinal() * _SEED_STEP_PER_DAY)

    @classmethod
    def read(cls, text: str) -> Self:
        """Return the code that someone typed or pasted, or raise WrongCode."""
        characters = tidied(text)
        for character in characters:
            if character not in ALPHABET:
                raise WrongCode(_("A code never has {character} in it.").format(character=character))
        digits = [ALPHABET.index(character) for character in characters]
        if len(digits) == _LENGTH_IN_RELEASE_2 and _passes_check(digits):
            raise WrongCode(_("That code is for version 2.0.0. The levels have changed."))
        if len(digits) != LENGTH:
            sentence = ngettext(
                "A code has ten letters and digits. You typed {count}.",
                "A code has ten letters and digits. You typed {count}.",
                len(digits),
            )
            raise WrongCode(sentence.format(count=len(digits)))
        if not _passes_check(digits):
            raise WrongCode(_("That code is not right. Check each letter and digit."))
        version, *content, _check = digits
        if version < VERSION:
            raise WrongCode(_("That code is for an older version. The runs have changed."))
        if version > VERSION:
            raise WrongCode(_("That code is for a newer version. Update the game."))
        number = 0
        for digit in content:
            number = number * len(ALPHABET) + digit
        seed, unlocks = divmod(number, ALL_UNLOCKS + 1)
        return cls(seed, unlocks)


def unlocks_for(unlocked: Collection[Upgrade]) -> int:
    """Return the `unlocks` of a code that offers these upgrades, and those that are never locked."""
    return sum(1 << bit for bit, upgrade in enumerate(LOCKED_UPGRADES) if upgrade in unlocked)


def tidied(text: str) -> str:
    """Return the characters of a code as they were meant.

    Punctuation and any label before a colon are dropped, and look-alikes such as O for 0 are put right.
    """
    normal = unicodedata.normalize("NFKC", text).strip().rstrip(":")
    _label, _colon, code = normal.rpartition(":")
    return "".join(filter(str.isalnum, code.upper())).translate(_LOOK_ALIKES)


def with_hyphen(characters: str) -> str:
    """Return a code's characters with a hyphen in the middle, as in 30005-ZZZZD."""
    half = LENGTH // 2
    return f"{characters[:half]}-{characters[half:]}"


def _passes_check(digits: list[int]) -> bool:
    return digits[-1] == _check_digit(digits[:-1])


def _check_digit(digits: list[int]) -> int:
    """Return the last digit of a code, which is a five-bit cyclic redundancy check of the others."""
    check = 1
    for digit in digits:
        check = (check ^ digit) << 1
        if check >> _BITS_PER_CHARACTER:
            check ^= _CHECK_POLYNOMIAL
    return check
