"""Balls in flight: each is swept to its earliest contact, rebounds, and goes on with the distance that is left."""

from math import copysign, cos, radians, sin

from arkanoid.game.state.bodies import FLATTEST, STEEPEST, STRIKE_SPEED, Ball, bounce_direction
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.events import BallCaught, BallLost, NetHit, PaddleHit, WallHit
from arkanoid.game.state.field import HEIGHT, PADDLE_HEIGHT, PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.status import Aid
from arkanoid.game.state.timers import Job, Timer
from arkanoid.game.state.triggers import BallMet
from arkanoid.game.state.world import World
from arkanoid.game.systems.aid import relieve
from arkanoid.game.systems.bricks import destroy, light_fuse, strike
from arkanoid.game.systems.collision import SKIN, WALL, Contact, sweep, sweep_targets
from arkanoid.game.systems.coop import relay
from arkanoid.game.systems.hooks import run_hooks
from arkanoid.game.systems.movement.glancing import glance, leave
from arkanoid.game.systems.paddles import claim, hold, paddle_at, release
from arkanoid.game.systems.spring import leap
from arkanoid.motion import clamp, lerp

HOLD_SECONDS = 3.0  # then a held ball launches itself
RECALL_SECONDS = 12.0  # then an idle ball comes back to its paddle
RATTLE_PIXELS = 0.5  # of its way that a moving brick costs a ball, or one in a pinch would rebound for ever
NUDGE = radians(7)
PACE_PER_HIT = 0.008  # the share of the way to top speed that a hit on a paddle or a brick adds
CEILING_PACE = 0.2  # the first touch of the ceiling lifts the pace to this


def step_balls(world: World, dt: float) -> None:
    distance, level = world.ball_speed * dt, PADDLE_TOP - world.ball_radius
    lost = False
    for ball in world.balls:
        ball.idle += dt
        if ball.held:
            if ball.idle >= HOLD_SECONDS:
                release(world, ball)
        elif ball.idle >= RECALL_SECONDS:
            hold(world, ball)
            world.events.append(BallCaught(ball.x, ball.y, owner=ball.owner))
        else:
            if ball.y > level:
                _meet_paddle_end(world, ball)  # the paddles have just moved
            _fly(world, ball, distance, level)
            if ball.y > level:
                _meet_paddle_end(world, ball)
            if ball.y > HEIGHT:
                lost = True
                world.events.append(BallLost(ball.x, HEIGHT, owner=ball.owner))
    if lost:
        world.balls = [ball for ball in world.balls if ball.y <= HEIGHT]


def free_balls(world: World) -> None:
    """Give back to its paddle any ball that overlaps a wall or a brick."""
    inner = world.ball_radius - 2 * SKIN
    for ball in world.balls:
        if min(ball.x, WIDTH - ball.x, ball.y) < inner or world.grid.blocks(ball.x, ball.y, inner):
            hold(world, ball)


def _fly(world: World, ball: Ball, distance: float, level: float) -> None:
    """`level` is the y of a ball that rests on a paddle."""
    radius, targets = world.ball_radius, world.targets
    while distance > 0 and not ball.held:
        x, y, dx, dy, haste = ball.x, ball.y, ball.dx, ball.dy, STRIKE_SPEED if ball.strike_power else 1.0
        reach, line = distance * haste, None
        if y + dy * reach >= level and dy > 0:
            ahead = level if y < level else HEIGHT - radius if world.traits.board.net or ball.strike_power else None
            if ahead is not None and (ahead - y) / dy <= reach:
                reach, line = max((ahead - y) / dy, 0.0), ahead
        if contact := sweep(world.grid, x, y, dx, dy, radius, reach):
            reach = contact.distance
        if met := sweep_targets(targets, x, y, dx, dy, radius, reach) if targets else None:
            reach = met[1].distance

        ball.x, ball.y = x + dx * reach, y + dy * reach
        if not (met or contact or line):
            return
        distance -= reach / haste
        if met:
            target, touch = met
            if target.hit(world, ball.x, ball.y, ball.owner):
                _note_progress(world, ball)
            target.deflect(world, ball, touch)
            if (ball.dx, ball.dy) != (dx, dy):
                _end_strike(ball)
            # Once a slice, or a ball that it pins against a brick would rebound for ever.
            targets = [other for other in targets if other is not target]
        elif contact:
            meet_grid(world, ball, contact)
            if contact.cell >= world.grid.fixed_cells:
                distance -= RATTLE_PIXELS
        elif line == level:
            ball.y = level
            _land(world, ball)
        elif line:
            ball.dy = -dy
            _end_strike(ball)
            world.events.append(NetHit(ball.x, HEIGHT, owner=ball.owner))


def _land(world: World, ball: Ball) -> None:
    reach = world.ball_radius
    under = [(p, p.x) for p in world.paddles if abs(ball.x - p.x) <= p.width / 2 + reach and p.solid(world.time)]
    under = under or [(p, p.echo.x) for p in world.paddles if p.echo and abs(ball.x - p.echo.x) <= p.width / 2 + reach]
    if under:
        _meet_paddle(world, ball, *claim(world, under, ball.x))


def _meet_paddle_end(world: World, ball: Ball) -> None:
    """A ball beside a paddle is scooped up or knocked under, never pushed along, so no wall can squeeze it."""
    radius = world.ball_radius
    if ball.dy > 0 and (paddle := paddle_at(world, ball.x, ball.y, radius, radius)):
        if ball.y <= PADDLE_TOP + PADDLE_HEIGHT / 2:
            ball.y = PADDLE_TOP - radius
            _meet_paddle(world, ball, paddle, paddle.x)
        else:
            ball.y = PADDLE_TOP + PADDLE_HEIGHT + radius


def _meet_paddle(world: World, ball: Ball, paddle: Paddle, centre: float) -> None:
    """`centre` is the paddle's x, or its echo's."""
    grip = clamp((ball.x - centre) / (paddle.width / 2), -1.0, 1.0)
    if ball.owner != paddle.index:
        relay(world, ball, paddle)
    ball.owner, ball.strike_power, ball.has_done_damage = paddle.index, 0, False
    _quicken(world)
    if paddle.traits.body.sticky and centre == paddle.x:
        hold(world, ball, grip)
        world.events.append(BallCaught(ball.x, ball.y, owner=ball.owner))
    else:
        ball.dx, ball.dy = bounce_direction(grip)
        ball.idle = 0.0
        world.events.append(PaddleHit(ball.x, ball.y, grip, owner=ball.owner))


def meet_grid(world: World, ball: Ball, contact: Contact) -> None:
    cell, traits = contact.cell, world.paddles[ball.owner].traits
    brick = None if cell == WALL else world.grid.cells[cell]
    if brick is None:
        if contact.normal[1] and not world.life.ceiling_touched:
            world.life.ceiling_touched = True
            world.life.pace = max(world.life.pace, CEILING_PACE)
        world.events.append(WallHit(ball.x, ball.y, owner=ball.owner))
        _bounce(world, ball, contact, traits.balls.scatters)
        return
    if traits.hooks and brick.hits_left:
        run_hooks(world, BallMet(ball, cell, owner=ball.owner))
    if traits.balls.encores and brick.hits_left:
        world.timers.add(Timer(Job.ENCORE, world.time, cell, ball.owner))
    if traits.balls.blasts and brick.hits_left:
        light_fuse(world, cell, ball.owner)
    punches = ball.strike_power > 1 and brick.hits_left > 0
    bursts = contact.normal[1] > 0 and world.grid.is_falling(cell)  # a weight never drives a ball down
    if punches or bursts or (traits.balls.ploughs and brick.kind.melts):
        ball.strike_power -= punches
        destroy(world, cell, brick, ball.owner)
        if punches:
            leap(world, ball)
        _note_progress(world, ball)
        return
    damage = 1
    if traits.balls.blasts or ball.strike_power:
        damage = brick.hits_left
    elif traits.balls.dud_chance and world.chance(Purpose.EFFECTS).happens(traits.balls.dud_chance):
        damage = 0
    if strike(world, cell, brick, ball.owner, damage):
        _note_progress(world, ball)
        _quicken(world)
    _bounce(world, ball, contact, brick.kind.scatters or traits.balls.scatters)


def _bounce(world: World, ball: Ball, contact: Contact, scatter: bool) -> None:
    moving, sideways = contact.cell >= world.grid.fixed_cells, abs(contact.normal[0]) > abs(contact.normal[1])
    if moving:
        glance(world, ball, contact)
    elif sideways:
        ball.dx = -ball.dx
    else:
        ball.dy = -ball.dy
    _end_strike(ball)
    if scatter:
        chance = world.chance(Purpose.REBOUNDS)
        angle = chance.between(STEEPEST, FLATTEST)
        ball.dx = copysign(sin(angle), ball.dx if sideways else chance.side())
        ball.dy = copysign(cos(angle), chance.side() if sideways else ball.dy)
    elif world.aid.level >= Aid.NUDGE and not sideways:  # every orbit has such a turn; bank shots stay true
        ball.head(ball.dx, ball.dy, world.chance(Purpose.REBOUNDS).between(-NUDGE, NUDGE))
    if moving:
        leave(ball, ball.dx, ball.dy, *contact.normal)


def _end_strike(ball: Ball) -> None:
    if ball.strike_power:
        ball.strike_power = 0
        ball.head(ball.dx, ball.dy)


def _note_progress(world: World, ball: Ball) -> None:
    ball.idle, ball.has_done_damage = 0.0, True
    relieve(world)


def _quicken(world: World) -> None:
    world.life.pace = lerp(world.life.pace, 1.0, PACE_PER_HIT / len(world.balls))
