"""Version 1 filed times by round number. Each must reach its own level, whatever is done first with the pack."""

import json

import pytest

from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.load import load_pack, pack_key_at
from arkanoid.ui.start.loading import Loading
from arkanoid.ui.start.plan import Launch
from tests.packs.samples import write


@pytest.fixture
def mine(player, tmp_path):
    """A pack of three levels, with a time for the second."""
    folder = player.app.store.levels_folder / "mine"
    for number in (1, 2, 3):
        write(folder / f"{number}.toml", f"bricks = '{'R' * number}'")
    scores = {
        "version": 1,
        "packs": {pack_key_at(folder): {"reached": 3, "tables": {}, "times": {"normal": {"2": 9.5}}}},
    }
    write(tmp_path / "scores.json", json.dumps(scores))
    player.restart()
    return folder


def times_after_restart(player, folder):
    player.restart()
    pack = load_pack(folder)
    return [player.app.store.best_time(pack, "normal", number) for number in (1, 2, 3)]


def test_a_pack_is_reordered_in_the_editor_before_it_is_played(player, mine):
    app = player.app
    draft = Draft.open(mine, player.app.store.levels_folder)
    app.swap(Loading(app, Launch(app.pack, {}, None, draft, None, min_fps=0)))
    for _ in range(600):
        if player.screen == "Loading":
            player.send()
    assert player.screen == "Editor"
    draft.move(1)
    draft.save()
    assert times_after_restart(player, mine) == [9.5, None, None]


def test_a_pack_is_browsed_while_one_of_its_files_has_a_fault(player, mine):
    write(mine / "1.toml", "bricks = R")
    player.choose("Level packs")
    while player.app.screen.reading and not any(card.error for card in player.app.screen.cards):
        player.send()
    write(mine / "1.toml", "bricks = 'R'")
    assert times_after_restart(player, mine) == [None, 9.5, None]
