"""This module joins the editor's changes to a pack with those made to its files meanwhile, so that neither is lost.

It compares three versions of each level: the `base` that the editor last read or wrote, `mine` as it is in the editor
now, and `theirs` as it is on disk now. Each level has an id, by which its three versions are matched.
"""

import itertools
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from arkanoid.game.state.levels.level import Level
from arkanoid.language import _
from arkanoid.packs.format.contents import Source
from arkanoid.packs.format.errors import path_text, quoted
from arkanoid.packs.format.limits import MAX_NAME_LENGTH
from arkanoid.packs.format.writing import typed_text

_MY_VERSION_SUFFIX = " (my version)"  # This is written to a file, so it is never translated.

# Two sources are taken for one level if one of these functions gives the same for both. The surest sign comes first.
# A wrong guess loses nothing: at worst, one version too many is kept.
_SIGNS_OF_IDENTITY: tuple[Callable[[Source], Hashable], ...] = (
    lambda source: source,
    lambda source: (source.file.content, source.position),  # Its file was renamed.
    lambda source: (source.file.name, source.level),
    lambda source: (source.file.name, source.level.bricks),
    lambda source: (source.file.name, source.level.name),
    lambda source: source.file.name,
)

_ids = itertools.count()


class TrackedLevel(NamedTuple):
    """This is a level with an id that stays the same through every edit and move."""

    id: int
    level: Level


TrackedLevels = tuple[TrackedLevel, ...]  # in the order of play
Sources = dict[int, Source]  # by the level's id, in the order of play


class Merged(NamedTuple):
    """This is a joined pack, with a sentence for each change of the editor's that could not simply be made."""

    levels: TrackedLevels
    notes: list[str]


class _Outcome(NamedTuple):
    """This is what a merge keeps of one level: no version, one or two. The note says so if that is a surprise."""

    kept: list[TrackedLevel]
    note: str = ""


def new_id() -> int:
    """Return an id that no level has had yet."""
    return next(_ids)


def tracked_levels(sources: Sources) -> TrackedLevels:
    return tuple(TrackedLevel(level_id, source.level) for level_id, source in sources.items())


def recognise(found: list[Source], known: Sources) -> Sources:
    """Give each level that was found on disk the id of the known level that it most likely is, or else a new id."""
    ids_by_index: dict[int, int] = {}
    for sign in _SIGNS_OF_IDENTITY:
        matched_ids = set(ids_by_index.values())
        unmatched_ids: dict[Hashable, deque[int]] = defaultdict(deque)
        for level_id, source in known.items():
            if level_id not in matched_ids:
                unmatched_ids[sign(source)].append(level_id)
        for index, source in enumerate(found):
            if index not in ids_by_index and (candidates := unmatched_ids[sign(source)]):
                ids_by_index[index] = candidates.popleft()
    return {ids_by_index[index] if index in ids_by_index else new_id(): source for index, source in enumerate(found)}


@dataclass
class Merge:
    """A merge holds what happened to a pack on disk, and can apply that to any state of the editor's levels.

    Where both sides changed a level, both versions are kept. The editor's version is then called its twin.
    """

    base: Sources
    theirs: Sources
    why_locked: Callable[[str], str]  # For a file's name, this gives a sentence such as "{file} is read-only.", or "".
    twin_ids: dict[int, int] = field(default_factory=dict)  # by the id of the level that has the twin

    def apply(self, mine: TrackedLevels) -> Merged:
        """Join the editor's levels with those on disk. If no level at all would be left, the editor's are kept."""
        my_levels = dict(mine)
        outcomes = {level_id: self._settle(level_id, my_levels.get(level_id)) for level_id in my_levels | self.theirs}
        if self._is_reordered(my_levels):
            order = _interleave(my_levels, self.theirs)
        else:
            order = _interleave(self.theirs, my_levels)
        levels = tuple(kept for level_id in order for kept in outcomes[level_id].kept)
        notes = [outcome.note for outcome in outcomes.values() if outcome.note]
        return Merged(levels or mine, notes)

    @property
    def twin_sources(self) -> Sources:
        """Return for each twin the text from which it was edited, so that it keeps its comments."""
        return {twin_id: self.base[level_id] for level_id, twin_id in self.twin_ids.items()}

    def orders_clash(self, mine: TrackedLevels) -> bool:
        """Return whether both sides have reordered the levels, and in different ways."""
        my_levels = dict(mine)
        both_reordered = self._is_reordered(my_levels) and self._is_reordered(self.theirs)
        return both_reordered and not _have_same_order(my_levels, self.theirs)

    def _is_reordered(self, ids: Collection[int]) -> bool:
        return not _have_same_order(ids, self.base)

    def _settle(self, level_id: int, mine: Level | None) -> _Outcome:
        """Decide what to keep of one level. `mine` is None if the editor does not have it."""
        base = self.base.get(level_id)
        theirs = self.theirs.get(level_id)
        if base is None:  # One side has added it.
            return _Outcome([TrackedLevel(level_id, mine or self.theirs[level_id].level)])
        if theirs is None:
            return _settle_deleted_on_disk(level_id, base, mine)
        if mine in (base.level, theirs.level):  # The editor has no change of its own.
            return _Outcome([TrackedLevel(level_id, theirs.level)])
        if mine is None:
            return self._settle_my_deletion(level_id, base, theirs)
        return self._settle_my_edit(level_id, base, theirs, mine)

    def _settle_my_deletion(self, level_id: int, base: Source, theirs: Source) -> _Outcome:
        """Let a level go, unless its file is locked or someone has changed it, even by as little as a comment."""
        has_changed = theirs.level != base.level or _is_retyped(base, theirs)
        reason = self._why_theirs_must_stay(theirs, has_changed)
        if not reason:
            return _Outcome([])
        result = _("Because of that, {level} was not deleted.").format(level=quoted(theirs.level.name))
        return _Outcome([TrackedLevel(level_id, theirs.level)], f"{reason} {result}")

    def _settle_my_edit(self, level_id: int, base: Source, theirs: Source, mine: Level) -> _Outcome:
        """Keep the editor's version of a level. If theirs must stay, the editor's follows it under another name."""
        reason = self._why_theirs_must_stay(theirs, has_changed=theirs.level != base.level)
        if not reason:
            return _Outcome([TrackedLevel(level_id, mine)])
        plain_name = mine.name.removesuffix(_MY_VERSION_SUFFIX)
        name = plain_name[: MAX_NAME_LENGTH - len(_MY_VERSION_SUFFIX)] + _MY_VERSION_SUFFIX
        twin = TrackedLevel(self.twin_ids.setdefault(level_id, new_id()), replace(mine, name=name))
        result = _("Both versions are kept. Yours is the next level, called {level}.").format(level=quoted(name))
        return _Outcome([TrackedLevel(level_id, theirs.level), twin], f"{reason} {result}")

    def _why_theirs_must_stay(self, theirs: Source, has_changed: bool) -> str:
        """Return a sentence on why the version on disk may not be replaced or deleted, or "" if it may."""
        reason = _("{file} was changed outside this editor.") if has_changed else self.why_locked(theirs.file.name)
        return reason.format(file=path_text(theirs.file.name))


def _settle_deleted_on_disk(level_id: int, base: Source, mine: Level | None) -> _Outcome:
    """Let a level that has gone from the disk stay deleted, unless the editor has changed it."""
    if mine is None or mine == base.level:
        return _Outcome([])
    note = _("{name} was deleted from {file} outside this editor. Your version is saved.")
    note = note.format(name=quoted(mine.name), file=path_text(base.file.name))
    return _Outcome([TrackedLevel(level_id, mine)], note)


def _is_retyped(base: Source, theirs: Source) -> bool:
    """Return whether a level's text differs at all, if only in a comment."""
    return base.file.content != theirs.file.content and typed_text(base) != typed_text(theirs)


def _have_same_order(some: Collection[int], others: Collection[int]) -> bool:
    """Return whether the ids that are in both collections come in the same order in each."""
    return [level_id for level_id in some if level_id in others] == [
        level_id for level_id in others if level_id in some
    ]


def _interleave(leading: Collection[int], other: Collection[int]) -> list[int]:
    """Return the ids of both, in the order of `leading`. An id that only `other` has follows its neighbour there."""
    followers: dict[int | None, list[int]] = defaultdict(list)  # Those under None come before any shared id.
    last_shared = None
    for level_id in other:
        if level_id in leading:
            last_shared = level_id
        else:
            followers[last_shared].append(level_id)
    order = followers[None]
    for level_id in leading:
        order += [level_id, *followers[level_id]]
    return order
