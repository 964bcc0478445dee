"""These are the songs, which lead from midnight to dawn. `score` and `notation` explain how they are written.

The key of every song holds the five notes A, C, D, E and G, to which the effects keep. Several songs have a QUESTION,
which is a tune that ends open, and an ANSWER, which begins alike and comes home.

In the songs for play, a woodblock marks every beat. Each must last four minutes before the game has used all its
choices of tunes: 80 seconds with two tunes, or 35 with three.
"""

from . import counterweight, ending, floor1, floor2, floor3, floor4, ratchet, ringers, title, warden

SONGS = {
    "title": title.SONG,
    "floor1": floor1.SONG,
    "floor2": floor2.SONG,
    "floor3": floor3.SONG,
    "floor4": floor4.SONG,
    "counterweight": counterweight.SONG,
    "ratchet": ratchet.SONG,
    "ringers": ringers.SONG,
    "warden": warden.SONG,
    "ending": ending.SONG,
}
