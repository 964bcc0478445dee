"""Knowing a pack and its levels again after they have been moved, edited, reordered or replaced."""

import hashlib
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.state.level import EMPTY, Level, Pack
from arkanoid.packs.clockwork_text import part_line

T = TypeVar("T")

DIGEST_LENGTH = 10
EDITED_SHARE = 0.25  # of its levels, that a pack in the same place must still have
MOVED_SHARE = 0.5  # and more, for one in another place
_NAMELESS = re.compile(r"(level|round|stage|untitled)?[\W\d_]*", re.IGNORECASE)
_OUTLINE = bytes(byte if chr(byte) in EMPTY + "/" else ord("#") for byte in range(256))


def _digest(content: bytes) -> str:
    return hashlib.blake2s(content).hexdigest()[:DIGEST_LENGTH]


def _symbols() -> str:
    """Changes when a release spells levels otherwise, so that only their outlines can still be compared."""
    bricks = [symbol + kind.key for symbol, kind in BRICKS.by_symbol.items()]
    charms = [symbol + kind.key for symbol, kind in CHARMS.by_symbol.items()]
    return _digest(" ".join(sorted([*bricks, *charms, *PESTS])).encode())


def _mark(level: Level) -> str:
    """Where a level's bricks stand, and then all that bears on its play. Its name and looks are no part of it."""
    bricks = "/".join(level.bricks).rstrip(EMPTY + "/")
    if level.parts:
        bricks += "".join(("/", *level.groups, *map(part_line, level.parts)))
    rest = f"{level.columns} {'/'.join(level.charms).rstrip(EMPTY + '/')} {level.pest} {level.boss}"
    return _digest(bricks.encode().translate(_OUTLINE)) + _digest(f"{bricks} {rest}".encode())


_NO_BRICKS = _digest(b"")


@dataclass(frozen=True, slots=True)
class Identity:
    key: str  # where the pack is
    symbols: str
    levels: tuple[str, ...]  # a mark for each; none if the pack has not been seen since version 1
    names: tuple[str, ...]  # of the levels, where someone chose them
    sample: tuple[str, ...]  # one level's bricks, to know a small pack whose every level has been touched

    @classmethod
    def of(cls, pack: Pack) -> "Identity":
        chosen = {level.name for level in pack.levels if not _NAMELESS.fullmatch(level.name)} - {pack.name}
        names = tuple(sorted(_digest(name.encode(errors="replace")) for name in chosen))
        sample = next((level.bricks for level in pack.levels if "".join(level.bricks).strip(EMPTY)), ())
        return cls(pack.key, _symbols(), tuple(map(_mark, pack.levels)), names, sample)

    def among(self, things: Iterable[T], identity: Callable[[T], "Identity"]) -> list[T]:
        """Those that belong to this pack: as it was here, or as it is elsewhere, or else as it nearly is elsewhere."""
        pairs = [(thing, identity(thing)) for thing in things]
        sure = [thing for thing, other in pairs if self.is_edit_of(other) or self._share_elsewhere(other) == 1]
        return sure or [thing for thing, other in pairs if self._share_elsewhere(other) > MOVED_SHARE]

    def is_edit_of(self, other: "Identity") -> bool:
        """Whether the two are one pack in one place, changed or not."""
        if self.key != other.key or not self.levels:  # a pack that cannot be read has no levels
            return False
        if self._bundled or not other.levels or self.levels == other.levels:
            return True
        mine, theirs = self._marks_for(other), other._marks_for(self)
        common = max(len(mine & theirs), len({*self.names} & {*other.names}))
        if common >= max(EDITED_SHARE * min(len(mine), len(theirs)), 1):
            return True
        bricks, their_bricks = self._sample_for(other), other._sample_for(self)
        return 2 * len(bricks & their_bricks) >= max(len(bricks), len(their_bricks))

    def renames_from(self, other: "Identity") -> dict[str, str]:
        """The marks here of levels that `other` knew by other marks."""
        if not other.levels:
            return {f"round {number}": mark for number, mark in enumerate(self.levels, 1)}
        if other.symbols == self.symbols:
            return {}
        waiting: dict[str, list[str]] = {}
        for mark in self.levels:
            if mark not in other.levels:
                waiting.setdefault(mark[:DIGEST_LENGTH], []).append(mark)
        gone = (mark for mark in other.levels if mark not in self.levels)
        return {mark: alike.pop(0) for mark in gone if (alike := waiting.get(mark[:DIGEST_LENGTH]))}

    @property
    def _bundled(self) -> bool:
        return self.key.startswith("builtin:")

    def _share_elsewhere(self, other: "Identity") -> float:
        if self.key == other.key or self._bundled or other._bundled:  # a copy of the campaign is a pack of its own
            return 0
        if not (self.levels and other.levels):
            return 0
        mine, theirs = self._marks_for(other), other._marks_for(self)
        return len(mine & theirs) / max(len(mine), len(theirs), 1) if self.levels != other.levels else 1

    def _marks_for(self, other: "Identity") -> set[str]:
        """A level with no bricks, such as a boss's, tells nothing: any pack may have it."""
        length = None if self.symbols == other.symbols else DIGEST_LENGTH
        return {mark[:length] for mark in self.levels if not mark.startswith(_NO_BRICKS)}

    def _sample_for(self, other: "Identity") -> set[tuple[int, int, str]]:
        cells = ((y, x, symbol) for y, row in enumerate(self.sample) for x, symbol in enumerate(row) if symbol != EMPTY)
        return {(y, x, symbol if self.symbols == other.symbols else "") for y, x, symbol in cells}
