"""Paint the pictures in assets/pictures: `python -m assets.source.art [PAINTER ...]`."""

import argparse
from importlib import import_module
from pathlib import Path

PICTURES = Path(__file__).parents[2] / "pictures"
# Each painter is a module of this package, whose `pictures` yields file names with their pictures.
PAINTERS = (
    "bricks",
    "clockwork",
    "paddle",
    "characters",
    "charms",
    "upgrades",
    "pests",
    "bosses",
    "interface",
    "particles",
    "spring",
    "players",
    "logo",
    "floors",
    "town",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.source.art", description=__doc__)
    parser.add_argument("painters", nargs="*", metavar="PAINTER", help=f"{', '.join(PAINTERS)}; by default all")
    painters = parser.parse_args().painters or PAINTERS
    if not set(painters) <= set(PAINTERS):
        parser.error(f"the painters are {', '.join(PAINTERS)}")
    for painter in painters:
        for name, picture in import_module(f"assets.source.art.{painter}").pictures():
            picture.save(PICTURES / name)


if __name__ == "__main__":
    main()
