"""Measure the game and its peers on Linux, and print Markdown tables. docs/performance.md gives the method."""

import argparse
import os
import tempfile

from tests.benchmarks import rules
from tests.benchmarks.parts import clockwork, commands, refresh, rivals, scenes
from tests.benchmarks.tables import print_table

# Each part is a function that returns a table, as {row's name: {column's title: figure}}.
USUAL_PARTS = {
    "peers": rivals.measure_play,
    "launches": rivals.measure_launches,
    "scenes": scenes.measure_scenes,
    "menus": scenes.measure_menus,
    "fast": scenes.measure_fast_display,
    "clockwork": clockwork.measure,
    "starts": scenes.measure_starts,
    "refresh": refresh.measure,
    "rest": scenes.measure_rest,
    "commands": commands.measure_commands,
    "growth": commands.measure_growth,
    "rules": lambda: {name: {"measured": figure} for name, figure in rules.measure_speed().items()},
}
PARTS = USUAL_PARTS | {"soak": scenes.measure_soak}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; by default all but soak")
    parts = parser.parse_args().parts or USUAL_PARTS
    if not set(parts) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    with tempfile.TemporaryDirectory() as shader_cache:
        # Each start of the game has a new home folder, in which the driver's cache would be cold.
        os.environ["MESA_SHADER_CACHE_DIR"] = shader_cache
        scenes.warm_up()
        for part in parts:
            print_table(part, PARTS[part]())


if __name__ == "__main__":
    main()
