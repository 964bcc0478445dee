"""Complications: clockwork."""

from arkanoid.game.state.paddle import Upgrade, Way

PLUMB_BOB = Upgrade("plumb_bob", way=Way.CLOCKWORK, makes=(Way.CLOCKWORK,), amounts=(12, 8, 6))
GONG = Upgrade("gong", way=Way.CLOCKWORK, amounts=(2, 4))
PENDULUM = Upgrade("pendulum", way=Way.CLOCKWORK, makes=(Way.CLOCKWORK,), amounts=(45, 70))
METRONOME = Upgrade("metronome", way=Way.CLOCKWORK, amounts=(2, 4), unlock=7)
ORRERY = Upgrade("orrery", way=Way.CLOCKWORK, amounts=(1, 2, 3), unlock=15)
SWEEP_HAND = Upgrade("sweep_hand", way=Way.CLOCKWORK, makes=(Way.CLOCKWORK,), amounts=(1, 2), unlock=23)
HIGH_BEAT = Upgrade("high_beat", way=Way.CLOCKWORK, needs=Way.CLOCKWORK, price=8, unlock=31)
