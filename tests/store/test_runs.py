"""Saved runs, and their records."""

import json
from dataclasses import replace
from datetime import date

import pytest

from arkanoid.game.modes import Daily, Run
from arkanoid.game.modes.codes import Code
from arkanoid.game.modes.match import Phase
from arkanoid.game.pilots.runs import skip_round
from arkanoid.game.state.status import Earned
from arkanoid.store.formats import Unusable
from arkanoid.store.saves.saved_game import SavedGame
from arkanoid.store.store import Store
from tests.store.games import BUSY, in_flight, play

DAY = date(2027, 1, 4)


def reloaded(run):
    return SavedGame.read(SavedGame.of(run, "game", 1.0).content).load()


def picking(run, number):
    while run.world.round.number < number:
        skip_round(run)
    run.enter(Phase.CLEARED)
    run.next_round()
    return run


def scoring(score, run=None, assisted=False):
    run = run or Run.of(Code(1))
    run.player.score = score
    run.assisted = assisted
    return run


@pytest.mark.parametrize("number", [3, 14])
def test_a_run_resumes_exactly_in_a_pick_and_in_flight(number):
    run = picking(Daily.on(DAY), number)
    run.medals = 12
    run.redraw()
    run.add_pick()
    twin = reloaded(run)
    for each in (run, twin):
        each.redraw()
        while each.offer:
            each.take(each.offer[-1])
    assert play(run, 4) == play(twin, 4)
    assert twin.day == DAY
    assert play(reloaded(run), 2) == play(run, 2)


@pytest.mark.parametrize(
    "damage", [{"medals": -1}, {"unlocks": 2**20}, {"replaced": ["nonesuch"]}, {"picks": 0}, {"offer": ["nonesuch"]}]
)
def test_a_run_that_the_rules_could_not_make_is_damaged(damage):
    document = json.loads(SavedGame.of(picking(Run.of(Code(1)), 1), "game", 1.0).content)
    document["match"] |= damage
    with pytest.raises(Unusable):
        SavedGame.read(json.dumps(document).encode())


def test_earnings_add_up_over_the_rounds_and_are_saved():
    run = Run.of(Code(1))
    for _ in range(2):
        run.world.upgrades.earned["pendulum"] = Earned(points=100, bricks=2)
        skip_round(run)
    run.world.upgrades.earned = {"pendulum": Earned(points=1)}
    assert reloaded(run).earnings["pendulum"] == Earned(points=201, bricks=4)


def test_runs_are_saved_beside_a_campaign(tmp_path):
    store = Store(tmp_path)
    for match in (in_flight(1), Run.of(Code(1)), Daily.on(DAY)):
        store.save_game(match)
    store.flush()
    store = Store(tmp_path)
    assert [entry.saved.label for entry in [entry for entry in store.saved_games() if not entry.saved.pack]] == [
        str(DAY),
        str(Code(1)),
    ]
    assert len(store.saved_games(BUSY)) == 1


def test_two_copies_of_the_game_add_to_each_others_records(tmp_path):
    copies = Store(tmp_path), Store(tmp_path)
    for n, store in enumerate(copies):
        scoring(100 + n).file_score(store, "A", f"game {n}")
        store.flush()
    store = Store(tmp_path)
    assert [entry.score for entry in store.high_scores(None, "tier1")] == [101, 100]


def test_a_run_that_goes_on_after_its_win_is_listed_once(tmp_path):
    store = Store(tmp_path, read_only=True)
    for score, name in ((100, "Player"), (150, "Player"), (150, "Zoë")):
        scoring(score).file_score(store, name, "game")
    assert [(entry.name, entry.score) for entry in store.high_scores(None, "tier1")] == [("Zoë", 150)]


def test_a_run_that_two_copies_end_is_listed_once_with_its_best_score(tmp_path):
    for store, score in zip((Store(tmp_path), Store(tmp_path)), (150, 100), strict=True):
        scoring(score).file_score(store, "Ann", "game")
        store.flush()
    assert [entry.score for entry in Store(tmp_path).high_scores(None, "tier1")] == [150]


def test_an_assist_after_the_win_leaves_the_unassisted_record(tmp_path):
    store = Store(tmp_path, read_only=True)
    scoring(100).file_score(store, "Ann", "game")
    scoring(150, assisted=True).file_score(store, "Ann", "game")
    assert [(entry.score, entry.assisted) for entry in store.high_scores(None, "tier1")] == [(150, True), (100, False)]


def test_endless_rounds_are_ranked_apart_by_the_round_reached(tmp_path):
    store = Store(tmp_path, read_only=True)
    for game, number, score in (("far", 15, 200), ("rich", 14, 900)):
        run = scoring(100)
        run.file_score(store, "Player", game)
        run.endless = True
        run.world.round = replace(run.world.round, number=number)
        scoring(score, run).file_score(store, game, game)
    assert [(entry.name, entry.score) for entry in store.high_scores(None, "tier1")] == [("far", 100), ("rich", 100)]
    assert [entry.round for entry in store.high_scores(None, Run.table_of(1, endless=True))] == [15, 14]


def test_the_endless_rounds_of_a_daily_run_stay_out_of_the_days_table():
    daily = Daily.on(DAY)
    daily.endless = True
    assert daily.table == Run.table_of(Daily.fixed_tier, endless=True)


def test_a_day_keeps_its_best_apart_from_pairs_and_from_assisted_runs(tmp_path):
    store = Store(tmp_path)
    for n, (score, paddle_count, assisted) in enumerate(
        [(200, 1, False), (100, 1, False), (900, 1, True), (500, 2, False)]
    ):
        scoring(score, Daily.on(DAY, paddle_count), assisted).file_score(store, "A", f"game {n}")
    store.flush()
    store = Store(tmp_path)
    assert [
        [entry.score for entry in store.high_scores(None, Daily.table_on(DAY, paddle_count))] for paddle_count in (1, 2)
    ] == [[900, 200], [500]]
    assert not store.high_scores(None, "tier1")


def test_damaged_records_are_reported_and_kept(tmp_path):
    (tmp_path / "runs.json").write_text('{"version": 1, "cleared": -5}')
    store = Store(tmp_path)
    assert "runs.json is damaged" in store.notices[0]
    scoring(100).file_score(store, "A", "game")
    store.flush()
    assert "-5" in (tmp_path / "runs-kept-1.json").read_text()
    assert Store(tmp_path).high_scores(None, "tier1")
