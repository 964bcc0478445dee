"""The tracks, from midnight to dawn. Every key holds the five notes A C D E G, to which the effects keep."""

from . import boss, ending, floor1, floor2, floor3, floor4, title

SONGS = {
    "title": title.SONG,
    "floor1": floor1.SONG,
    "floor2": floor2.SONG,
    "floor3": floor3.SONG,
    "floor4": floor4.SONG,
    "boss": boss.SONG,
    "ending": ending.SONG,
}
