"""These test the editor while a text editor, a file manager or another editor changes the same pack."""

import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.format import staging
from arkanoid.packs.load import load_pack
from tests.packs.samples import paint, snapshot, top_rows, write


def test_other_levels_that_were_added_changed_or_deleted_stay_so_even_through_undo(folder, draft):
    paint(draft, 0, "G")
    write(folder / "2-middle.toml", "bricks = 'B'")
    write(folder / "4.toml", "bricks = 'Y'")
    (folder / "3-end.toml").unlink()
    assert draft.save() == []
    assert top_rows(folder) == ["G", "B", "Y"]
    assert load_pack(folder).levels == draft.levels
    draft.undo()
    draft.save()
    assert top_rows(folder) == ["R", "B", "Y"]


@pytest.mark.parametrize("opened", ["", "1-intro.toml"])
def test_both_versions_of_the_current_level_are_kept(folder, user_folder, opened):
    draft = Draft.open(folder / opened, user_folder)
    paint(draft, 0, "G")
    write(folder / "1-intro.toml", "bricks = 'B' # theirs")
    (note,) = draft.save()
    assert "Both versions are kept" in note
    assert top_rows(draft.path)[:2] == ["B", "G"]
    assert draft.level.name == "1-intro (my version)"
    assert "bricks = 'B' # theirs" in (folder / "1-intro.toml").read_text()
    draft.undo()
    assert draft.save() == []
    assert top_rows(folder) == ["B", "RR", "RRR"]


def test_paint_that_is_redone_after_an_outside_change_is_a_second_version_with_its_comments(folder, draft):
    paint(draft, 0, "G")
    draft.undo()
    write(folder / "1-intro.toml", "bricks = 'B'")
    draft.save()
    draft.redo()
    draft.save()
    assert top_rows(folder) == ["B", "G", "RR", "RRR"]
    assert (folder / "2.toml").read_text()[:11] == "# the intro"


def test_a_comment_added_outside_is_no_conflict_but_stops_a_deletion(folder, draft):
    paint(draft, 0, "G")
    draft.step(1)
    draft.delete()
    for name in ("1-intro.toml", "2-middle.toml"):
        write(folder / name, (folder / name).read_text() + "# an afterthought\n")
    (note,) = draft.save()
    assert "'2-middle' was not deleted" in note
    assert top_rows(folder) == ["G", "RR", "RRR"]
    assert (folder / "1-intro.toml").read_text().endswith("# an afterthought\n")


def test_changes_to_two_levels_of_one_file_are_joined(tmp_path, user_folder):
    text = "".join(f"[[levels]]\nname = '{row}'\nbricks = '{row}'\n" for row in "RGB")
    draft = Draft.open(write(tmp_path / "a.toml", text), user_folder)
    paint(draft, 1, "W")
    write(draft.path, "[[levels]]\nbricks = 'A'\n" + text.replace("bricks = 'B'", "bricks = 'Y'"))
    assert draft.save() == []
    assert top_rows(draft.path) == ["A", "R", "W", "Y"]


def test_a_painted_level_that_was_deleted_outside_comes_back(folder, draft):
    paint(draft, 1, "G")
    (folder / "2-middle.toml").unlink()
    assert "was deleted from" in draft.save()[0]
    assert top_rows(folder) == ["R", "G", "RRR"]
    assert (folder / "2-middle.toml").read_text()[:12] == "# the middle"


def test_a_pack_that_has_gone_is_written_again(folder, draft):
    paint(draft, 1, "G")
    shutil.rmtree(folder)
    draft.save()
    assert top_rows(folder) == ["R", "G", "RRR"]


def test_paint_follows_a_file_that_was_renamed(folder, user_folder):
    write(folder / "0.toml", "name = 'Zero'\nbricks = 'W'")
    draft = Draft.open(folder, user_folder)
    paint(draft, 0, "G")
    (folder / "0.toml").rename(folder / "9.TOML")
    assert draft.save() == []
    assert top_rows(folder) == ["R", "RR", "RRR", "G"]
    assert len(snapshot(folder)) == 4


def test_a_half_typed_file_is_left_alone(folder, draft):
    paint(draft, 0, "G")
    broken = write(folder / "1-intro.toml", "bricks = 'BB")
    assert any("1-intro.toml, line 1" in note for note in draft.save())
    write(broken, broken.read_text() + "'")
    assert sorted(top_rows(folder)) == ["BB", "G", "RR", "RRR"]


def test_a_change_in_the_last_instant_of_a_save_is_kept_too(folder, draft, monkeypatch):
    def finish_late(folder, finish=staging.finish_changes):
        write(folder / "1-intro.toml", "bricks = 'B'")
        return finish(folder)

    paint(draft, 0, "G")
    monkeypatch.setattr(staging, "finish_changes", finish_late)
    assert "Your version is saved as" in draft.save()[0]
    assert sorted(top_rows(folder)) == ["B", "G", "RR", "RRR"]


def test_two_new_orders_are_both_kept(folder, draft, user_folder):
    draft.move(1)
    write(folder / "pack.toml", "order = ['3-end.toml']")
    assert "order of its levels was changed outside" in draft.save()[0]
    assert top_rows(folder) == ["RRR", "R", "RR"]
    assert top_rows(user_folder / "pack rescued") == ["RR", "R", "RRR"]


def test_two_new_packs_do_not_share_a_folder(user_folder):
    drafts = [Draft.open(None, user_folder) for _ in range(2)]
    for draft, row in zip(drafts, "RG", strict=True):
        paint(draft, 0, row)
        draft.save()
    assert top_rows(user_folder / "My levels") == ["R"]
    assert top_rows(user_folder / "My levels 2") == ["G"]


def test_editors_that_save_at_the_same_moment_keep_every_version(folder, user_folder):
    drafts = [Draft.open(folder, user_folder) for _ in range(4)]
    for draft, row in zip(drafts, "WGBY", strict=True):
        paint(draft, 0, row)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(Draft.save, drafts))
    assert sorted(top_rows(folder)) == ["B", "G", "RR", "RRR", "W", "Y"]


def test_the_copy_of_unsaved_work_is_written_by_another_thread(draft, user_folder, monkeypatch):
    writers = set()

    def spy(path, content, write=staging.write_atomically):
        writers.add(threading.current_thread())
        write(path, content)

    monkeypatch.setattr(staging, "write_atomically", spy)
    for row in "GB":
        paint(draft, 0, row)
        draft.keep_copy()
    draft.wait_for_copy()
    assert top_rows(user_folder / "pack unsaved") == ["B", "RR", "RRR"]
    assert writers
    assert threading.current_thread() not in writers
    draft.save()
    draft.wait_for_copy()
    assert not [*user_folder.iterdir()]


@pytest.mark.parametrize("name", ["2-middle.toml", "notes.txt"])
def test_a_copy_that_someone_has_changed_is_theirs(draft, user_folder, name):
    paint(draft, 0, "G")
    draft.keep_copy()
    draft.wait_for_copy()
    write(user_folder / "pack unsaved" / name, "bricks = 'Y'")
    theirs = snapshot(user_folder)
    paint(draft, 0, "B")
    draft.keep_copy()
    draft.wait_for_copy()
    assert top_rows(user_folder / "pack unsaved 2")[0] == "B"
    draft.close()
    assert snapshot(user_folder) == theirs
