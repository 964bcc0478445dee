"""These are rules for a Hypothesis state machine, in which two editors and a text editor work on one pack.

Every version of every level has a top row that no other has, so a version is known by that row.
"""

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

VERSION_ROW = re.compile(r"\bW[RG]{10}W\b")
TYPO = b"\noops"
EDITOR_NUMBERS = st.integers(0, 1)
INDICES = st.integers(0, 5)


def versions_of(levels):
    return {level.bricks[0] for level in levels}


def versions_in(content):
    return VERSION_ROW.findall(content.decode())


@dataclass
class OpenEditor:
    draft: Draft
    last_saved: set  # the versions that the editor held when it last opened or saved
    touched: set = field(default_factory=set)  # the versions that its user made, painted over or deleted


class Editors(RuleBasedStateMachine):
    """`must_survive` holds each version that someone saved, and that nobody has knowingly replaced or deleted."""

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp())  # This comes first, so that rules that are mixed in can share it.
        super().__init__()
        self.pack = self.folder / "levels" / "pack"
        self.serial_numbers = itertools.count(1)
        self.must_survive = set()
        self.editors = {}
        for level_count in (1, 2, 1):
            self.type_a_file(level_count, 0)

    def teardown(self):
        for editor in self.editors.values():
            editor.draft.wait_for_copy()
        shutil.rmtree(self.folder, ignore_errors=True)
        super().teardown()

    def new_version(self):
        binary = f"{next(self.serial_numbers):010b}"
        return "W" + binary.replace("0", "R").replace("1", "G") + "W"

    def editor_at(self, number, index=0):
        """Return an editor at one level, and open it if need be. Return None if the pack has an error."""
        if number not in self.editors:
            try:
                draft = Draft.open(self.pack, self.pack.parent)
            except PackError:
                return None
            self.editors[number] = OpenEditor(draft, versions_of(draft.levels))
        editor = self.editors[number]
        editor.draft.go_to(index)
        return editor

    def level_files(self):
        return sorted(path for path in self.pack.glob("*.toml") if versions_in(path.read_bytes()))

    def free_path(self, first_number):
        paths = (self.pack / f"{number:02}.toml" for number in itertools.count(first_number))
        return next(path for path in paths if not path.exists())

    def retype(self, path, old_version):
        """Replace one version of a level in a text editor."""
        new_version = self.new_version()
        write(path, path.read_bytes().replace(old_version.encode(), new_version.encode(), 1))
        self.must_survive.discard(old_version)
        self.must_survive.add(new_version)

    @rule(
        number=EDITOR_NUMBERS,
        index=INDICES,
        action=st.sampled_from(["paint", "paint", "add", "delete"]),
        save=st.booleans(),
    )
    def edit_a_level(self, number, index, action, save):
        editor = self.editor_at(number, index)
        if not editor:
            return
        draft = editor.draft
        if action == "add":
            draft.add()
        else:
            editor.touched |= versions_of([draft.level])
        if action == "delete":
            draft.delete()
        else:
            name = draft.level.name if action == "paint" else "New"
            draft.edit(replace(draft.level, name=name, bricks=(self.new_version(),)))
            editor.touched |= versions_of([draft.level])
        if save:
            self.save_levels(number)

    @rule(
        number=EDITOR_NUMBERS,
        index=INDICES,
        action=st.sampled_from(["paint", "delete"]),
        in_text_editor=st.booleans(),
        save=st.booleans(),
    )
    def change_one_level_from_two_sides(self, number, index, action, in_text_editor, save):
        """Bring about a conflict, which chance alone seldom does."""
        editor = self.editor_at(number, index)
        if not editor:
            return
        version = editor.draft.level.bricks[0]
        self.edit_a_level(number, index, action, save=False)
        if not in_text_editor:
            self.edit_a_level(1 - number, index, "paint", save=True)
        elif files := [path for path in self.level_files() if version in versions_in(path.read_bytes())]:
            self.retype(files[0], version)
        if save:
            self.save_levels(number)

    @rule(number=EDITOR_NUMBERS, index=INDICES, steps=st.sampled_from([-1, 1, 2]))
    def move_a_level(self, number, index, steps):
        if editor := self.editor_at(number, index):
            editor.draft.move(steps)

    @rule(number=EDITOR_NUMBERS, method=st.sampled_from(["undo", "undo", "redo", "keep_copy"]))
    def undo_redo_or_autosave(self, number, method):
        if editor := self.editor_at(number):
            getattr(editor.draft, method)()
            editor.draft.wait_for_copy()

    @rule(number=EDITOR_NUMBERS)
    def save_levels(self, number):
        editor = self.editor_at(number)
        if not editor:
            return
        draft = editor.draft
        before = snapshot(self.pack)
        in_draft = versions_of(draft.levels)
        self.must_survive -= (editor.last_saved - in_draft) & editor.touched
        self.must_survive |= set(filter(VERSION_ROW.fullmatch, in_draft - editor.last_saved))

        draft.save()
        draft.wait_for_copy()
        editor.last_saved = versions_of(draft.levels)

        reading = read_pack(draft.path)
        if not reading.errors:
            assert reading.pack.levels == draft.levels
        after = snapshot(self.pack)
        for name, content in before.items():
            in_file = set(versions_in(content))
            if in_file and in_file.isdisjoint(editor.touched):  # Its levels may only be reordered or joined by others.
                assert in_file <= set(versions_in(after[name]))
            if content.endswith(TYPO):
                assert after[name] == content

    @rule(number=EDITOR_NUMBERS, killed=st.booleans())
    def close_an_editor(self, number, killed):
        editor = self.editors.pop(number, None)
        if editor and not killed:
            editor.draft.close()

    @rule(level_count=st.integers(1, 3), first_number=INDICES)
    def type_a_file(self, level_count, first_number):
        header = "[[levels]]\n" if level_count > 1 else ""
        texts = []
        for _ in range(level_count):
            version = self.new_version()
            name = f"typed {next(self.serial_numbers)}"
            texts.append(f"# {name}.\n{header}name = '{name}'\nbricks = '{version}'\n")
            self.must_survive.add(version)
        write(self.free_path(first_number), "\n".join(texts))

    @rule(index=INDICES, action=st.sampled_from(["retype first", "retype last", "delete", "rename", "typo"]))
    def use_a_text_editor(self, index, action):
        files = self.level_files()
        if not files:
            return
        path = files[index % len(files)]
        content = path.read_bytes()
        versions = versions_in(content)
        if action == "delete":
            path.unlink()
            self.must_survive -= set(versions)
        elif action == "rename":
            path.rename(self.free_path(index))
        elif action == "typo":
            write(path, content.removesuffix(TYPO) if content.endswith(TYPO) else content + TYPO)
        else:
            self.retype(path, versions[0] if action == "retype first" else versions[-1])

    @invariant()
    def every_saved_level_is_on_disk(self):
        files = snapshot(self.pack.parent)
        saved = b"\n".join(content for name, content in files.items() if "unsaved" not in name)
        assert self.must_survive <= set(versions_in(saved))

    @invariant()
    def the_pack_opens_and_comments_are_with_their_levels(self):
        reading = read_pack(self.pack)
        assert not reading.holds_levels or all("oops" in error for error in reading.errors)
        for source in reading.contents.sources:
            if source.level.name.startswith("typed"):
                name = source.level.name.removesuffix(" (my version)")
                assert re.findall(r"# (.*)\.", typed_text(source).own) == [name]
