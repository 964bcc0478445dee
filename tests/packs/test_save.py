"""These test what a save writes, and what it leaves alone."""

import itertools
import os
import re
import subprocess
import sys
from contextlib import nullcontext
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arkanoid.game.state.levels.level import Level
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.format.errors import PackError
from arkanoid.packs.load import BUILTIN, load_pack
from arkanoid.packs.saving.naming import free_path
from tests.packs.pack_files import save_pack
from tests.packs.samples import CLEAN, levels, paint, record, snapshot, top_rows, write

NEW = Level("New", ("WW",))
HEAD = "# My pack\n\n# Share it freely.\n\n"
FIRST = "# over the first\n[[levels]]  # by the first\nName = 'First'\nbricks = '''\nRR\n##'''\n# under the first\n\n"
SECOND = "# over the second\n\n# still over it\n[[levels]]\nname = 'Second' # its name\nbricks = 'GGG'  # green\n"


@pytest.mark.parametrize("name", ["pack", "pack.toml"])
@given(pool=st.lists(levels(largest=3), min_size=1, max_size=4), data=st.data())
def test_any_series_of_saves_reads_back(tmp_path_factory, name, pool, data):
    path = tmp_path_factory.mktemp("saved") / name
    for _ in range(3):
        pack = tuple(data.draw(st.lists(st.sampled_from(pool), min_size=1, max_size=4)))
        save_pack(pack, path)
        assert load_pack(path).levels == pack


def test_painting_changes_one_grid_and_touches_nothing_else(folder, user_folder):
    for name in (".draft/mine.toml", ".saving/notes.txt", "notes.txt", ".0123456789ab.tmp"):
        write(folder / name, "mine")
    write(folder / "9.toml", HEAD + FIRST + SECOND)
    write(folder / "tool.toml", "[tool]\nx = 1")
    before = snapshot(folder)
    stamps = {path: path.stat().st_mtime_ns for path in folder.iterdir()}
    draft = Draft.open(folder, user_folder)
    paint(draft, 1, "GG")
    assert draft.save() == []
    assert snapshot(folder) == before | {"2-middle.toml": b"# the middle\nbricks = '''\nGG\n'''  # short\n"}
    assert [path.name for path in folder.iterdir() if path.stat().st_mtime_ns != stamps[path]] == ["2-middle.toml"]


def test_reordering_adding_and_deleting_rename_nothing(folder, draft):
    before = snapshot(folder)
    draft.move(2)
    draft.save()
    assert top_rows(folder) == ["RR", "RRR", "R"]
    assert snapshot(folder).keys() - before == {"pack.toml"}
    assert snapshot(folder).items() > before.items()
    draft.undo()
    draft.save()
    assert snapshot(folder) == before

    draft.go_to(0)
    draft.duplicate()
    draft.step(1)
    draft.delete()
    draft.add()
    draft.save()
    assert sorted(snapshot(folder)) == ["1-intro.toml", "2.toml", "3-end.toml", "4.toml"]
    assert load_pack(folder).levels == draft.levels


def test_the_order_joins_a_pack_toml_and_keeps_its_comments(folder, user_folder):
    text = "# mine\nname = 'Sunday'\nOrder = [ # easy first\n  '1-intro.toml',\n  \"2-middle.toml\", # hard\n]\n"
    write(folder / "Pack.toml", text)
    draft = Draft.open(folder, user_folder)
    draft.move(1)
    draft.save()
    assert top_rows(folder) == ["RR", "R", "RRR"]
    assert load_pack(folder).name == "Sunday"
    assert re.match(r"# mine\n.*# easy first\n *\"2-middle.toml\", *# hard\n", (folder / "Pack.toml").read_text(), re.S)


@pytest.mark.parametrize("opened", ["pack", "pack/all.toml"])
@pytest.mark.parametrize(("mark", "line_end"), [("", "\n"), ("\ufeff", "\r\n")])
def test_comments_stay_with_their_level_through_paint_and_reorder(tmp_path, user_folder, opened, mark, line_end):
    path = write(tmp_path / "pack" / "all.toml", (mark + HEAD + FIRST + SECOND).replace("\n", line_end))
    draft = Draft.open(tmp_path / opened, user_folder)
    paint(draft, 1, "BB")
    draft.move(-1)
    draft.save()
    expected = mark + HEAD + SECOND.replace("'GGG'", "'''\nBB\n'''") + "\n" + FIRST.rstrip() + "\n"
    assert snapshot(path.parent) == {"all.toml": expected.replace("\n", line_end).encode()}


def test_a_level_moved_into_the_middle_of_a_file_of_several_does_not_split_it(tmp_path, user_folder):
    write(tmp_path / "pack" / "a.toml", "bricks = 'W'")
    write(tmp_path / "pack" / "b.toml", FIRST + SECOND)
    before = snapshot(tmp_path / "pack")
    draft = Draft.open(tmp_path / "pack", user_folder)
    draft.move(1)
    draft.save()
    assert top_rows(draft.path) == ["RR", "W", "GGG"]
    assert snapshot(draft.path).items() > before.items()


@pytest.mark.parametrize(
    "text",
    [
        "# 1\nversion = 1 # 2\n# 3\nauthor = 'Me' # 4\nBoss = True # 5\nbricks = 'R' # 6\n# 7",
        "  # 1\n  bricks = 'R' # 2\n  charms = 'L' # 3\n\n  'floor' = 2 # 4\n",
        "version = 1 # 1\n# 2\n[[ \"levels\" ]] # 3\nbricks = 'R'\n# 4\n",
        "[[LEVELS]] # 1\nname = '''a\n[[levels]]\n'''\nbricks = 'R' # 2",
        "# 1\nlevels = [ # 2\n{bricks = 'R'}, # 3\n]",
    ],
)
def test_every_comment_outlives_every_change(tmp_path, user_folder, text):
    path = write(tmp_path / "a.toml", text)
    draft = Draft.open(path, user_folder)
    changes = [lambda: draft.edit(NEW), draft.add, lambda: draft.move(-1), draft.delete]
    for change in changes:
        change()
        assert draft.save() == []
        assert load_pack(path).levels == draft.levels
        assert sorted(re.findall(r"# (\d)", path.read_text())) == re.findall(r"# (\d)", text)


def test_an_undone_deletion_brings_back_the_file(folder, draft):
    before = snapshot(folder)
    draft.delete()
    draft.save()
    assert top_rows(folder) == ["RR", "RRR"]
    draft.undo()
    draft.save()
    assert snapshot(folder) == before


def test_a_new_file_differs_from_every_other_by_more_than_letter_case(folder, user_folder):
    write(folder / "4.TOML", "[tool]")
    write(folder / "3B.toml", "[tool]")
    draft = Draft.open(folder, user_folder)
    draft.step(-1)
    draft.add()
    draft.save()
    assert "3c.toml" in snapshot(folder)


def test_a_read_only_level_is_neither_changed_nor_deleted(folder, draft):
    before = snapshot(folder)
    for name in ("1-intro.toml", "2-middle.toml"):
        (folder / name).chmod(0o444)
    paint(draft, 0, "G")
    draft.step(1)
    draft.delete()
    assert ["is read-only" in note for note in draft.save()] == [True, True]
    assert top_rows(folder) == ["R", "G", "RR", "RRR"]
    assert snapshot(folder).items() > before.items()


@pytest.mark.parametrize("name", ["Set", "locked.toml"])
def test_what_cannot_be_changed_opens_as_a_copy(tmp_path, user_folder, name):
    path = write(tmp_path / name, record() if name == "Set" else CLEAN)
    path.chmod(0o444)
    before = path.read_bytes()
    draft = Draft.open(path, user_folder)
    draft.add()
    draft.save()
    assert path.read_bytes() == before
    assert load_pack(user_folder / path.stem).levels == draft.levels
    assert draft.notice


if os.name != "nt":  # there, links need a privilege and a folder has no mode

    def test_a_link_is_written_through_and_deleted_without_its_target(folder, user_folder, tmp_path):
        target = write(tmp_path / "shared.toml", "bricks = 'W'")
        target.chmod(0o640)
        (folder / "0.toml").symlink_to(target)
        draft = Draft.open(folder, user_folder)
        paint(draft, 0, "G")
        draft.move(1)
        draft.save()
        assert (folder / "0.toml").is_symlink()
        assert top_rows(target) == ["G"]
        assert target.stat().st_mode & 0o777 == 0o640
        draft.delete()
        draft.save()
        assert top_rows(folder) == ["R", "RR", "RRR"]
        assert top_rows(target) == ["G"]

    def test_a_file_that_another_level_links_to_is_not_deleted(folder, user_folder):
        (folder / "4.toml").symlink_to("1-intro.toml")
        draft = Draft.open(folder, user_folder)
        draft.delete()
        assert "is linked to another file" in draft.save()[0]
        assert top_rows(folder) == ["R", "RR", "RRR", "R"]

    def test_a_read_only_folder_is_left_for_a_copy(folder, draft, user_folder):
        before = snapshot(folder)
        paint(draft, 0, "G")
        folder.chmod(0o555)
        assert "read-only" in draft.save()[0]
        assert snapshot(folder) == before
        assert top_rows(user_folder / "pack rescued") == ["G", "RR", "RRR"]


class Kill(BaseException):
    pass


def save_until(draft, last_step):
    """Save, but kill the program at a given file operation. Return whether the save ended before that."""
    steps = itertools.count()

    def dying(operation):
        def call(*arguments, **options):
            if next(steps) >= last_step:  # nothing works from here on, clean-up included
                raise Kill
            return operation(*arguments, **options)

        return call

    with pytest.MonkeyPatch.context() as patch, pytest.raises(Kill):
        for name in ("replace", "rename", "unlink", "rmdir", "mkdir", "fsync"):
            patch.setattr(os, name, dying(getattr(os, name)))
        patch.setattr(Draft, "_lock", lambda self: nullcontext())  # a real kill would free it
        draft.save()
        raise Kill
    return not draft.unsaved


@pytest.mark.parametrize("typed_after", [False, True])
def test_a_kill_at_any_step_leaves_the_old_pack_or_the_new(folder, user_folder, typed_after):
    old = snapshot(folder)
    outcomes = set()
    for last_step in itertools.count():
        pack = folder.with_name(str(last_step))
        for name, content in old.items():
            write(pack / name, content)
        draft = Draft.open(pack, user_folder)
        draft.delete()
        paint(draft, 0, "G")
        draft.duplicate()
        draft.move(1)
        if save_until(draft, last_step):
            break
        outcome = top_rows(pack)
        outcomes.add(tuple(outcome))
        if typed_after:
            write(pack / "1-intro.toml", "bricks = 'B'")
            write(pack / "2-middle.toml", "bricks = 'Y'")
            outcome = top_rows(pack)
            assert {"B", "Y"} < set(outcome)
        Draft.open(pack, user_folder).save()
        assert top_rows(pack) == outcome
        assert not [path for path in pack.iterdir() if path.is_dir()]
    assert outcomes == {("R", "RR", "RRR"), ("G", "RRR", "G")}


def test_a_save_that_version_1_left_unfinished_opens_whole_and_is_finished(folder, user_folder):
    write(folder / ".saving" / "1-intro.toml", "")
    write(folder / ".saving" / "2-middle.toml", "bricks = 'G'")
    assert top_rows(folder) == ["G", "RRR"]
    Draft.open(folder, user_folder).save()
    assert top_rows(folder) == ["G", "RRR"]
    assert sorted(snapshot(folder)) == ["2-middle.toml", "3-end.toml"]


def test_levels_too_large_for_their_one_file_are_saved_in_a_folder(tmp_path, user_folder, monkeypatch):
    monkeypatch.setattr("arkanoid.packs.saving.save.MAX_FILE_BYTES", 300)
    draft = Draft.open(write(tmp_path / "a.toml", FIRST + SECOND), user_folder)
    paint(draft, 0, "R" * 64)
    paint(draft, 1, "G" * 64)
    assert "file is too large" in draft.save()[0]
    assert load_pack(user_folder / "a rescued").levels == draft.levels


def test_what_is_not_ours_is_refused(tmp_path):
    files = {"Set": record().encode(), "project.toml": b"[project]\nx = 1", "broken.toml": b"bricks = 'q'"}
    for name, content in files.items():
        with pytest.raises(PackError):
            save_pack([NEW], write(tmp_path / name, content))
    assert snapshot(tmp_path) == files
    with pytest.raises(PackError, match="installed game"):
        save_pack(load_pack(BUILTIN).levels, BUILTIN / ".." / "station")


@pytest.mark.parametrize("pack", [[replace(NEW, name="x" * 201)], [replace(NEW, name="\ud800")], [NEW] * 1001])
def test_what_would_not_load_is_not_saved(folder, pack):
    before = snapshot(folder)
    with pytest.raises(PackError):
        save_pack(pack, folder)
    assert snapshot(folder) == before


def test_a_new_pack_gets_a_free_and_harmless_name(tmp_path):
    (tmp_path / "mine").mkdir()
    names = [free_path(tmp_path, name).name for name in ("Mine", "../a/b:", "", "東京", "NUL")]
    assert names == ["Mine 2", "a b", "Pack", "東京", "NUL pack"]


def test_loading_a_pack_does_not_import_the_libraries_that_only_saving_needs(folder):
    code = (
        "import sys; before = set(sys.modules); from arkanoid.packs.load import load_pack;"
        "load_pack(sys.argv[1]);"
        "print({'tomlkit', 'filelock'} & set(sys.modules) - before)"
    )
    assert subprocess.check_output([sys.executable, "-c", code, folder], text=True).strip() == "set()"
