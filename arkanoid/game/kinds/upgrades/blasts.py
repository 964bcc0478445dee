"""Complications: blasts."""

from arkanoid.game.state.paddle import Upgrade, Way

NOON_GUN = Upgrade("noon_gun", way=Way.BLASTS, makes=(Way.BLASTS,), amounts=(12, 8))
POWDER_TRAIN = Upgrade("powder_train", way=Way.BLASTS, makes=(Way.BLASTS,), amounts=(4, 7, 10))
FLINT = Upgrade("flint", way=Way.BLASTS, makes=(Way.BLASTS,), amounts=(3, 2))
SUNBURST = Upgrade("sunburst", way=Way.BLASTS, needs=Way.BLASTS, amounts=(2, 4), unlock=2)
SLOW_MATCH = Upgrade("slow_match", way=Way.BLASTS, needs=Way.BLASTS, amounts=(35, 55), unlock=10)
FIRE_GILDING = Upgrade("fire_gilding", way=Way.BLASTS, needs=Way.BLASTS, amounts=(100, 200), unlock=18)
FULMINATE = Upgrade("fulminate", way=Way.BLASTS, makes=(Way.BLASTS,), price=8, unlock=26)
