"""The history of each stored format, as steps from one version's plain data to the next's.

To change a format, append a step to its list: the version is one more than the number of steps. A step changes the
dictionary that it is given. It uses nothing from the rest of the game, which moves on while the step must not.
"""

from collections.abc import Callable
from typing import Any

Data = dict[str, Any]
Step = Callable[[Data], None]


def _save_2(save: Data) -> None:
    """There are many saves, and one may wait at Game over. A mode is a class, and a boss has a key."""
    match, players = save["match"], save["match"]["players"]
    save.update(game=f"{players[0]['world']['chance']['state']:x}", saved_at=0.0)  # 0 leaves it to the file's date
    match["class"] = "Practice" if match.pop("practice") else "Turns" if len(players) > 1 else "Campaign"
    for level in (*match["pack"]["levels"], *(player["world"]["level"] for player in players)):
        level["boss"] = {True: "warden", False: ""}[level["boss"]]
    for player in players:
        player["score_filed"] = False
        _world_2(player["world"])


def _world_2(world: Data) -> None:
    """Paddles are a list and things have owners, the boss is one of the targets, and each purpose has its stream."""

    def take(**new_and_old: str) -> Data:
        return {new: world.pop(old) for new, old in new_and_old.items()}

    grid, boss, seed = world["grid"], world.pop("boss"), world.pop("chance")["state"]
    world["round"] = take(level="level", number="number", zone="zone", difficulty="difficulty") | {"seed": seed}
    world["streams"], world["help"] = {}, world.pop("help_level")
    paddle = world.pop("paddle") | take(effects="effects", width_steps="width_steps")
    world["paddles"] = [paddle | {"index": 0, "upgrades": []}]
    for body in world["balls"] + world["bolts"]:
        body["owner"] = 0
    world["targets"] = [enemy | {"class": "Enemy"} for enemy in world.pop("enemies")]
    if boss:
        safe_until = world["time"] + boss.pop("hurt")
        world["targets"].insert(0, boss | {"class": "Warden", "safe_until": safe_until})
    world["gates"] = take(timer="enemy_timer", gaps="gates", opening="opening_gate")
    world["drops"] = take(life_dropped="life_dropped")
    world["drops"] |= {"prizes": grid.pop("prizes"), "last": world.pop("last_drop") or None}
    grid["fuses"] = [[*fuse, 0] for fuse in grid["fuses"]]
    for derived in ("cell_width", "cell_height", "remaining", "revision"):
        del grid[derived]


def _scores_2(scores: Data) -> None:
    """Times follow levels. Which level had each number is learnt when the pack is next seen."""
    packs = []
    for key, records in scores["packs"].items():
        records = {"reached": 1, "tables": {}, "times": {}} | records
        for difficulty, times in records["times"].items():
            records["times"][difficulty] = {f"round {int(number)}": seconds for number, seconds in times.items()}
        packs.append({"pack": {"key": key, "symbols": "", "levels": [], "names": [], "sample": []}} | records)
    scores["packs"] = packs


SAVE: list[Step] = [_save_2]
SCORES: list[Step] = [_scores_2]
SETTINGS: list[Step] = []  # these are given one setting at a time, as {name: value}
