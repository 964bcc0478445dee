"""Joining what the editor did to a pack with what was done to its files meanwhile, so that neither is lost."""

import itertools
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from arkanoid.game.state.levels.level import Level
from arkanoid.language import _
from arkanoid.packs.format.contents import Source
from arkanoid.packs.format.errors import path_text, quoted
from arkanoid.packs.format.limits import MAX_NAME_LENGTH

MINE = "{level} (my version)"  # written to a file, and so never translated

# From the surest sign that two sources are one level to the weakest. A wrong guess only keeps a version too many.
_LIKENESSES: tuple[Callable[[Source], Hashable], ...] = (
    lambda source: source,
    lambda source: (source.file.content, source.place),  # its file was renamed
    lambda source: (source.file.name, source.level),
    lambda source: (source.file.name, source.level.bricks),
    lambda source: (source.file.name, source.level.name),
    lambda source: source.file.name,
)

new_id = itertools.count().__next__


class Page(NamedTuple):
    """A level, under a number that stays with it through every edit and move."""

    id: int
    level: Level


Pages = tuple[Page, ...]
Sources = dict[int, Source]  # by the page's id, in the order of play


def pages_of(sources: Sources) -> Pages:
    return tuple(Page(id, source.level) for id, source in sources.items())


def recognise(found: list[Source], known: Sources) -> Sources:
    """Each level that is `found`, under the id that it is `known` by, or else a new one."""
    ids: dict[int, int] = {}
    for likeness in _LIKENESSES:
        spare: dict[Hashable, deque[int]] = defaultdict(deque)
        for id in _without(known, set(ids.values())):
            spare[likeness(known[id])].append(id)
        for place in _without(range(len(found)), ids):
            if alike := spare[likeness(found[place])]:
                ids[place] = alike.popleft()
    return {ids[place] if place in ids else new_id(): source for place, source in enumerate(found)}


@dataclass
class Merge:
    base: Sources  # what the editor last read or wrote
    theirs: Sources  # what the files hold now
    why_locked: Callable[[str], str]  # of a file's name: "{file} is read-only." and so on, or "" if it may be changed
    twins: dict[int, int] = field(default_factory=dict)  # the id of the editor's version, where there are two

    def of(self, mine: Pages) -> tuple[Pages, list[str]]:
        """The joined pack, and a sentence for each thing that the editor asked for and did not simply get."""
        own, notes = dict(mine), []
        kept: dict[int, list[Page]] = {}
        for id in own | self.theirs:
            kept[id], note = self._settle(id, own.get(id))
            notes += [note] if note else []
        first, second = (own, self.theirs) if self._reordered(own) else (self.theirs, own)
        return tuple(page for id in _interleave(first, second) for page in kept[id]) or mine, notes

    @property
    def twin_sources(self) -> Sources:
        """The editor's version keeps the comments that it had."""
        return {twin: self.base[id] for id, twin in self.twins.items()}

    def orders_clash(self, mine: Pages) -> bool:
        own = dict(mine)
        return self._reordered(own) and self._reordered(self.theirs) and not _in_one_order(own, self.theirs)

    def _reordered(self, ids: Collection[int]) -> bool:
        return not _in_one_order(ids, self.base)

    def _settle(self, id: int, mine: Level | None) -> tuple[list[Page], str]:
        was, now = self.base.get(id), self.theirs.get(id)
        if not was:
            return [Page(id, mine or self.theirs[id].level)], ""
        if not now:
            if mine is None or mine == was.level:
                return [], ""
            return [Page(id, mine)], _("{name} had gone from {file}, and your version is saved.").format(
                name=quoted(mine.name), file=_file(was)
            )
        theirs = Page(id, now.level)
        if mine in (was.level, now.level):
            return [theirs], ""
        changed = now.level != was.level or (mine is None and _retyped(was, now))
        reason = _("{file} was changed outside this editor.") if changed else self.why_locked(now.file.name)
        if not reason:
            return [Page(id, mine)] if mine else [], ""
        reason = reason.format(file=_file(now))
        if mine is None:
            return [theirs], " ".join((reason, _("So {level} is not deleted.").format(level=quoted(now.level.name))))
        before, _level, after = MINE.partition("{level}")
        name = (
            before + mine.name.removeprefix(before).removesuffix(after)[: MAX_NAME_LENGTH - len(before + after)] + after
        )
        twin = Page(self.twins.setdefault(id, new_id()), replace(mine, name=name))
        kept = _("Both versions are kept: yours follows it, as {level}.").format(level=quoted(name))
        return [theirs, twin], f"{reason} {kept}"


def _file(source: Source) -> str:
    return path_text(source.file.name)


def _retyped(was: Source, now: Source) -> bool:
    """Whether so much as a comment differs."""
    if was.file.content == now.file.content:
        return False
    from arkanoid.packs.format.writing import typed_text

    return typed_text(was) != typed_text(now)


def _without(items: Iterable[int], unwanted: Collection[int]) -> list[int]:
    return [item for item in items if item not in unwanted]


def _in_one_order(some: Collection[int], others: Collection[int]) -> bool:
    return [id for id in some if id in others] == [id for id in others if id in some]


def _interleave(first: Mapping[int, object], second: Mapping[int, object]) -> list[int]:
    """The ids of `first` in its order, with each that only `second` has after the one that it follows there."""
    followers: dict[int | None, list[int]] = defaultdict(list)
    leader = None
    for id in second:
        if id in first:
            leader = id
        else:
            followers[leader].append(id)
    return followers[None] + [id for leader in first for id in (leader, *followers[leader])]
