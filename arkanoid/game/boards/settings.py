"""Settings are the scenes in which a level's motif stands, such as a forest or a starry night.

`style` says what the letters of a drawing stand for.
"""

from typing import NamedTuple

from arkanoid.language import N_


class Setting(NamedTuple):
    """A setting has small figures that are scattered round the motif, and a ground that runs below it."""

    name: str
    figures: tuple[str, ...]  # the largest first
    grounds: tuple[str, ...]  # One of these is repeated from the middle of the field out to both walls.


_CLOUD = ".WW. WWWW"
_STAR = ".Y. YWY .Y."
_BIRD = "W.W .W."

SETTINGS = (
    # Translators: these follow a level's name, and say where it is set, as in "The Owl: Forest".
    Setting(N_("Sea"), ("d.. dd. ttt", _BIRD), ("TT... BBTTB", "T...T. BT.TBT", ".TT. TBBT")),
    Setting(N_("Hills"), (_CLOUD, _BIRD), ("G....... GGG...G. hhhG.GGG", "...GG.. .GGGGG. Ghh.hhG")),
    Setting(N_("Rooftops"), (".YY Y.. .YY", _BIRD), ("..R. .RRR .h1h", "..dd. .dddd .1hh1", "h.e. heee")),
    Setting(N_("Forest"), (".G. GGG .G. GGG .t.", ".G. GGG .t."), ("..G. .GGG ..t.", "..G.. .GGG.", ".RRR. ..W..")),
    Setting(N_("Stars"), ("..Y.. YYWYY .Y.Y.", _STAR), ("...Y.. ..YWY. ...Y..", "..Y. .YWY")),
    Setting(N_("Rain"), (".ddd. ddddd ..t.. .tt..", "T B B"), (".T... .B.T. ...B.", "T...T BB.BB")),
    Setting(N_("Snow"), ("W.W .1. W.W", ".1. 1W1 .1."), ("W....W WW..WW", "..WW. .W11W")),
    Setting(N_("Castle"), ("ttt ddd ded d.d", "tt dd d."), ("K.K.K. KKKhh.", ".K.K .KKK .h.h")),
    Setting(N_("Garden"), ("d.d dtd e.e", ".G GG G."), (".R.R ..R. ..G.", "..P. .PYP ..G.", ".A.W .G.G")),
    # Translators: where a level is set: a funfair.
    Setting(N_("Fair"), (".d. ddd ddd .t.", "ee ee t."), ("..R. .RWR .W.W", "dddeee .d..e.")),
    # Translators: where a level is set: a place where people dig for coal or gems.
    Setting(N_("Mine"), (".T. TWT .T.", "hh .h"), (".x... hhh.K", ".YxY. .hhh. .K.K.")),
    Setting(N_("Candles"), ("Y.Y W.W ttt .t.", "Y W W"), (".Y .W .h", ".Y.. .W.Y .h.h")),
    Setting(N_("Storm"), (".KK. KKKK ..Y. .YY. .Y..", ".Y YY Y."), (".KKK.. KKKKK.", ".KKK ..Y. ...Y")),
    Setting(N_("Bridge"), ("Y 1 t", _BIRD), ("eeeee ...hh ....h", "d..d. hhhh. .h...")),
)
