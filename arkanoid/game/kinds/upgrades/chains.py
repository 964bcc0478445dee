"""Complications: chains."""

from arkanoid.game.state.paddle import Upgrade, Way

FUSEE = Upgrade("fusee", way=Way.CHAINS, amounts=(30, 50))
REPEATER = Upgrade("repeater", way=Way.CHAINS, amounts=(3, 5))
DEADBEAT = Upgrade("deadbeat", way=Way.CHAINS, amounts=(40,))
TEMPERING = Upgrade("tempering", way=Way.CHAINS, amounts=(1, 2), unlock=3)
REMONTOIRE = Upgrade("remontoire", way=Way.CHAINS, amounts=(20,), unlock=11)
SONNERIE = Upgrade("sonnerie", way=Way.CHAINS, amounts=(4, 3), unlock=19)
FAST_TRAIN = Upgrade("fast_train", way=Way.CHAINS, amounts=(5,), price=8, unlock=27)
