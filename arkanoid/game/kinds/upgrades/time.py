"""Complications: time."""

from arkanoid.game.state.paddle import Upgrade, Way

ROTOR = Upgrade("rotor", way=Way.TIME, amounts=(10, 18))
LONG_STROKE = Upgrade("long_stroke", way=Way.TIME, amounts=(2, 4, 6))
TOURBILLON = Upgrade("tourbillon", way=Way.TIME, amounts=(150, 220))
FLYBACK = Upgrade("flyback", way=Way.TIME, amounts=(35, 55), unlock=4)
HACKING = Upgrade("hacking", way=Way.TIME, amounts=(2, 3), unlock=12)
BRIDLE = Upgrade("bridle", way=Way.TIME, amounts=(80,), unlock=20)
OVERWOUND = Upgrade("overwound", way=Way.TIME, makes=(Way.BLASTS,), price=100, unlock=28)
