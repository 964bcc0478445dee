"""Every boss. Each has a file beside this one."""

from arkanoid.game.kinds.bosses.warden import Warden
from arkanoid.game.state.kind import Table
from arkanoid.game.systems.bosses import BossKind

WARDEN = BossKind("warden", enter=Warden.enter)

BOSSES = Table(BossKind, globals())
