"""Complications: case."""

from arkanoid.game.state.paddle import Upgrade, Way

HUNTER_CASE = Upgrade("hunter_case", way=Way.CASE, amounts=(18, 36))
PARACHUTE = Upgrade("parachute", way=Way.CASE, amounts=(1,))
SKELETON = Upgrade("skeleton", way=Way.CASE, amounts=(40,), price=20, unlock=8)
DUAL_TIME = Upgrade("dual_time", way=Way.CASE, price=6, unlock=16)
REGULATOR = Upgrade("regulator", way=Way.CASE, amounts=(12,), price=10, unlock=24)
