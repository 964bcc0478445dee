"""Measure the game and its peers on Linux, and print Markdown tables. docs/performance.md gives the method."""

import argparse
import os
import tempfile

from tests.benchmarks import clockwork, commands, refresh, rivals, rules, scenes

USUAL = {
    "peers": rivals.measure,
    "launches": rivals.launches,
    "scenes": scenes.scenes,
    "menus": scenes.menus,
    "clockwork": clockwork.measure,
    "starts": scenes.starts,
    "refresh": refresh.measure,
    "rest": scenes.rest,
    "commands": commands.commands,
    "growth": commands.growth,
    "rules": lambda: {name: {"measured": value} for name, value in rules.measure().items()},
}
PARTS = USUAL | {"soak": scenes.soak}

parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; by default all but soak")
parts = parser.parse_args().parts or USUAL
if not PARTS.keys() >= set(parts):
    parser.error(f"the parts are {', '.join(PARTS)}")

with tempfile.TemporaryDirectory() as shaders:
    os.environ["MESA_SHADER_CACHE_DIR"] = shaders  # each run has a new home, where the cache would be cold
    scenes.warm_up()
    for part in parts:
        rows = PARTS[part]()
        columns = list(next(iter(rows.values())))
        print(f"| {part} | {' | '.join(columns)} |\n|---|{'---:|' * len(columns)}")
        for name, row in rows.items():
            print(f"| {name} | {' | '.join(f'{row[column]:.2f}' for column in columns)} |")
        print(flush=True)
