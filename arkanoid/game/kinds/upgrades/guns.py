"""Complications: guns."""

from arkanoid.game.state.paddle import Upgrade, Way

JACQUEMART = Upgrade(
    "jacquemart",
    way=Way.GUNS,
    makes=(
        Way.CLOCKWORK,
        Way.GUNS,
    ),
    amounts=(6, 4, 3),
)
RECOIL = Upgrade("recoil", way=Way.GUNS, makes=(Way.GUNS,), amounts=(2, 3, 5))
PINION = Upgrade("pinion", way=Way.GUNS, makes=(Way.GUNS,), amounts=(3, 2))
PIVOT_DRILL = Upgrade("pivot_drill", way=Way.GUNS, needs=Way.GUNS, amounts=(1, 2), unlock=5)
SUBDIAL = Upgrade(
    "subdial",
    way=Way.GUNS,
    makes=(
        Way.CLOCKWORK,
        Way.GUNS,
    ),
    amounts=(4, 2),
    unlock=13,
)
HOT_RIVETS = Upgrade("hot_rivets", way=Way.GUNS, makes=(Way.BLASTS,), needs=Way.GUNS, amounts=(6, 4), unlock=21)
DROP_FORGE = Upgrade("drop_forge", way=Way.GUNS, makes=(Way.GUNS,), price=30, unlock=29)
