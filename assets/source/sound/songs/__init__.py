"""These are the songs, which lead from midnight to dawn. `score` and `notation` explain how they are written.

The key of every song holds the five notes A, C, D, E and G, to which the effects keep. Several songs have a QUESTION,
which is a tune that ends open, and an ANSWER, which begins alike and comes home.
"""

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
