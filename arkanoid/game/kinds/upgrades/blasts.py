"""The Blasts family: upgrades for a player who dares to use the paddle's edge, and makes one blast lead to another."""

from math import dist

from arkanoid.game.kinds.bricks import BRASS, ENAMELS, GLASS, OAK, POWDER
from arkanoid.game.kinds.charms import HASTE
from arkanoid.game.kinds.upgrades.prices import faster_balls
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.effects import Combo, Family, Habit, Upgrade
from arkanoid.game.state.events import BossHit, Exploded, PaddleHit, WallHit
from arkanoid.game.state.field import PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.timers import BOSS
from arkanoid.game.state.traits import Traits
from arkanoid.game.state.triggers import BallMet, BricksLaid, Stepped
from arkanoid.game.state.world import World
from arkanoid.game.systems.bricks import lay
from arkanoid.game.systems.earnings import ONE_SAVE, earn
from arkanoid.game.systems.enemies.bosses import SAFE_SECONDS
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.spring import charge_spring
from arkanoid.game.systems.upgrades.actions import (
    amount,
    ball_of,
    count_up,
    explode,
    falling_balls,
    holders,
    is_lucky,
    lend_charm,
    show,
    throw_up,
)
from arkanoid.game.systems.upgrades.damage import (
    DAMAGE_PER_BOSS_HIT,
    centre_of,
    damage_nearest,
    nearest_cells,
    send_damage,
)
from arkanoid.game.systems.upgrades.stances import is_middle


def _save_near_miss(world: World, paddle: Paddle, stepped: Stepped) -> None:
    """Blow a ball back up, primed, as it falls past the end of a paddle. The amount is the widest gap, in px."""
    for ball in world.balls:
        if ball.dy > 0 and ball.y > PADDLE_TOP:
            for holder in holders(world, MATCHBOX):
                if ball.dy > 0 and abs(ball.x - holder.x) < holder.width / 2 + amount(world, BACKFIRE):
                    ball.primed = True
                    throw_up(world, BACKFIRE, ball)
                    earn(world, BACKFIRE.key, ONE_SAVE)


BACKFIRE = Combo("backfire", family=Family.BLASTS, amounts=(130,), traits=Traits(hooks=on(Stepped, _save_near_miss)))


def _prime_on_edge(world: World, paddle: Paddle, bounce: PaddleHit) -> None:
    """Prime a ball that bounces off an edge, so that it explodes at the next thing that it damages."""
    if is_middle(bounce):
        charge_spring(world, paddle, -MATCHBOX.price / 100)
    elif ball := ball_of(world, bounce):
        ball.primed = True


def _explode_on_brick(world: World, paddle: Paddle, met: BallMet) -> None:
    """Spend a primed ball's blast on the brick that it meets."""
    if met.ball.primed:
        met.ball.primed = False
        explode(world, paddle, MATCHBOX, met.cell)


def _explode_on_boss(world: World, paddle: Paddle, hit: BossHit) -> None:
    """Spend a primed ball's blast on the boss, as one more hit. It waits until the boss can be damaged again."""
    ball = ball_of(world, hit)
    if ball and ball.primed:
        ball.primed = False
        send_damage(world, paddle, MATCHBOX, BOSS, SAFE_SECONDS, DAMAGE_PER_BOSS_HIT)
        show(world, paddle, MATCHBOX, (hit.x, hit.y))


MATCHBOX = Upgrade(
    "matchbox",
    family=Family.BLASTS,
    habit=Habit.EDGE,
    combo=BACKFIRE,
    makes=(Family.BLASTS,),
    price=12,
    traits=Traits(hooks=on(PaddleHit, _prime_on_edge) + on(BallMet, _explode_on_brick) + on(BossHit, _explode_on_boss)),
)


def _throw_up_near_balls(world: World, paddle: Paddle, blast: Exploded) -> None:
    """Turn each falling ball near a blast upwards. The amount is how near, in px."""
    for ball in falling_balls(world):
        if dist((ball.x, ball.y), (blast.x, blast.y)) < amount(world, SHOCK_WAVE):
            throw_up(world, SHOCK_WAVE, ball)


SHOCK_WAVE = Upgrade(
    "shock_wave",
    family=Family.BLASTS,
    combo=BACKFIRE,
    amounts=(200,),
    price=14,
    traits=Traits(hooks=on(Exploded, _throw_up_near_balls)),
    costs=faster_balls,
)


def _lay_kegs(world: World, paddle: Paddle, laid: BricksLaid) -> None:
    """Turn some random enamel bricks into powder kegs, and other ordinary bricks once those run out."""
    kinds = {cell: brick.kind for cell, brick in enumerate(world.grid.cells) if brick}
    enamel = [cell for cell, kind in kinds.items() if kind in ENAMELS]
    others = [cell for cell, kind in kinds.items() if kind in (GLASS, OAK, BRASS)]
    for _ in range(amount(world, POWDER_TRAIN)):
        if cells := enamel or others:
            cell = world.chance(Purpose.EFFECTS).pick(cells)
            cells.remove(cell)
            lay(world, cell, POWDER)
            world.upgrades.kegs[cell] = POWDER_TRAIN.key


POWDER_TRAIN = Upgrade(
    "powder_train",
    family=Family.BLASTS,
    makes=(Family.BLASTS,),
    amounts=(4, 7, 10),
    traits=Traits(hooks=on(BricksLaid, _lay_kegs)),
)


def _throw_sparks(world: World, paddle: Paddle, blast: Exploded) -> None:
    """Damage the bricks that are nearest to a blast and survived it."""
    damage_nearest(world, paddle, SUNBURST, (blast.x, blast.y), amount(world, SUNBURST))


SUNBURST = Upgrade(
    "sunburst",
    family=Family.BLASTS,
    needs=Family.BLASTS,
    amounts=(1, 2),
    traits=Traits(hooks=on(Exploded, _throw_sparks)),
)


def _spread_blast(world: World, paddle: Paddle, blast: Exploded) -> None:
    """By chance, have a blast set off another at the nearest brick."""
    if is_lucky(world, SLOW_MATCH):
        for cell in nearest_cells(world, (blast.x, blast.y), 1):
            explode(world, paddle, SLOW_MATCH, cell)
            show(world, paddle, SLOW_MATCH, (blast.x, blast.y), to=centre_of(world, cell))


SLOW_MATCH = Upgrade(
    "slow_match",
    family=Family.BLASTS,
    needs=Family.BLASTS,
    amounts=(25, 40),
    traits=Traits(hooks=on(Exploded, _spread_blast)),
)


def _explode_from_wall(world: World, paddle: Paddle, hit: WallHit) -> None:
    """Blow up the nearest brick at one in every so many rebounds from a side wall."""
    is_side_wall = min(hit.x, WIDTH - hit.x) < world.ball_radius + 1
    if is_side_wall and count_up(world, BANK_SHOT):
        for cell in nearest_cells(world, (hit.x, hit.y), 1):
            explode(world, paddle, BANK_SHOT, cell)


def _hasten_on_middle(world: World, paddle: Paddle, bounce: PaddleHit) -> None:
    if is_middle(bounce):
        lend_charm(world, paddle, BANK_SHOT, HASTE, BANK_SHOT.price)


BANK_SHOT = Upgrade(
    "bank_shot",
    family=Family.BLASTS,
    habit=Habit.EDGE,
    makes=(Family.BLASTS,),
    amounts=(4, 3),
    price=3,
    traits=Traits(hooks=on(WallHit, _explode_from_wall) + on(PaddleHit, _hasten_on_middle)),
)
