"""Upgrades that set off blasts, and lead each blast to another."""

from arkanoid.game.kinds.bricks import BRASS, ENAMELS, GLASS, OAK, POWDER
from arkanoid.game.kinds.upgrades.prices import faster
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.events import BossHit, BrickBroken, Exploded, PaddleHit
from arkanoid.game.state.paddle import Family, Paddle, Upgrade
from arkanoid.game.state.timers import BOSS
from arkanoid.game.state.traits import ScoreTraits, Traits
from arkanoid.game.state.triggers import BallMet, Laid
from arkanoid.game.state.world import World
from arkanoid.game.systems.bricks import lay
from arkanoid.game.systems.enemies.bosses import SAFE_SECONDS
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.upgrades.actions import ball_of, counts_up, explode, lucky, show
from arkanoid.game.systems.upgrades.damage import BLOWS_PER_WOUND, nearest_cells, place_of, send, volley

GILDED_RADIUS = 70.0  # px


def _fire_gun(world: World, paddle: Paddle, broken: BrickBroken) -> None:
    if counts_up(world, NOON_GUN):
        explode(world, paddle, NOON_GUN, broken.cell)


def _lay_kegs(world: World, paddle: Paddle, laid: Laid) -> None:
    """They take the place of tiles, or of other plain bricks once those run out."""
    bricks = [(cell, brick.kind) for cell, brick in enumerate(world.grid.cells) if brick]
    tiles = [cell for cell, kind in bricks if kind in ENAMELS]
    others = [cell for cell, kind in bricks if kind in (GLASS, OAK, BRASS)]
    for _ in range(world.upgrades.amounts[POWDER_TRAIN]):
        if cells := tiles or others:
            cells.remove(cell := world.chance(Purpose.EFFECTS).pick(cells))
            lay(world, cell, POWDER)


def _prime(world: World, paddle: Paddle, hit: PaddleHit) -> None:
    if counts_up(world, FLINT) and (ball := ball_of(world, hit)):
        ball.primed = True
        show(world, paddle, FLINT, (hit.x, hit.y))


def _spark(world: World, paddle: Paddle, met: BallMet) -> None:
    if met.ball.primed:
        met.ball.primed = False
        explode(world, paddle, FLINT, met.cell)


def _spark_on_boss(world: World, paddle: Paddle, hit: BossHit) -> None:
    if (ball := ball_of(world, hit)) and ball.primed:
        ball.primed = False
        send(world, paddle, BOSS, SAFE_SECONDS, BLOWS_PER_WOUND)
        show(world, paddle, FLINT, (hit.x, hit.y))


def _throw_sparks(world: World, paddle: Paddle, blast: Exploded) -> None:
    volley(world, paddle, SUNBURST, (blast.x, blast.y), world.upgrades.amounts[SUNBURST])


def _burn_on(world: World, paddle: Paddle, blast: Exploded) -> None:
    if lucky(world, SLOW_MATCH):
        for cell in nearest_cells(world, (blast.x, blast.y), 1):
            explode(world, paddle, SLOW_MATCH, cell)
            show(world, paddle, SLOW_MATCH, (blast.x, blast.y), place_of(world, cell))


def _show_gilding(world: World, paddle: Paddle, blast: Exploded) -> None:
    show(world, paddle, FIRE_GILDING, (blast.x, blast.y), radius=GILDED_RADIUS)


def _fulminate(world: World, paddle: Paddle, broken: BrickBroken) -> None:
    if broken.kind.hits > 1:
        explode(world, paddle, FULMINATE, broken.cell)


NOON_GUN = Upgrade(
    "noon_gun",
    family=Family.BLASTS,
    makes=(Family.BLASTS,),
    amounts=(12, 8),
    traits=Traits(hooks=on(BrickBroken, _fire_gun)),
)
POWDER_TRAIN = Upgrade(
    "powder_train",
    family=Family.BLASTS,
    makes=(Family.BLASTS,),
    amounts=(6, 10, 14),
    traits=Traits(hooks=on(Laid, _lay_kegs)),
)
FLINT = Upgrade(
    "flint",
    family=Family.BLASTS,
    makes=(Family.BLASTS,),
    amounts=(3, 2),
    traits=Traits(hooks=on(PaddleHit, _prime) + on(BossHit, _spark_on_boss) + on(BallMet, _spark)),
)
SUNBURST = Upgrade(
    "sunburst",
    family=Family.BLASTS,
    needs=Family.BLASTS,
    amounts=(1, 2),
    unlock=2,
    traits=Traits(hooks=on(Exploded, _throw_sparks)),
)
SLOW_MATCH = Upgrade(
    "slow_match",
    family=Family.BLASTS,
    needs=Family.BLASTS,
    amounts=(25, 40),
    unlock=10,
    traits=Traits(hooks=on(Exploded, _burn_on)),
)
FIRE_GILDING = Upgrade(
    "fire_gilding",
    family=Family.BLASTS,
    needs=Family.BLASTS,
    amounts=(200, 400),
    unlock=18,
    traits=Traits(hooks=on(Exploded, _show_gilding)),
    scaled=lambda percent: Traits(score=ScoreTraits(blast_worth=1 + percent / 100)),
)
FULMINATE = Upgrade(
    "fulminate",
    family=Family.BLASTS,
    makes=(Family.BLASTS,),
    price=8,
    unlock=26,
    traits=Traits(hooks=on(BrickBroken, _fulminate)),
    costs=faster,
)
