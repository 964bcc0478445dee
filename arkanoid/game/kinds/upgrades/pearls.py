"""Complications: pearls."""

from arkanoid.game.state.paddle import Upgrade, Way

OYSTER = Upgrade("oyster", way=Way.PEARLS, makes=(Way.PEARLS,), amounts=(16, 11, 8))
CUCKOO = Upgrade("cuckoo", way=Way.PEARLS, makes=(Way.PEARLS,), amounts=(8, 5))
RATTRAPANTE = Upgrade("rattrapante", way=Way.PEARLS, makes=(Way.PEARLS,), amounts=(2, 4))
NECKLACE = Upgrade("necklace", way=Way.PEARLS, makes=(Way.CLOCKWORK,), needs=Way.PEARLS, amounts=(2, 4), unlock=1)
BANKING_PINS = Upgrade("banking_pins", way=Way.PEARLS, amounts=(40, 60), unlock=9)
SWAN_SONG = Upgrade("swan_song", way=Way.PEARLS, amounts=(3, 6), unlock=17)
NACRE = Upgrade("nacre", way=Way.PEARLS, makes=(Way.PEARLS,), amounts=(3,), price=12, unlock=25)
