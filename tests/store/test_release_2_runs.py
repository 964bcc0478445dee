"""The runs of release 2.0.0 play on, and what they had unlocked stays unlocked. Its own code wrote the fixtures."""

import json
from collections import Counter
from pathlib import Path

import pytest

from arkanoid.game.kinds.upgrades import RETIRED, UPGRADES
from arkanoid.game.modes.match import Phase
from arkanoid.game.modes.run import PICK_MEDALS
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.runs import skip_round
from arkanoid.store.saves.saved_game import SavedGame
from arkanoid.store.store import Store

FIXTURES = Path(__file__).parent / "fixtures"
SAVES = sorted(
    path for pattern in ("*-runs/*.json", "*/saves/run*.json", "*/saves/daily.json") for path in FIXTURES.glob(pattern)
)
DT = 1 / 30
# By how many unlocks release 2.0.0 asked for them.
OLD_UNLOCKS = {
    0: "fusee repeater deadbeat oyster cuckoo rattrapante noon_gun powder_train flint rotor long_stroke tourbillon "
    "jacquemart recoil pinion jewelling moon_phase alarm plumb_bob gong pendulum hunter_case parachute",
    2: "necklace sunburst",
    8: "tempering flyback pivot_drill eight_day metronome skeleton",
    16: "banking_pins slow_match remontoire hacking subdial chatelaine orrery dual_time",
    24: "swan_song fire_gilding sonnerie bridle hot_rivets perpetual sweep_hand regulator",
    31: "nacre fulminate fast_train overwound drop_forge hallmark high_beat",
}


def old_build(path):
    return json.loads(path.read_bytes())["match"]["players"][0]["world"]["paddles"][0]["upgrades"]


def successor(key):
    return RETIRED.get(key) or UPGRADES[key]


def test_the_fixtures_hold_every_upgrade_of_the_release():
    held = {key for path in SAVES for key in old_build(path)}
    assert held == set(" ".join(OLD_UNLOCKS.values()).split())
    assert held >= set(RETIRED)


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_each_upgrade_is_kept_replaced_or_paid_back(path):
    old = json.loads(path.read_bytes())["match"]
    run = SavedGame.read(path.read_bytes()).load()
    owed = Counter(map(successor, old_build(path)))
    assert Counter(run.build) == {upgrade: min(times, upgrade.most_times) for upgrade, times in owed.items()}
    assert run.medals == old["medals"] + PICK_MEDALS * (owed.total() - len(run.build))
    assert set(run.replaced) == set(old_build(path)) & set(RETIRED)
    assert set(run.offer) == set(map(successor, old["offer"]))
    assert run.tier == {"easy": 1, "normal": 3, "hard": 3}[old["difficulty"]]
    assert (run.player.lives, run.player.score) == (old["players"][0]["lives"], old["players"][0]["score"])


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_run_plays_on_is_saved_again_and_reaches_its_end(tmp_path, path):
    run = SavedGame.read(path.read_bytes()).load()
    pilots = [Autopilot(owner=owner) for owner in range(run.paddle_count)]
    events = []
    run.go_on()
    while run.offer:
        run.take(run.offer[0])
    if run.roads:
        run.take_road(run.roads[0])
    for _ in range(round(6 / DT)):
        events += run.step([pilot.controls(run.world, DT) for pilot in pilots], DT)
    assert events
    assert SavedGame.read(SavedGame.of(run, "game", 1.0).content).load() == run
    while run.world.round.number < run.length:
        skip_round(run)
    run.enter(Phase.CLEARED)
    run.next_round()
    assert run.won
    store = Store(tmp_path, read_only=True)
    run.player.score += 1
    run.file_score(store, "Ann", "game")
    assert [score.endless for score in store.high_scores(None, run.table)] == [run.endless]


@pytest.mark.parametrize("unlocks", OLD_UNLOCKS)
def test_what_was_unlocked_or_its_replacement_stays_unlocked(tmp_path, unlocks):
    if unlocks:  # A player who had never cleared a round has no file.
        old = json.loads((FIXTURES / "release-2.0.0" / "runs.json").read_bytes())
        (tmp_path / "runs.json").write_text(json.dumps(old | {"cleared": 3 * unlocks}))
    had = " ".join(keys for needed, keys in OLD_UNLOCKS.items() if needed <= unlocks).split()
    new_player = Store(tmp_path / "new", read_only=True).runs
    for _ in range(2):
        store = Store(tmp_path)
        assert set(store.runs.unlocked) == {*map(successor, had), *new_player.unlocked}
        store.runs.choose_tier(2)
        store.flush()
        assert not store.notices
