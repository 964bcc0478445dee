"""The help that a player can choose. Records set with any of it are marked."""

from typing import NamedTuple


class Assists(NamedTuple):
    slower: bool = False
    landing_marker: bool = False
    no_pests: bool = False


UNASSISTED = Assists()
