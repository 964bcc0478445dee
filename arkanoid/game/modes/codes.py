"""The code of a run: six characters that give anyone the same boards and the same first offers."""

import unicodedata
from dataclasses import dataclass
from datetime import date
from functools import reduce
from typing import Self

from arkanoid.language import _, ngettext

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, which has no I, L, O or U
LENGTH = 6
SEEDS = 2**20
ALL_UNLOCKS = len(ALPHABET) - 1  # unlocks
_BITS = 5  # of a character
_CHECK_POLYNOMIAL = 0b100101  # primitive, so any one wrong character and any two swapped are caught
_DAY_STRIDE = 648_055  # odd, so no two days share a seed
_CYRILLIC = "\u0410\u0412\u0421\u0415\u041d\u041a\u041c\u041e\u0420\u0422\u0425\u0423\u0417"  # that look like these:
_LOOK_ALIKES = str.maketrans("OILU" + _CYRILLIC, "011V" + "ABCEHKM0PTXY3")


class WrongCode(ValueError):
    """Its message is a sentence for the player."""


@dataclass(frozen=True, slots=True)
class Code:
    seed: int
    unlocks: int = ALL_UNLOCKS  # that the player who began it had, so that a friend draws from the same complications

    def __post_init__(self) -> None:
        if not (0 <= self.seed < SEEDS and 0 <= self.unlocks <= ALL_UNLOCKS):
            raise ValueError(f"no code has the seed {self.seed} and {self.unlocks} unlocks")

    def __str__(self) -> str:
        number = self.seed << _BITS | self.unlocks
        digits = [number >> _BITS * place & ALL_UNLOCKS for place in reversed(range(LENGTH - 1))]
        return grouped("".join(ALPHABET[digit] for digit in (*digits, _check(digits))))

    @classmethod
    def of(cls, number: int, unlocks: int = ALL_UNLOCKS) -> Self:
        """From any number at all."""
        return cls(number % SEEDS, min(unlocks, ALL_UNLOCKS))

    @classmethod
    def daily(cls, day: date) -> Self:
        return cls.of(day.toordinal() * _DAY_STRIDE)

    @classmethod
    def read(cls, text: str) -> Self:
        """Raises WrongCode."""
        characters = tidied(text)
        if stranger := next((character for character in characters if character not in ALPHABET), None):
            raise WrongCode(_("No code has the character {character}.").format(character=stranger))
        if len(characters) != LENGTH:
            sentence = ngettext(
                "A code has six characters, and this has {count}.",
                "A code has six characters, and this has {count} of them.",
                len(characters),
            )
            raise WrongCode(sentence.format(count=len(characters)))
        *digits, check = map(ALPHABET.index, characters)
        if check != _check(digits):
            raise WrongCode(_("That is no run's code. Look for a wrong character."))
        return cls(*divmod(reduce(lambda number, digit: number << _BITS | digit, digits), len(ALPHABET)))


def tidied(text: str) -> str:
    """The characters that were meant, without any label before a colon."""
    plain = unicodedata.normalize("NFKC", text).strip().rstrip(":").rpartition(":")[2].upper()
    return "".join(filter(str.isalnum, plain)).translate(_LOOK_ALIKES)


def grouped(characters: str) -> str:
    return f"{characters[: LENGTH // 2]}-{characters[LENGTH // 2 :]}"


def _check(digits: list[int]) -> int:
    check = 1
    for digit in digits:
        check = (check ^ digit) << 1
        check ^= _CHECK_POLYNOMIAL * (check >> _BITS)
    return check
