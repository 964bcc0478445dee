"""These test that the comments in a pack's files outlive editing, saving, undo and redo."""

import random
import re
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arkanoid.game.state.levels.parts import Part, Ring, Turn
from arkanoid.packs.editing import motions, painting, selection
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.editing.mirroring import mirror_level
from arkanoid.packs.editing.repair import Refused
from arkanoid.packs.load import load_pack
from tests.packs.samples import write

# Each comment is a word in angle brackets. It begins with the name of the level, or of the file, that it belongs to.
LEVEL = """\
name = 'X'  # <X name>
# <X between keys>
author = 'Me'  # <X author>
boss = 'warden'  # <X boss>
bricks = '''
3.RR....
==......
'''  # <X bricks>
charms = '''
..+.....
'''  # <X charms>
groups = '''
..aa....
ww......
'''  # <X groups>
clockwork = '''
# <X over a>
a: slide right 2  # <X by a>

w: hangs from 1 1  # <X by w>
wheel: hub 6 6, turn right  # <X by the wheel>
    # <X inside the wheel>
    ring "RB" times 4  # <X by the ring>
# <X under the parts>
'''  # <X clockwork>
"""
PACK_TOML = """\
# <pack top>
name = 'Mine'  # <pack name>
order = [  # <pack order>
    'one.toml',  # <pack one>
    # <pack between>
    'two.toml',  # <pack two>
]  # <pack after>
# <pack end>
"""


def level_text(name):
    return LEVEL.replace("X", name)


def several(*names):
    sections = [f"# <{name} over>\n[[levels]]  # <{name} header>\n{level_text(name)}" for name in names]
    return "# <head top>\nversion = 2  # <head version>\n\n" + "\n".join(sections)


ONE = "# <A top>\nversion = 2  # <A version>\n" + level_text("A") + "# <A end>\n"
PACKS = {
    "folder": {"pack.toml": PACK_TOML, "one.toml": ONE, "two.toml": several("B", "C")},
    "numbered": {"01.toml": several("B", "C")},
    "one.toml": {"one.toml": ONE},
    "two.toml": {"two.toml": several("B", "C")},
}


def comments_in(folder):
    return sorted(re.findall(r"#[^\n<]*<([\w ]+)>", "".join(path.read_text() for path in folder.glob("*.toml"))))


def test_the_comments_of_a_removed_part_stay_and_an_undo_puts_them_back_beside_it(tmp_path, user_folder):
    path = write(tmp_path / "pack" / "one.toml", ONE)
    before = comments_in(path.parent)
    draft = Draft.open(path, user_folder)
    draft.edit(motions.without_part(draft.level, "wheel"))
    draft.save()
    assert comments_in(path.parent) == before
    assert load_pack(path).levels == draft.levels
    draft.undo()
    draft.save()
    assert path.read_text() == ONE


def test_a_new_part_does_not_take_the_comments_of_a_removed_one_of_its_name(tmp_path, user_folder):
    path = write(tmp_path / "one.toml", ONE)
    draft = Draft.open(path, user_folder)
    draft.edit(motions.without_part(draft.level, "a"))
    draft.save()
    draft.edit(replace(draft.level, parts=(*draft.level.parts, Part("a", (3, 9), (Ring("W"),), turn=Turn()))))
    draft.save()
    assert '\na: hub 3 9, ring "W", turn right every 16\n' in path.read_text()
    assert "# removed: a: slide right 2  # <A by a>" in path.read_text()


def edit_at_random(level, chance):
    cell = chance.randrange(4), chance.randrange(2)
    edits = [
        lambda: painting.paint(level, [cell], chance.choice(".G")),
        lambda: painting.paint(level, [cell], chance.choice(".+"), "charms"),
        lambda: selection.delete(level, selection.everything(level)),
        lambda: mirror_level(level),
        lambda: replace(level, author="", boss=""),
        lambda: replace(level, author="You", floor=chance.randrange(3)),
    ]
    if level.parts:
        part = chance.choice(level.parts)
        edits.append(lambda: motions.without_part(level, part.name))
        edits.append(lambda: motions.with_part(level, motions.with_new_clause(level, part, "shutter", "W")))
    return chance.choice(edits)()


@pytest.mark.parametrize("kind", PACKS)
@settings(max_examples=12)
@given(seed=st.integers())
def test_only_deleting_a_level_takes_comments_away_and_undo_brings_them_back(tmp_path_factory, kind, seed):
    folder = tmp_path_factory.mktemp("comments") / "pack"
    for name, text in PACKS[kind].items():
        write(folder / name, text)
    typed = comments_in(folder)
    is_file = kind.endswith(".toml")
    draft = Draft.open(folder / kind if is_file else folder, folder.parent / "user")
    chance = random.Random(seed)

    def save_and_compare():
        assert draft.save() == []
        assert load_pack(draft.path).levels == draft.levels
        owners = {"pack", *(level.name for level in draft.levels)}
        holds_a_new_level = (folder / list(PACKS[kind])[-1]).exists()  # One that was added between B and C joins them.
        if holds_a_new_level or owners & {"B", "C"}:
            owners.add("head")
        assert comments_in(folder) == [comment for comment in typed if comment.split()[0] in owners]

    actions = [draft.undo, draft.undo, draft.redo, draft.add, draft.duplicate, draft.delete, draft.delete]
    actions += [lambda: draft.edit(edit_at_random(draft.level, chance))] * 4
    actions.append(lambda: draft.move(chance.choice([-2, -1, 1, 2])))
    if not is_file:
        actions.append(lambda: draft.rename(chance.choice(["Ours", "Mine"])))
    for _ in range(12):
        draft.go_to(chance.randrange(6))
        with suppress(Refused):
            chance.choice(actions)()
        if chance.random() < 0.6:
            save_and_compare()
    for _ in range(12):
        draft.undo()
    save_and_compare()
    assert comments_in(folder) == typed
    draft.close()
