"""Complications: charms."""

from arkanoid.game.state.paddle import Upgrade, Way

JEWELLING = Upgrade("jewelling", way=Way.CHARMS, amounts=(60, 120, 180))
MOON_PHASE = Upgrade("moon_phase", way=Way.CHARMS, amounts=(14, 9))
ALARM = Upgrade("alarm", way=Way.CHARMS, amounts=(3, 5))
EIGHT_DAY = Upgrade("eight_day", way=Way.CHARMS, amounts=(60, 120), unlock=6)
CHATELAINE = Upgrade("chatelaine", way=Way.CHARMS, unlock=14)
PERPETUAL = Upgrade("perpetual", way=Way.CHARMS, amounts=(60, 90), unlock=22)
HALLMARK = Upgrade("hallmark", way=Way.CHARMS, amounts=(20,), price=100, unlock=30)
