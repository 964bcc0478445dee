"""Two editors and a text editor at work on one pack, as rules for a Hypothesis state machine."""

import itertools
import re
import shutil
import tempfile
from dataclasses import dataclass, field, replace
from pathlib import Path

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.format.errors import PackError
from arkanoid.packs.format.writing import typed_text
from arkanoid.packs.load import read_pack
from tests.packs.samples import snapshot, write

VERSION = re.compile(r"\bW[RG]{10}W\b")  # every version of every level has a row of its own
TYPO = b"\noops"
seats, places, flags = st.integers(0, 1), st.integers(0, 5), st.booleans()


def versions(levels):
    return {level.bricks[0] for level in levels}


@dataclass
class Seat:
    draft: Draft
    shown: set  # the versions that the editor held when it last opened or saved
    handled: set = field(default_factory=set)  # those that its person made, painted over or deleted


class Editors(RuleBasedStateMachine):
    """`owed` holds each version that a person saved and nobody has knowingly replaced or deleted."""

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp())  # first, so that rules that are mixed in can share it
        super().__init__()
        self.pack = self.folder / "levels" / "pack"
        self.numbers, self.owed, self.seats = itertools.count(1), set(), {}
        for count in (1, 2, 1):
            self.type_a_file(count, 0)

    def teardown(self):
        for seat in self.seats.values():
            seat.draft.wait_for_copy()
        shutil.rmtree(self.folder, ignore_errors=True)
        super().teardown()

    def new_version(self):
        return "W" + f"{next(self.numbers):010b}".replace("0", "R").replace("1", "G") + "W"

    def seat(self, number, place=0):
        """An editor, turned to a level. It opens if it is closed, unless the pack has an error."""
        if number not in self.seats:
            try:
                draft = Draft.open(self.pack, self.pack.parent)
            except PackError:
                return None
            self.seats[number] = Seat(draft, versions(draft.levels))
        seat = self.seats[number]
        seat.draft.turn(place - seat.draft.index)
        return seat

    def level_files(self):
        return sorted(path for path in self.pack.glob("*.toml") if VERSION.search(path.read_text()))

    def retype(self, path, old):
        new = self.new_version()
        write(path, path.read_bytes().replace(old.encode(), new.encode(), 1))
        self.owed = self.owed - {old} | {new}

    @rule(number=seats, place=places, act=st.sampled_from(["paint", "paint", "add", "delete"]), save=flags)
    def edit_a_level(self, number, place, act, save):
        if seat := self.seat(number, place):
            draft = seat.draft
            seat.handled |= versions([draft.level] if act in ("paint", "delete") else [])
            if act != "paint":
                getattr(draft, act)()
            if act != "delete":
                name = draft.level.name if act == "paint" else "New"
                draft.edit(replace(draft.level, name=name, bricks=(self.new_version(),)))
                seat.handled |= versions([draft.level])
            if save:
                self.save_levels(number)

    @rule(number=seats, place=places, act=st.sampled_from(["paint", "delete"]), typed=flags, save=flags)
    def reach_for_the_same_level(self, number, place, act, typed, save):
        """Chance alone seldom brings this about."""
        if seat := self.seat(number, place):
            version = seat.draft.level.bricks[0]
            self.edit_a_level(number, place, act, save=False)
            if not typed:
                self.edit_a_level(1 - number, place, "paint", save=True)
            elif files := [path for path in self.level_files() if version in VERSION.findall(path.read_text())]:
                self.retype(files[0], version)
            if save:
                self.save_levels(number)

    @rule(number=seats, place=places, by=st.sampled_from([-1, 1, 2]))
    def move_a_level(self, number, place, by):
        if seat := self.seat(number, place):
            seat.draft.move(by)

    @rule(number=seats, act=st.sampled_from(["undo", "undo", "redo", "keep_copy"]))
    def undo_redo_or_autosave(self, number, act):
        if seat := self.seat(number):
            getattr(seat.draft, act)()
            seat.draft.wait_for_copy()

    @rule(number=seats)
    def save_levels(self, number):
        if seat := self.seat(number):
            draft, before = seat.draft, snapshot(self.pack)
            held = versions(draft.levels)
            replaced = (seat.shown - held) & seat.handled
            self.owed = self.owed - replaced | set(filter(VERSION.fullmatch, held - seat.shown))
            draft.save()
            draft.wait_for_copy()
            seat.shown = versions(draft.levels)
            if not (reading := read_pack(draft.path)).errors:
                assert reading.pack.levels == draft.levels
            after = snapshot(self.pack)
            for name, content in before.items():
                held = set(VERSION.findall(content.decode()))
                if held and not held & seat.handled:  # at most reordered, or joined by others
                    assert held <= set(VERSION.findall(after[name].decode()))
                if content.endswith(TYPO):
                    assert after[name] == content

    @rule(number=seats, killed=flags)
    def close_an_editor(self, number, killed):
        if (seat := self.seats.pop(number, None)) and not killed:
            seat.draft.close()

    @rule(count=st.integers(1, 3), place=places)
    def type_a_file(self, count, place):
        rows = [self.new_version() for _ in range(count)]
        header = "[[levels]]\n" * (count > 1)
        names = [f"typed {next(self.numbers)}" for _ in rows]
        texts = (
            f"# {name}.\n{header}name = '{name}'\nbricks = '{row}'\n" for name, row in zip(names, rows, strict=True)
        )
        write(self.free_name(place), "\n".join(texts))
        self.owed.update(rows)

    def free_name(self, place):
        return next(path for n in itertools.count(place) if not (path := self.pack / f"{n:02}.toml").exists())

    @rule(place=places, act=st.sampled_from(["first", "last", "delete", "rename", "typo"]))
    def use_a_text_editor(self, place, act):
        if not (files := self.level_files()):
            return
        path = files[place % len(files)]
        content = path.read_bytes()
        found = VERSION.findall(content.decode())
        if act == "delete":
            path.unlink()
            self.owed -= set(found)
        elif act == "rename":
            path.rename(self.free_name(place))
        elif act == "typo":
            write(path, content.removesuffix(TYPO) if content.endswith(TYPO) else content + TYPO)
        else:
            self.retype(path, found[0 if act == "first" else -1])

    @invariant()
    def every_saved_level_is_on_disk(self):
        files = snapshot(self.pack.parent)
        kept = b"\n".join(content for name, content in files.items() if "unsaved" not in name)
        assert self.owed <= set(VERSION.findall(kept.decode()))

    @invariant()
    def the_pack_opens_and_comments_are_with_their_levels(self):
        reading = read_pack(self.pack)
        assert not reading.holds_levels or all("oops" in error for error in reading.errors)
        for source in reading.contents.sources:
            if source.level.name.startswith("typed"):
                name = source.level.name.removesuffix(" (my version)")
                assert re.findall(r"# (.*)\.", typed_text(source)[1]) == [name]
