"""The code of a run: six characters that give anyone the same levels and the same first offers.

Five characters hold a seed and a count of unlocks. The sixth is a check digit, which catches typing mistakes.
"""

import unicodedata
from dataclasses import dataclass
from datetime import date
from typing import Self

from arkanoid.language import _, ngettext

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, which has no I, L, O or U
LENGTH = 6
SEEDS = 2**20
ALL_UNLOCKS = len(ALPHABET) - 1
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
    unlocks: int = ALL_UNLOCKS  # how many the first player had, so that a friend is offered the same upgrades

    def __post_init__(self) -> None:
        if not (0 <= self.seed < SEEDS and 0 <= self.unlocks <= ALL_UNLOCKS):
            raise ValueError(f"no code has the seed {self.seed} and {self.unlocks} unlocks")

    def __str__(self) -> str:
        number = self.seed * len(ALPHABET) + self.unlocks
        digits: list[int] = []
        for _place in range(LENGTH - 1):
            number, digit = divmod(number, len(ALPHABET))
            digits.insert(0, digit)
        digits.append(_check_digit(digits))
        return with_hyphen("".join(ALPHABET[digit] for digit in digits))

    @classmethod
    def of(cls, number: int, unlocks: int = ALL_UNLOCKS) -> Self:
        """Return a code whose seed is made from a number of any size."""
        return cls(number % SEEDS, min(unlocks, ALL_UNLOCKS))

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
                raise WrongCode(_("No code has the character {character}.").format(character=character))
        if len(characters) != LENGTH:
            sentence = ngettext(
                "A code has six characters, and this has {count}.",
                "A code has six characters, and this has {count} of them.",
                len(characters),
            )
            raise WrongCode(sentence.format(count=len(characters)))
        *digits, check = map(ALPHABET.index, characters)
        if check != _check_digit(digits):
            raise WrongCode(_("That is no run's code. Look for a wrong character."))
        number = 0
        for digit in digits:
            number = number * len(ALPHABET) + digit
        seed, unlocks = divmod(number, len(ALPHABET))
        return cls(seed, unlocks)


def tidied(text: str) -> str:
    """Return the characters of a code as they were meant.

    Punctuation and any label before a colon are dropped, and look-alikes such as O for 0 are put right.
    """
    normal = unicodedata.normalize("NFKC", text).strip().rstrip(":")
    _label, _colon, code = normal.rpartition(":")
    return "".join(filter(str.isalnum, code.upper())).translate(_LOOK_ALIKES)


def with_hyphen(characters: str) -> str:
    """Return a code's characters with a hyphen after the third, as in 000-5ZA."""
    half = LENGTH // 2
    return f"{characters[:half]}-{characters[half:]}"


def _check_digit(digits: list[int]) -> int:
    """Return the last digit of a code, which is a five-bit cyclic redundancy check of the others."""
    check = 1
    for digit in digits:
        check = (check ^ digit) << 1
        if check >> _BITS_PER_CHARACTER:
            check ^= _CHECK_POLYNOMIAL
    return check
