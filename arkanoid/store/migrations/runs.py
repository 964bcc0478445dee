"""The steps that bring the runs of release 2.0.0, saved or ended, into the time of tiers, characters and feats."""

from arkanoid.game.kinds.upgrades import RETIRED, UPGRADES
from arkanoid.store.migrations.steps import Data

_ROUNDS_PER_UNLOCK = 3
_ORDER_OF_UNLOCKS = """
    necklace sunburst tempering flyback pivot_drill eight_day metronome skeleton
    banking_pins slow_match remontoire hacking subdial chatelaine orrery dual_time
    swan_song fire_gilding sonnerie bridle hot_rivets perpetual sweep_hand regulator
    nacre fulminate fast_train overwound drop_forge hallmark high_beat
"""
_TIERS = {"easy": "tier1", "normal": "tier3", "hard": "tier3"}  # the open tiers that have as many lives
_ALL_UNLOCKS = 2**20 - 1
_MEDALS_PER_UPGRADE = 6  # the price of a pick


def records_to_version_3(runs: Data) -> None:
    """Keep the upgrades that cleared rounds had unlocked, and name the daily runs' tables apart from difficulties.

    The tables for Easy, Normal and Hard stay as they are.
    """
    unlocks = max(runs.pop("cleared"), 0) // _ROUNDS_PER_UNLOCK
    runs["kept_upgrades"] = _present_keys_once(_ORDER_OF_UNLOCKS.split()[:unlocks])
    runs.pop("announced")
    runs.pop("counted", None)
    for table in runs["tables"]:
        if table["day"]:
            table["key"]["name"] = "daily"


def save_to_version_4(save: Data) -> None:
    """Give a saved run a tier, and replace its retired upgrades. It may be offered every upgrade from now on."""
    run = save["match"]
    if run["class"] not in ("run", "daily"):
        return
    (player,) = run["players"]
    old_build = player["world"]["paddles"][0]["upgrades"]
    build = _present_build(old_build)
    run["difficulty"] = _TIERS[run["difficulty"]]
    run["unlocks"] = _ALL_UNLOCKS
    run["replaced"] = [key for key in dict.fromkeys(old_build) if key in RETIRED]
    run["medals"] += _MEDALS_PER_UPGRADE * (len(old_build) - len(build))
    run["offer"] = _present_keys_once(run["offer"])
    _world_to_4(player["world"], build)
    if run["past"]:
        _world_to_4(run["past"]["start"], build)


def _world_to_4(world: Data, build: list[str]) -> None:
    """Give a run's world its tier and its build, and forget how far the retired upgrades had counted."""
    world["round"]["difficulty"] = _TIERS[world["round"]["difficulty"]]
    for paddle in world["paddles"]:
        paddle["upgrades"] = build
    state = world["upgrades"]
    state["counts"] = {key: count for key, count in state["counts"].items() if key not in RETIRED}


def _present_build(old_build: list[str]) -> list[str]:
    """Return a build with its retired upgrades replaced, and none held more often than it can be taken."""
    build: list[str] = []
    for key in map(_present_key, old_build):
        if build.count(key) < UPGRADES[key].most_times:
            build.append(key)
    return build


def _present_keys_once(keys: list[str]) -> list[str]:
    return list(dict.fromkeys(map(_present_key, keys)))


def _present_key(key: str) -> str:
    """Return an upgrade's key or, if it is retired, that of its replacement."""
    return RETIRED[key].key if key in RETIRED else key
