"""The table of bosses. Each boss's behaviour is in a file of its own beside this one."""

from arkanoid.game.kinds.bosses import counterweight, ratchet, ringers, warden
from arkanoid.game.state.kind import Table
from arkanoid.game.systems.enemies.bosses import BossKind

COUNTERWEIGHT = BossKind("counterweight", enter=counterweight.Counterweight.enter, reach=counterweight.REACH)
RATCHET = BossKind("ratchet", enter=ratchet.Ratchet.enter, reach=ratchet.REACH)
RINGERS = BossKind("ringers", enter=ringers.Ringers.enter, reach=ringers.REACH)
WARDEN = BossKind("warden", enter=warden.Warden.enter, reach=warden.REACH)

BOSSES = Table(BossKind, globals())
