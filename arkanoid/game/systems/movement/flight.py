"""Balls in flight. Each flies to the first thing that it meets, rebounds, and goes on for the distance that is left."""

from math import copysign, cos, radians, sin

from arkanoid.game.state.bodies import FLATTEST, STEEPEST, STRIKE_SPEED, Ball, bounce_direction
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.events import BallCaught, BallLost, NetHit, PaddleHit, WallHit
from arkanoid.game.state.field import HEIGHT, PADDLE_HEIGHT, PADDLE_TOP, WIDTH
from arkanoid.game.state.levels.grid import Brick
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.status import Aid
from arkanoid.game.state.triggers import BallMet
from arkanoid.game.state.world import Target, Touch, World
from arkanoid.game.systems.aid import note_useful_hit
from arkanoid.game.systems.beat import add_encore
from arkanoid.game.systems.bricks import damage_brick, destroy, light_fuse
from arkanoid.game.systems.chime import grow_chime
from arkanoid.game.systems.collision import SKIN, WALL, Contact, sweep, sweep_targets
from arkanoid.game.systems.coop import relay
from arkanoid.game.systems.earnings import credit_events
from arkanoid.game.systems.hooks import run_hooks
from arkanoid.game.systems.movement.glancing import glance, head_away
from arkanoid.game.systems.moves.button import let_move_meet_ball
from arkanoid.game.systems.paddles import Catcher, choose_catcher, hold, paddle_at, release
from arkanoid.game.systems.spring import leap_to_next_brick
from arkanoid.motion import clamp, lerp

HOLD_SECONDS = 3.0  # after which a held ball launches itself
RECALL_SECONDS = 12.0  # after which an idle ball is put back on its paddle
RATTLE_PIXELS = 0.5  # of flight that each moving brick costs a ball; a squeezed ball would otherwise rebound for ever
NUDGE = radians(7)  # the most that aid turns a rebound
PACE_PER_HIT = 0.008  # the share of the way to top speed that each hit on a paddle or a brick adds
CEILING_PACE = 0.2  # the first touch of the ceiling lifts the pace to this


def step_balls(world: World, dt: float) -> None:
    """Move every ball, launch or call back those that have waited too long, and remove those that fall out."""
    distance = world.ball_speed * dt
    paddle_line = PADDLE_TOP - world.ball_radius
    any_lost = False
    for ball in world.balls:
        ball.idle += dt
        if ball.held:
            if ball.idle >= HOLD_SECONDS:
                release(world, ball)
        elif ball.idle >= RECALL_SECONDS:
            hold(world, ball)
            world.events.append(BallCaught(ball.x, ball.y, owner=ball.owner))
        else:
            if ball.y > paddle_line:
                _meet_paddle_end(world, ball)  # a paddle may just have moved into it
            first_event = len(world.events)
            _fly(world, ball, distance, paddle_line)
            if ball.cause:
                credit_events(world, ball.cause, first_event)
            if ball.y > paddle_line:
                _meet_paddle_end(world, ball)
            if ball.y > HEIGHT:
                any_lost = True
                world.events.append(BallLost(ball.x, HEIGHT, owner=ball.owner))
    if any_lost:
        world.balls = [ball for ball in world.balls if ball.y <= HEIGHT]


def free_balls(world: World) -> None:
    """Put any ball that overlaps a wall or a fixed brick back on its paddle."""
    inner = world.ball_radius - 2 * SKIN
    for ball in world.balls:
        if min(ball.x, WIDTH - ball.x, ball.y) < inner or world.grid.blocks(ball.x, ball.y, inner):
            hold(world, ball)


def _fly(world: World, ball: Ball, distance: float, paddle_line: float) -> None:
    """Move a ball for a distance, or farther during a strike, and let it meet everything on its way.

    `paddle_line` is the y of a ball that rests on a paddle.
    """
    radius = world.ball_radius
    targets = world.targets
    while distance > 0 and not ball.held:
        x, y = ball.x, ball.y
        dx, dy = ball.dx, ball.dy
        haste = STRIKE_SPEED if ball.strike_power else 1.0

        # Shorten this stretch to the nearest of: a line that can stop the ball, a brick or a wall, and a target.
        reach = distance * haste
        line = None
        if y + dy * reach >= paddle_line and dy > 0:
            next_line = _next_line_below(world, ball, paddle_line)
            if next_line is not None and (next_line - y) / dy <= reach:
                line = next_line
                reach = max((line - y) / dy, 0.0)
        if contact := sweep(world.grid, x, y, dx, dy, radius, reach):
            reach = contact.distance
        met = sweep_targets(targets, x, y, dx, dy, radius, reach) if targets else None
        if met:
            reach = met.touch.distance

        ball.x, ball.y = x + dx * reach, y + dy * reach
        distance -= reach / haste
        if met:
            _meet_target(world, ball, met.target, met.touch)
            # It meets each target once in a step. A ball that a target pins against a brick would rebound for ever.
            targets = [other for other in targets if other is not met.target]
        elif contact:
            meet_brick_or_wall(world, ball, contact)
            if contact.cell >= world.grid.fixed_cells:
                distance -= RATTLE_PIXELS
        elif line is None:
            return
        elif line == paddle_line:
            ball.y = paddle_line
            _land(world, ball)
        else:
            ball.dy = -dy
            _end_strike(ball)
            world.events.append(NetHit(ball.x, HEIGHT, owner=ball.owner))


def _next_line_below(world: World, ball: Ball, paddle_line: float) -> float | None:
    """Return the next y at which a falling ball may be stopped: that of the paddles, or that of the net.

    A striking ball always has a net, so that a strike that is aimed downwards cannot lose it.
    """
    if ball.y < paddle_line:
        return paddle_line
    if world.traits.board.net or ball.strike_power:
        return HEIGHT - world.ball_radius
    return None


def _meet_target(world: World, ball: Ball, target: Target, touch: Touch) -> None:
    """Let a ball hit a target and be turned by it. A strike ends only if the ball is turned."""
    direction = ball.dx, ball.dy
    if target.hit(world, ball.x, ball.y, ball.owner):
        _note_lasting_damage(world, ball)
    target.deflect(world, ball, touch)
    if (ball.dx, ball.dy) != direction:
        _end_strike(ball)


def _land(world: World, ball: Ball) -> None:
    """Let a ball that has come down to the paddles' height meet the paddle under it, or failing that an echo."""
    paddles = []
    echoes = []
    for paddle in world.paddles:
        reach = paddle.width / 2 + world.ball_radius
        if abs(ball.x - paddle.x) <= reach and paddle.solid(world.time):
            paddles.append(Catcher(paddle, paddle.x))
        if paddle.echo and abs(ball.x - paddle.echo.x) <= reach:
            echoes.append(Catcher(paddle, paddle.echo.x))
    if paddles or echoes:
        catcher = choose_catcher(world, paddles or echoes, ball.x)
        _meet_paddle(world, ball, catcher.paddle, catcher.centre)


def _meet_paddle_end(world: World, ball: Ball) -> None:
    """Deal with a falling ball that a paddle touches from the side: scoop it up, or knock it under if it is too low.

    It is never pushed sideways, so it cannot be squeezed against a wall.
    """
    radius = world.ball_radius
    if ball.dy > 0 and (paddle := paddle_at(world, ball.x, ball.y, radius, radius)):
        if ball.y <= PADDLE_TOP + PADDLE_HEIGHT / 2:
            ball.y = PADDLE_TOP - radius
            _meet_paddle(world, ball, paddle, paddle.x)
        else:
            ball.y = PADDLE_TOP + PADDLE_HEIGHT + radius


def _meet_paddle(world: World, ball: Ball, paddle: Paddle, centre: float) -> None:
    """Bounce a ball off a paddle, or stick it there. `centre` is the x of the paddle, or of its echo."""
    grip = clamp((ball.x - centre) / (paddle.width / 2), -1.0, 1.0)
    if ball.owner != paddle.index:
        relay(world, ball, paddle)
    ball.owner = paddle.index
    ball.strike_power = 0
    ball.has_done_damage = False
    grow_chime(world, ball)
    _speed_up(world)
    is_echo = centre != paddle.x
    if paddle.traits.body.sticky and not is_echo:
        hold(world, ball, grip)
        world.events.append(BallCaught(ball.x, ball.y, owner=ball.owner))
    else:
        ball.dx, ball.dy = bounce_direction(grip)
        ball.idle = 0.0
        world.events.append(PaddleHit(ball.x, ball.y, grip, owner=ball.owner))
    if not is_echo:
        let_move_meet_ball(world, paddle, ball, grip)


def meet_brick_or_wall(world: World, ball: Ball, contact: Contact) -> None:
    """Let a ball hit the brick, the side wall or the ceiling that it touches."""
    brick = None if contact.cell == WALL else world.grid.cells[contact.cell]
    if brick:
        _meet_brick(world, ball, contact, brick)
    else:
        _meet_wall(world, ball, contact)


def _meet_wall(world: World, ball: Ball, contact: Contact) -> None:
    """Rebound a ball from a side wall or the ceiling. The first touch of the ceiling in a life speeds the balls up."""
    _nx, ny = contact.normal
    if ny and not world.life.ceiling_touched:
        world.life.ceiling_touched = True
        world.life.pace = max(world.life.pace, CEILING_PACE)
    world.events.append(WallHit(ball.x, ball.y, owner=ball.owner))
    _rebound(world, ball, contact, world.paddles[ball.owner].traits.balls.scatters)


def _meet_brick(world: World, ball: Ball, contact: Contact, brick: Brick) -> None:
    """Let a ball hit a brick: it either destroys the brick and flies on, or damages it and rebounds."""
    cell = contact.cell
    traits = world.paddles[ball.owner].traits
    if brick.hits_left:
        if traits.hooks:
            run_hooks(world, BallMet(ball, cell, owner=ball.owner))
        if traits.balls.encores:
            add_encore(world, cell, ball.owner)
        if traits.balls.blasts:
            light_fuse(world, cell, ball.owner)

    _nx, ny = contact.normal
    strikes_through = ball.strike_power > 1 and brick.hits_left > 0
    is_under_weight = ny > 0 and world.grid.is_falling(cell)  # a falling weight must never drive a ball down
    if strikes_through or is_under_weight or (traits.balls.ploughs and brick.kind.melts):
        destroy(world, cell, brick, ball.owner)
        if strikes_through:
            ball.strike_power -= 1
            leap_to_next_brick(world, ball)
        _note_lasting_damage(world, ball)
        return

    damage = 1
    if traits.balls.blasts or ball.strike_power:
        damage = brick.hits_left
    elif traits.balls.dud_chance and world.chance(Purpose.EFFECTS).happens(traits.balls.dud_chance):
        damage = 0
    if damage_brick(world, cell, brick, ball.owner, damage):
        _note_lasting_damage(world, ball)
        _speed_up(world)
    _rebound(world, ball, contact, brick.kind.scatters or traits.balls.scatters)


def _rebound(world: World, ball: Ball, contact: Contact, scatter: bool) -> None:
    """Turn a ball away from the brick or the wall that it has hit. With `scatter`, it leaves at a random angle."""
    nx, ny = contact.normal
    is_moving_brick = contact.cell >= world.grid.fixed_cells
    is_side = abs(nx) > abs(ny)
    if is_moving_brick:
        glance(world, ball, contact)
    elif is_side:
        ball.dx = -ball.dx
    else:
        ball.dy = -ball.dy
    _end_strike(ball)
    if scatter:
        chance = world.chance(Purpose.REBOUNDS)
        angle = chance.between(STEEPEST, FLATTEST)
        ball.dx = copysign(sin(angle), ball.dx if is_side else chance.side())
        ball.dy = copysign(cos(angle), chance.side() if is_side else ball.dy)
    elif world.aid.level >= Aid.NUDGE and not is_side:
        # Every endless loop has a rebound from a top or a bottom. Sides are left alone, so the player can aim off them.
        ball.head(ball.dx, ball.dy, world.chance(Purpose.REBOUNDS).between(-NUDGE, NUDGE))
    if is_moving_brick:
        head_away(ball, ball.dx, ball.dy, nx, ny)


def _end_strike(ball: Ball) -> None:
    """End a ball's strike, if it is on one, and bring its direction back within the usual limits."""
    if ball.strike_power:
        ball.strike_power = 0
        ball.head(ball.dx, ball.dy)


def _note_lasting_damage(world: World, ball: Ball) -> None:
    """Note that a ball has done lasting damage, which puts off its recall and the aid, and lets a relay of it pay."""
    ball.idle = 0.0
    ball.has_done_damage = True
    note_useful_hit(world)


def _speed_up(world: World) -> None:
    """Raise the pace for one hit. With more balls each hit counts for less, so that the pace rises no faster."""
    world.life.pace = lerp(world.life.pace, 1.0, PACE_PER_HIT / len(world.balls))
