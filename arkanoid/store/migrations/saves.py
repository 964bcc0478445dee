"""The steps that bring a saved game from each old version to the next. They use the keys of their own time."""

from arkanoid.packs.format import version1
from arkanoid.store.migrations.steps import Data, rename, take

# From version 1 to version 2.


def to_version_2(save: Data) -> None:
    """Turn a save of version 1, which had one paddle and a narrower field, into one of version 2."""
    match = save["match"]
    players = match["players"]
    save["game"] = f"{players[0]['world']['chance']['state']:x}"
    save["saved_at"] = 0.0  # so that the date of its file is used
    if match.pop("practice"):
        match["class"] = "Practice"
    else:
        match["class"] = "Turns" if len(players) > 1 else "Campaign"
    match |= {"past": None, "assisted": False, "names": [], "rewinder": 0}
    for level in match["pack"]["levels"]:
        _level_to_2(level)
    for player in players:
        player |= {"opening_score": player["score"], "opening_lives": player["lives"]}
        player |= {"score_filed": False, "round_assisted": False, "earlier_deeds": []}
        _world_to_2(player["world"])


def _level_to_2(level: Data) -> None:
    """Spell a level with the symbols and keys of version 2."""
    level |= {"groups": [], "parts": []}
    level["boss"] = {True: "warden", False: ""}[level["boss"]]
    level["bricks"] = list(version1.BRICKS.grid(level["bricks"]))
    level["charms"] = list(version1.CHARMS.grid(level.pop("capsules")))
    level["floor"] = level.pop("zone")
    level["pest"] = (version1.PESTS | {"": ""})[level.pop("enemy")]


def _world_to_2(world: Data) -> None:
    _level_to_2(world["level"])
    _widen_field(world)
    world["round"] = take(world, level="level", number="number", zone="floor", difficulty="difficulty")
    world["round"] |= {"seed": world.pop("chance")["state"], "haste": 1.0}
    rename(world, help_level="help", bolts="rivets", capsules="charms", enemies="targets")
    world["pace"] = max(world["pace"], 0.0)
    for gone in ("enemy_timer", "gates", "opening_gate", "exit_open", "last_drop", "life_dropped"):
        del world[gone]
    _paddle_to_2(world)
    _bodies_to_2(world)
    _grid_to_2(world)
    # What version 1 did not have starts as it does in a new round.
    world |= {"clock": world["time"], "tempo": 1.0, "halt": 0.0, "full_after": 0.0}
    world |= {"streams": {}, "encores": [], "misses": 0, "hatch_in": 0.0}
    world["chain"] = {"links": 0, "seconds": 0.0, "best": 0}
    world["works"] = {"counts": {}, "blows": [], "strain": 0}
    world["bricks"] = sum(1 for symbol in "".join(world["round"]["level"]["bricks"]) if symbol not in ".=#@")


def _widen_field(world: Data) -> None:
    """Move everything onto a field that is half as wide again, and whose cells may be higher.

    A ball among the bricks keeps its place among them. One below them keeps its share of the way to the paddle.
    """
    grid = world["grid"]
    new_cell_height = min(max(468 / grid["columns"], 12.0), 24.0, 552 / grid["rows"])
    old_depth = grid["cell_height"] * grid["rows"]
    new_depth = new_cell_height * grid["rows"]
    paddle_line = 641
    for ball in world["balls"]:
        for key in ("y", "prev_y"):
            y = ball[key]
            if y < old_depth:
                ball[key] = y * new_depth / old_depth
            else:
                ball[key] = y + (new_depth - old_depth) * max(paddle_line - y, 0) / (paddle_line - old_depth)
    for thing in [world["paddle"]] + world["balls"] + world["bolts"] + world["capsules"] + world["enemies"]:
        thing |= {key: thing[key] * 1.5 for key in ("x", "prev_x", "left", "right") if key in thing}


def _paddle_to_2(world: Data) -> None:
    """Make the one paddle the first of a list, and give it the active charms, which were the world's."""
    paddle = world.pop("paddle")
    paddle |= {"index": 0, "upgrades": [], "echo": None, "trail": []}
    paddle["effects"] = _active_charms_to_2(world.pop("effects"), world.pop("width_steps"))
    paddle["spring"] = {"charge": 1 / 3, "down": False, "pressed_for": None, "hand": None, "prev_hand": None}
    paddle["deeds"] = dict.fromkeys(("bricks", "wounds", "returns", "relays", "strikes", "charms"), 0)
    world["paddles"] = [paddle]


def _active_charms_to_2(seconds_left: Data, width_steps: int) -> Data:
    """Return the active charms, each with a time. Those that lasted for a whole life, as width did, get 30 seconds."""
    if width_steps:
        seconds_left = seconds_left | {"widen" if width_steps > 0 else "narrow": None}
    active: Data = {}
    for old_key, seconds in seconds_left.items():
        charm = active.setdefault(version1.CHARMS.keys[old_key], {"seconds": 0.0, "stack": 1})
        charm["seconds"] += 30.0 if seconds is None else seconds
    return active


def _bodies_to_2(world: Data) -> None:
    """Give balls and shots an owner, give charms and pests their new keys, and put the boss among the targets."""
    for ball in world["balls"]:
        ball |= {"owner": 0, "aimed_by": None, "punch": 0, "earned": False, "primed": False}
    for shot in world["rivets"]:
        shot |= {"owner": 0, "drilled": 0}
    for charm in world["charms"]:
        charm["kind"] = version1.CHARMS.keys[charm["kind"]]
    for pest in world["targets"]:
        pest |= {"class": "Pest", "kind": version1.PESTS[pest["kind"]]}
        del pest["feeling"], pest["climbing"]
    if boss := world.pop("boss"):
        world["targets"].insert(0, _warden(boss, world["time"]))


def _warden(boss: Data, time: float) -> Data:
    """Return version 1's only boss as the Warden. It keeps its health, moves to the dial, and calls off any attack."""
    place = {"x": 468.0, "y": 306.0, "prev_x": 468.0, "prev_y": 306.0, "age": time, "prev_age": time}
    fight: Data = {"safe_until": time + boss["hurt"], "dazed": 0.0, "rest": 3.0, "blow": None, "broken": []}
    kept = {key: boss[key] for key in ("health", "max_health", "attacks")}
    return {"class": "Warden", **place, **fight, **kept}


def _grid_to_2(world: Data) -> None:
    """Give the bricks their new keys, add the clockwork's state, and drop what can be worked out again."""
    grid = world["grid"]
    world["prizes"] = {cell: version1.CHARMS.keys[key] for cell, key in grid.pop("prizes").items()}
    for brick in filter(None, grid["cells"]):
        brick |= {"kind": version1.BRICKS.keys[brick["kind"]], "brood": 0}
    grid["fuses"] = [[*fuse, 0] for fuse in grid["fuses"]]  # the owner is the first paddle
    grid |= {"clock": world["time"], "dropped": {}, "folded": {}, "cracks": []}
    for derived in ("cell_width", "cell_height", "remaining", "revision"):
        del grid[derived]


# From version 2 to version 3.

_CLASSES_2 = ("Campaign", "Climb", "Turns", "Run", "Daily", "Pest", "Counterweight", "Ratchet", "Ringers", "Warden")


def to_version_3(save: Data) -> None:
    """Turn a save of version 2 into one of version 3.

    Saves get an order apart from their dates, classes get keys in place of their names, and a run has no pack.
    """
    match = save["match"]
    save["order"] = save["saved_at"]
    if match["class"] in ("Run", "Daily"):
        match["pack"] = None  # it was an empty stand-in
    _class_to_key(match)
    for player in match["players"]:
        _world_to_3(player["world"])
        for stats in player["earlier_deeds"]:
            _stats_to_3(stats)
    if match["past"]:
        _world_to_3(match["past"]["start"])


def _class_to_key(thing: Data) -> None:
    if thing["class"] in _CLASSES_2:
        thing["class"] = thing["class"].lower()


def _world_to_3(world: Data) -> None:
    """Group a world's fields by subject, and give plain names to those of the things in it."""
    world["timers"] = {"waiting": _take_timers(world)}
    world["timing"] = take(world, clock="real_seconds", tempo="tempo", halt="freeze_seconds")
    world["timing"] |= take(world, full_after="no_rewind_until")
    world["life"] = take(world, stopped="stopped", serving="serving", pace="pace", ceiling_touched="ceiling_touched")
    world["progress"] = take(world, bricks="starting_bricks", misses="misses")
    world["hatching"] = take(world, hatch_in="seconds_left")
    world["aid"] = take(world, help="level", dry_seconds="dry_seconds")
    rename(world, works="upgrades", rivets="shots")
    rename(world["upgrades"], strain="damage_to_boss")
    for paddle in world["paddles"]:
        rename(paddle, effects="active_charms", deeds="stats")
        _stats_to_3(paddle["stats"])
    for ball in world["balls"]:
        rename(ball, punch="strike_power", earned="has_done_damage")
    for brick in filter(None, world["grid"]["cells"]):
        rename(brick, brood="pests_inside")
    for target in world["targets"]:
        _class_to_key(target)
        if "blow" in target:
            rename(target, blow="attack", attacks="attacks_made")


def _stats_to_3(stats: Data) -> None:
    rename(stats, wounds="boss_hits", returns="bounces")


def _take_timers(world: Data) -> list[list[object]]:
    """Remove a world's five queues, and return them as one. Each timer is [job, due, cell, owner, damage].

    The jobs are in alphabetical order. Within a job, encores keep their order, and the others go by their time.
    """
    grid = world["grid"]
    return [
        *(["blast", due, cell, owner, 0] for due, cell, owner in sorted(grid.pop("fuses"))),
        *(["crack", due, cell, owner, 0] for due, cell, owner in sorted(grid.pop("cracks"))),
        *(["damage", due, cell, owner, damage] for due, cell, owner, damage in sorted(world["works"].pop("blows"))),
        *(["encore", world["time"], cell, owner, 0] for cell, owner in world.pop("encores")),
        *(["heal", due, cell, 0, 0] for due, cell in sorted(grid.pop("wounds"))),
    ]
