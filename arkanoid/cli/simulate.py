"""`arkanoid simulate` lets the autopilot play a pack or a run, with no window."""

import json
import time
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from arkanoid.cli.games import chosen_pack, paddle_count, wants_run
from arkanoid.game.boards import RUN_ROUNDS
from arkanoid.game.kinds.characters import MENDER
from arkanoid.game.modes.codes import Code
from arkanoid.game.pilots.runs import PICKS, simulate_run
from arkanoid.game.pilots.simulate import RoundResult, simulate
from arkanoid.game.pilots.skills import SKILLS
from arkanoid.packs.format.errors import printable


def run_simulation(options: Namespace) -> None:
    """Play the rounds that the flags ask for, and print the result of each."""
    pack = None if wants_run(options) else chosen_pack(options)
    seed = options.seed or 0
    code = options.code or Code.of(seed)
    first_round = options.round or 1
    manner = {
        "dt": options.dt,
        "skill": SKILLS[options.pilot],
        "paddle_count": paddle_count(options),
        "limit_lives": options.limit_lives,
    }
    run_facts: dict[str, Any] = {}
    started = time.perf_counter()
    if pack:
        rounds = simulate(pack, only_round=options.round, seed=seed, **manner)
    else:
        # The rounds before the one that was asked for are played too, because they give it its upgrades.
        run = simulate_run(
            code,
            tier=options.tier or 1,
            character=options.character or MENDER,
            picks=PICKS[options.picks or "planned"],
            last_round=options.round or RUN_ROUNDS,
            **manner,
        )
        rounds = run.rounds[first_round - 1 :]
        run_facts["upgrades"] = [kind.key for kind in run.upgrades]
        run_facts["won"] = run.won
    wall_seconds = time.perf_counter() - started

    if options.json:
        print(json.dumps({**run_facts, "rounds": [asdict(result) for result in rounds], "wall_seconds": wall_seconds}))
        return
    _print_table(rounds, first_round, wall_seconds)
    if run_facts:
        print(f"Code: {code}. Upgrades: {', '.join(run_facts['upgrades']) or 'none'}.")


def _print_table(rounds: Sequence[RoundResult], first_round: int, wall_seconds: float) -> None:
    print("round  cleared  seconds  lives lost    score  name")
    for number, result in enumerate(rounds, first_round):
        cleared = "yes" if result.cleared else "no"
        name = printable(result.name)
        print(f"{number:5}  {cleared:>7}  {result.game_seconds:7.1f}  {result.lives_lost:10}  {result.score:7}  {name}")
    game_seconds = sum(result.game_seconds for result in rounds)
    cleared_count = sum(1 for result in rounds if result.cleared)
    print(f"{cleared_count} of {len(rounds)} cleared: {game_seconds:,.0f} s of play in {wall_seconds:.2f} s")
