"""Paints assets/pictures: `python -m assets.source.art [PAINTER ...]`."""

import argparse
from importlib import import_module
from pathlib import Path

PICTURES = Path(__file__).parents[2] / "pictures"
PAINTERS = (
    "bricks",
    "paddle",
    "charms",
    "upgrades",
    "pests",
    "bosses",
    "fittings",
    "particles",
    "spring",
    "dials",
    "liveries",
    "logo",
    "floors",
    "town",
)

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("painters", nargs="*", default=PAINTERS, help=", ".join(PAINTERS))
for painter in parser.parse_args().painters:
    for name, picture in import_module(f"assets.source.art.{painter}").pictures():
        picture.save(PICTURES / name)
