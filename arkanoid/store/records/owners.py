"""Decides which pack owns which records and saved games.

A pack's place is its path, or another lasting name for it. The same place is the same pack, however it is edited. A
pack in a new place takes over from an old place only if that is gone and the levels are the same. The old place keeps
a spare copy, in case it was on a drive that comes back.

Releases up to 2.0.0 kept no path. They filed a pack under its `key`, which is treated here as one more old place.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from arkanoid.game.state.levels.level import Pack
from arkanoid.packs.load import PATH_KEY_PREFIX, SET_KEY_PREFIX, is_gone, pack_key_at, packs_in, read_pack
from arkanoid.packs.places import INSTALLED_PREFIX, is_respelling, path_of, place_of
from arkanoid.store.records.packs import AllRecords, Records, fingerprints

Change = Callable[[AllRecords], AllRecords]


class SaveOfPack(NamedTuple):
    """This is what a saved game tells of its pack."""

    game: str
    place: str  # where the pack was when the game was saved
    levels: tuple[str, ...]  # their fingerprints


def records_at(everything: AllRecords, place: str) -> Records | None:
    """Return the records in use at a place, if it has any."""
    return next((records for records in everything if records.place == place and not records.moved_to), None)


def _spare_at(everything: AllRecords, place: str) -> Records | None:
    """Return the spare copy that was left at a place when its records moved away, if there is one."""
    return next((records for records in everything if records.place == place and records.moved_to), None)


def present_place(everything: AllRecords, place: str) -> str:
    """Return where the pack that was at a place is now."""
    if not records_at(everything, place) and (spare := _spare_at(everything, place)):
        return spare.moved_to
    return place


def owner_of(everything: AllRecords, game: str, saved_place: str) -> str:
    """Return the present place of the pack that a saved game belongs to."""
    for records in everything:
        if game in records.games and not records.moved_to:
            return records.place
    return present_place(everything, saved_place)


def changed(everything: AllRecords, blank: Records, change: Callable[[Records], Records]) -> AllRecords:
    """Return all records with one pack's changed. If that pack has none yet, they start as `blank`."""
    old = records_at(everything, present_place(everything, blank.place))
    others = [records for records in everything if records is not old]
    return [*others, change(old or blank)]


def changes_on_sight(pack: Pack, everything: AllRecords, saves: list[SaveOfPack], levels_folder: Path) -> list[Change]:
    """Return the changes that give a pack what it owns, and that note its levels as they are now."""
    if not pack.levels:
        return []
    changes = list(_Sighting(pack, everything, saves, levels_folder).changes())
    path = path_of(pack.place)
    if not (changes and path):
        return changes
    # A saved game has its own copy of the levels, which may be old. Only what is on disk counts.
    reading = read_pack(path)
    if reading.errors or reading.pack.place != pack.place:
        return []
    return list(_Sighting(reading.pack, everything, saves, levels_folder).changes())


class _Sighting:
    """A sighting works out what follows from seeing one pack at its place. A twin is a place with the same levels."""

    def __init__(self, pack: Pack, everything: AllRecords, saves: list[SaveOfPack], levels_folder: Path) -> None:
        self._pack = pack
        self._blank = Records(place_of(pack), fingerprints(pack))
        self._saves = saves
        self._levels_folder = levels_folder
        self._everything = everything
        self._known: list[Records] = []
        for save in saves:  # A pack that has only a saved game has no records yet, but it can move as well.
            owner = owner_of(everything, save.game, save.place)
            if not records_at(everything, owner):
                self._known.append(Records(owner, save.levels))
        self._known += [records for records in everything if not records.moved_to]

    def changes(self) -> Iterator[Change]:
        """Yield the changes that give the pack its records from other places, and that note its levels."""
        own = records_at(self._known, self._blank.place)
        if self._pack.place:
            yield from self._takeovers(is_new=own is None or (own.is_empty and not own.was_reset))
        # Only a pack with a path can move, so only its levels need to be kept up to date.
        if own and own.levels != self._blank.levels and (path_of(own.place) or not own.levels):
            yield partial(_note_levels, self._blank)

    def _takeovers(self, is_new: bool) -> Iterator[Change]:
        """Yield the changes that bring the pack its records from its older names or, if it `is_new`, from a twin."""
        pack = self._pack
        old_names = self._old_names()
        for place in old_names:
            # A copy of an LBreakout set has the key of the installed set, which must get its records too.
            yield self._move_from(place, leaves_spare=place.startswith(SET_KEY_PREFIX) and not _is_installed(pack))
        if not old_names:
            if not is_new:
                return
            if gone := self._gone_twin():
                yield self._move_from(gone.place, leaves_spare=True)
                return
            if spare := self._own_spare():
                yield self._return_of(spare)
                return
            if present_place(self._everything, pack.place) != pack.place:
                yield partial(_note_levels, self._blank)  # It has come where another pack has left, and starts afresh.
        for place in self._twins_without_path():
            yield self._move_from(place, leaves_spare=True)

    def _old_names(self) -> list[str]:
        """Return what else this very place has been filed under."""
        pack = self._pack
        places = dict.fromkeys(records.place for records in self._known if records.place != pack.place)
        return [place for place in places if place == pack.key or is_respelling(place, pack.place)]

    def _twins(self) -> list[Records]:
        """Return the records of other places that had the same levels, the latest first."""
        if not path_of(self._pack.place):
            return []
        others = (records for records in reversed(self._known) if records.place != self._pack.place)
        return [records for records in others if _same_levels(records, self._blank)]

    def _gone_twin(self) -> Records | None:
        """Return the records to take over. If a folder of several twins has moved, each keeps those of its name."""
        name = _file_name(self._pack.place)
        twins = sorted(self._twins(), key=lambda records: _file_name(records.place) != name)
        return next((records for records in twins if is_gone(records.place)), None)

    def _twins_without_path(self) -> list[str]:
        """Return the old keys that had the same levels, unless their pack is in the levels folder or beside this."""
        keys = {records.place for records in self._twins() if records.place.startswith(PATH_KEY_PREFIX)}
        keys.discard(self._pack.key)
        path = path_of(self._pack.place)
        if keys and path:
            keys -= {reading.pack.key for _path, reading in packs_in(self._levels_folder, loose_files=True)}
            with suppress(OSError):
                keys -= set(map(pack_key_at, path.parent.iterdir()))
        return sorted(keys)

    def _own_spare(self) -> Records | None:
        """Return the spare copy that was left for this pack while it seemed to be gone."""
        pack = self._pack
        spare = _spare_at(self._everything, pack.place)
        if spare and _same_levels(spare, self._blank):
            return spare
        if pack.key.startswith(PATH_KEY_PREFIX) or _is_installed(pack):
            return _spare_at(self._everything, pack.key)
        return None

    def _move_from(self, place: str, leaves_spare: bool) -> Change:
        """Return the change that gives this pack the records and saved games of another place."""
        games = [save.game for save in self._saves if owner_of(self._everything, save.game, save.place) == place]
        return _Move(place, self._blank, tuple(games), leaves_spare)

    def _return_of(self, spare: Records) -> Change:
        """Return the change that brings back a spare copy, with the saved games that have not been played since."""
        games = [save.game for save in self._saves if save.place != spare.moved_to and save.game in spare.games]
        return _Return(spare.place, self._blank, tuple(games))


# Each change is applied again when the file is written. By then another copy of the game may have made it already.


@dataclass(frozen=True)
class _Move:
    """This change gives the records and saved games of an old place to a new one."""

    old_place: str
    blank: Records  # of the new place
    games: tuple[str, ...]
    leaves_spare: bool

    def __call__(self, everything: AllRecords) -> AllRecords:
        if present_place(everything, self.old_place) != self.old_place:
            return everything
        old = records_at(everything, self.old_place) or Records(self.old_place, self.blank.levels)
        new_place = self.blank.place
        rest = []
        for records in everything:
            is_spare_of_new_place = records.place == new_place and records.moved_to
            if records.place == self.old_place or is_spare_of_new_place:
                continue
            points_at_old_place = records.moved_to == self.old_place
            rest.append(replace(records, moved_to=new_place) if points_at_old_place else records)
        if self.leaves_spare:
            rest.append(replace(old, games=self.games, moved_to=new_place))
        return _handed_over(rest, self.blank, old, self.games)


@dataclass(frozen=True)
class _Return:
    """This change gives a pack that is back at its place the spare copy of its records."""

    spare_place: str
    blank: Records
    games: tuple[str, ...]

    def __call__(self, everything: AllRecords) -> AllRecords:
        spare = _spare_at(everything, self.spare_place)
        if not spare:
            return everything
        rest = [
            replace(records, games=tuple(game for game in records.games if game not in self.games))
            for records in everything
            if records is not spare
        ]
        return _handed_over(rest, self.blank, spare, self.games)


def _handed_over(everything: AllRecords, blank: Records, old: Records, games: tuple[str, ...]) -> AllRecords:
    """Return all records, with `old` and those saved games added to the pack at the place of `blank`."""

    def take(records: Records) -> Records:
        joined = records.joined(old.seen_with(blank.levels))
        return replace(joined, games=tuple(dict.fromkeys(records.games + games)))

    return changed(_note_levels(blank, everything), blank, take)


def _note_levels(blank: Records, everything: AllRecords) -> AllRecords:
    """Return all records, with the levels of `blank` noted as those of the pack at its place."""
    old = records_at(everything, blank.place)
    others = [records for records in everything if records is not old]
    return [*others, (old or blank).seen_with(blank.levels)]


def _same_levels(one: Records, other: Records) -> bool:
    """Return whether two packs have the same levels, in any order."""
    return sorted(one.levels) == sorted(other.levels)


def _file_name(place: str) -> str:
    _folder, _slash, name = place.rpartition("/")
    return name


def _is_installed(pack: Pack) -> bool:
    """Return whether a pack is an LBreakout set that the system installed."""
    return pack.place.startswith(INSTALLED_PREFIX)
