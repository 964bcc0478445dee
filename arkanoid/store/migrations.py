"""The history of each stored format, as steps from one version's plain data to the next's.

To change a format, append a step to its list: the version is one more than the number of steps. A step changes the
dictionary that it is given. It uses nothing from the rest of the game, which moves on while the step must not, but the
table of what version 1 called things. A new field that has a default needs a new version, but no code in its step.
"""

from collections import Counter
from collections.abc import Callable
from typing import Any

from arkanoid.packs.format import version1

Data = dict[str, Any]
Step = Callable[[Data], None]


def _save_2(save: Data) -> None:
    """There are many saves, and one may wait at Game over. A mode is a class, and a boss has a key."""
    match, players = save["match"], save["match"]["players"]
    save.update(game=f"{players[0]['world']['chance']['state']:x}", saved_at=0.0)  # 0 leaves it to the file's date
    match["class"] = "Practice" if match.pop("practice") else "Turns" if len(players) > 1 else "Campaign"
    match["past"], match["assisted"] = None, False
    for level in (*match["pack"]["levels"], *(player["world"]["level"] for player in players)):
        _level_2(level)
    for player in players:
        player |= {"score_filed": False, "opening_score": player["score"], "opening_lives": player["lives"]}
        player["round_assisted"] = False
        _world_2(player["world"])
        _mainspring_2(player["world"])
    _company_2(match)
    for player in players:
        _works_2(player["world"])


def _level_2(level: Data) -> None:
    level |= {"groups": [], "parts": []}
    level["boss"] = {True: "warden", False: ""}[level["boss"]]
    level["bricks"] = list(version1.BRICKS.grid(level["bricks"]))
    level["charms"] = list(version1.CHARMS.grid(level.pop("capsules")))
    level["floor"], level["pest"] = level.pop("zone"), (version1.PESTS | {"": ""})[level.pop("enemy")]


def _world_2(world: Data) -> None:
    """Paddles are a list and things have owners, the boss is one of the targets, and each purpose has its stream."""

    def take(**new_and_old: str) -> Data:
        return {new: world.pop(old) for new, old in new_and_old.items()}

    _widen(world)
    grid, boss, seed = world["grid"], world.pop("boss"), world.pop("chance")["state"]
    world["round"] = take(level="level", number="number", floor="zone", difficulty="difficulty") | {"seed": seed}
    world["round"]["haste"] = 1.0
    world |= take(help="help_level", rivets="bolts", charms="capsules") | {"streams": {}}
    effects = _effects_2(world.pop("effects"), world.pop("width_steps"))
    world["paddles"] = [world.pop("paddle") | {"index": 0, "upgrades": [], "effects": effects}]
    for body in world["balls"] + world["rivets"]:
        body["owner"] = 0
    for charm in world["charms"]:
        charm["kind"] = version1.CHARMS.keys[charm["kind"]]
    world["targets"] = world.pop("enemies")
    for pest in world["targets"]:
        pest |= {"class": "Pest", "kind": version1.PESTS[pest["kind"]]}
        del pest["feeling"], pest["climbing"]
    if boss:
        world["targets"].insert(0, _warden_2(boss, world["time"]))
    world["prizes"] = {cell: version1.CHARMS.keys[key] for cell, key in grid.pop("prizes").items()}
    world["pace"], world["hatch_in"] = max(world["pace"], 0.0), 0.0
    for brick in filter(None, grid["cells"]):
        brick |= {"kind": version1.BRICKS.keys[brick["kind"]], "brood": 0}
    grid["fuses"] = [[*fuse, 0] for fuse in grid["fuses"]]
    for derived in ("cell_width", "cell_height", "remaining", "revision"):
        del grid[derived]
    for gone in ("enemy_timer", "gates", "opening_gate", "exit_open", "last_drop", "life_dropped"):
        del world[gone]


def _warden_2(boss: Data, time: float) -> Data:
    """It keeps its health, takes its place at the dial's centre, and calls off any attack."""
    place = {"x": 468.0, "y": 306.0, "prev_x": 468.0, "prev_y": 306.0, "age": time, "prev_age": time}
    fight: Data = {"safe_until": time + boss["hurt"], "dazed": 0.0, "rest": 3.0, "blow": None, "broken": []}
    return {"class": "Warden", **place, **fight} | {name: boss[name] for name in ("health", "max_health", "attacks")}


def _mainspring_2(world: Data) -> None:
    """Each starts as it does in a new round."""
    world["grid"] |= {"clock": world["time"], "dropped": {}, "folded": {}, "cracks": []}
    spring = {"charge": 1 / 3, "down": False, "pressed_for": None, "hand": None, "prev_hand": None}
    world["paddles"][0] |= {"spring": spring, "echo": None, "trail": []}
    for ball in world["balls"]:
        ball |= {"aimed_by": None, "punch": 0}
    world |= {"clock": world["time"], "tempo": 1.0, "halt": 0.0, "encores": [], "misses": 0}
    world["full_after"] = 0.0
    world["chain"] = {"links": 0, "seconds": 0.0, "best": 0}
    world["bricks"] = sum(symbol not in ".=#@" for symbol in "".join(world["round"]["level"]["bricks"]))


def _company_2(match: Data) -> None:
    """People have names, and a pair of menders has relays and an account of its deeds."""
    match |= {"names": [], "rewinder": 0}
    for player in match["players"]:
        player["earlier_deeds"], world = [], player["world"]
        world["paddles"][0]["deeds"] = dict.fromkeys(("bricks", "wounds", "returns", "relays", "strikes", "charms"), 0)
        for ball in world["balls"]:
            ball["earned"] = False


def _works_2(world: Data) -> None:
    """Upgrades have things under way."""
    world["works"] = {"counts": {}, "blows": [], "strain": 0}
    for ball in world["balls"]:
        ball["primed"] = False
    for rivet in world["rivets"]:
        rivet["drilled"] = 0


def _widen(world: Data) -> None:
    """The field is half as wide again, and some grids are deeper. What is among the bricks keeps its place there."""
    grid = world["grid"]
    height = min(max(468 / grid["columns"], 12.0), 24.0, 552 / grid["rows"])
    old, new = grid["cell_height"] * grid["rows"], height * grid["rows"]
    for ball in world["balls"]:
        for name in ("y", "prev_y"):
            y = ball[name]
            ball[name] = y * new / old if y < old else y + (new - old) * max(641 - y, 0) / (641 - old)
    for thing in [world["paddle"]] + world["balls"] + world["bolts"] + world["capsules"] + world["enemies"]:
        thing |= {name: thing[name] * 1.5 for name in ("x", "prev_x", "left", "right") if name in thing}


def _effects_2(effects: Data, width_steps: int) -> Data:
    """Every effect has a time. Those that lasted for a life get a generous one."""
    steps = {"widen" if width_steps > 0 else "narrow": None} if width_steps else {}
    running: Data = {}
    for key, left in (effects | steps).items():
        charm = running.setdefault(version1.CHARMS.keys[key], {"seconds": 0.0, "stack": 1})
        charm["seconds"] += 30.0 if left is None else left
    return running


def _scores_2(scores: Data) -> None:
    """Times follow levels. Which level had each number is learnt when the pack is next seen."""
    packs = []
    for key, records in scores["packs"].items():
        records = {"reached": 1, "tables": {}, "times": {}, "medals": {}} | records
        for table in records["tables"].values():
            for score in table:
                score["assisted"] = False
        for difficulty, times in records["times"].items():
            records["times"][difficulty] = {f"round {int(number)}": seconds for number, seconds in times.items()}
        packs.append({"pack": {"key": key, "symbols": "", "levels": [], "names": [], "sample": []}} | records)
    scores["packs"] = packs


def _save_3(save: Data) -> None:
    """Classes have keys in place of their names, and saves are put in order apart from their dates."""
    match = save["match"]
    save["order"] = save["saved_at"]
    if match["class"] in ("Run", "Daily"):
        match["pack"] = None  # it was an empty stand-in
    worlds = [player["world"] for player in match["players"]]
    if match["past"]:
        worlds.append(match["past"]["start"])
    targets = [target for world in worlds for target in world["targets"]]
    for thing in (match, *targets):
        if thing["class"] in _CLASSES_2:
            thing["class"] = thing["class"].lower()

    for player in match["players"]:
        for stats in player["earlier_deeds"]:
            _rename(stats, wounds="boss_hits", returns="bounces")
    for world in worlds:
        _world_3(world)


def _rename(data: Data, **new_keys: str) -> None:
    for old, new in new_keys.items():
        data[new] = data.pop(old)


def _world_3(world: Data) -> None:
    def take(**new_and_old: str) -> Data:
        return {new: world.pop(old) for new, old in new_and_old.items()}

    grid = world["grid"]
    world["timing"] = take(real_seconds="clock", tempo="tempo", freeze_seconds="halt", no_rewind_until="full_after")
    world["life"] = take(stopped="stopped", serving="serving", pace="pace", ceiling_touched="ceiling_touched")
    world["progress"] = take(starting_bricks="bricks", misses="misses")
    world["hatching"] = take(seconds_left="hatch_in")
    world["aid"] = take(level="help", dry_seconds="dry_seconds")
    _rename(world, works="upgrades", rivets="shots")
    timers = sorted(["blast", *fuse, 0] for fuse in grid.pop("fuses"))
    timers += sorted(["crack", *crack, 0] for crack in grid.pop("cracks"))
    timers += sorted(["damage", *blow] for blow in world["upgrades"].pop("blows"))
    timers += [["encore", world["time"], *encore, 0] for encore in world.pop("encores")]
    timers += sorted(["heal", *wound, 0, 0] for wound in grid.pop("wounds"))
    world["timers"] = {"waiting": timers}
    for paddle in world["paddles"]:
        _rename(paddle, effects="active_charms", deeds="stats")
        _rename(paddle["stats"], wounds="boss_hits", returns="bounces")
    for ball in world["balls"]:
        _rename(ball, punch="strike_power", earned="has_done_damage")
    for brick in filter(None, grid["cells"]):
        _rename(brick, brood="pests_inside")
    for target in world["targets"]:
        if "blow" in target:
            _rename(target, blow="attack")


_CLASSES_2 = ("Campaign", "Climb", "Turns", "Run", "Daily", "Pest", "Counterweight", "Ratchet", "Ringers", "Warden")


def _scores_3(scores: Data) -> None:
    """A pack has one entry for its place, and each of its tables has a key with named fields.

    Version 2 began another entry when it failed to know an edited pack, and so hid the earlier one. They are joined.
    """
    packs: dict[str, Data] = {}
    for old in scores["packs"]:
        if old["pack"]["symbols"] != _SYMBOLS_2:
            _number_rounds_3(old)
        place = old["pack"]["key"]
        pack = packs.pop(place, None) or {"place": place, "reached": 1, "tables": {}}
        packs[place] = pack  # the latest comes last, as before
        pack["levels"] = old.pop("pack")["levels"]
        pack["reached"] = max(pack["reached"], old.pop("reached"))
        for name, new_scores in old.pop("tables").items():
            table = _table_3(pack["tables"], name)
            table["scores"] = _joined_scores_3(table["scores"], new_scores)
        for name, times in old.pop("times").items():
            best = _level_records_3(pack["tables"], name)["times"]
            best |= {level: min(seconds, best.get(level, seconds)) for level, seconds in times.items()}
        for name, medals in old.pop("medals").items():
            held = _level_records_3(pack["tables"], name)["medals"]
            held |= {level: sorted({*won, *held.get(level, ())}) for level, won in medals.items()}
        pack |= old  # whatever is left is unknown, and will be reported
    scores["packs"] = [pack | {"tables": list(pack["tables"].values())} for pack in packs.values()]


_SYMBOLS_2 = "92dbd7571f"  # a digest of how release 2.0.0 spells levels


def _number_rounds_3(old: Data) -> None:
    """File times and medals by round, as version 1 did. Levels that were spelt otherwise had other fingerprints."""
    rounds = {level: f"round {number}" for number, level in enumerate(old["pack"]["levels"], 1)}
    old["pack"]["levels"] = []
    for tables in (old["times"], old["medals"]):
        for name, by_level in tables.items():
            tables[name] = {rounds.get(level, level): record for level, record in by_level.items()}


def _table_3(tables: dict[str, Data], name: str) -> Data:
    levels: Data = {kind: {"times": {}, "medals": {}} for kind in ("unassisted", "assisted")}
    return tables.setdefault(name, {"key": _table_key(name), "scores": [], **levels})


def _level_records_3(tables: dict[str, Data], name: str) -> Any:
    table = _table_3(tables, name.removesuffix(", assisted"))
    return table["assisted" if name.endswith(", assisted") else "unassisted"]


def _joined_scores_3(scores: list[Data], more: list[Data]) -> list[Data]:
    """Return all the scores of both, the best first. One that both hold counts once."""
    either = Counter(tuple(score.items()) for score in scores) | Counter(tuple(score.items()) for score in more)
    return sorted(map(dict, either.elements()), key=lambda score: -score["score"])


def _table_key(name: str) -> Data:
    """Return the key for a table's old name, such as "normal" or "normal together"."""
    return {"name": name.removesuffix(" together"), "paddles": 2 if name.endswith(" together") else 1}


def _runs_2(runs: Data) -> None:
    """The tables are one list, and each has a key with named fields."""
    by_day = {None: runs.pop("best"), **runs.pop("days")}
    runs["tables"] = [
        {"key": _table_key(name), "day": day, "scores": scores}
        for day, tables in by_day.items()
        for name, scores in tables.items()
    ]


SAVE: list[Step] = [_save_2, _save_3]
SCORES: list[Step] = [_scores_2, _scores_3]
LESSONS: list[Step] = []
RUNS: list[Step] = [_runs_2]
SETTINGS: list[Step] = []  # these are given one setting at a time, as {name: value}
