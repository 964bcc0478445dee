"""How two pilots share a board. Each works it out alike from the world, so they need not talk."""

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.field import PADDLE_SPEED, PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import World

BREATH_SECONDS = 0.3  # between two returns, on top of the way from one to the other
ELBOW_ROOM = 30.0  # px


def partner_of(world: World, index: int) -> Paddle:
    return world.paddles[1 - index]


def share_out(world: World, paddle: Paddle) -> tuple[list[Ball], float | None]:
    """The balls that are this paddle's to meet, and the x at which its partner will meet the next of the rest.

    A ball is for whoever did not send it, which makes a relay, unless only the sender can be there in time.
    """
    flying = [ball for ball in world.balls if not ball.held and ball.y <= PADDLE_TOP]
    mine = [ball for ball in flying if ball.dy < 0 and ball.owner != paddle.index]
    landings = [(*ball.landing(world.ball_radius), ball) for ball in flying if ball.dy > 0]
    free = [(0.0, each.x) for each in world.paddles]  # when and where each is done with its last ball
    theirs = None

    def lateness(who: Paddle, seconds: float, x: float) -> float:
        since, start = free[who.index]
        rusted = who.traits.body.frozen and abs(x - start) > who.width / 2
        return max(since + max(abs(x - start) - who.width / 2, 0) / PADDLE_SPEED + rusted - seconds, 0)

    for distance, x, ball in sorted(landings, key=lambda landing: landing[0]):
        seconds, choice = distance / world.ball_speed, (partner_of(world, ball.owner), world.paddles[ball.owner])
        taker = min(choice, key=lambda who: lateness(who, seconds, x))
        free[taker.index] = seconds + BREATH_SECONDS, x
        if taker is paddle:
            mine.append(ball)
        elif theirs is None:
            theirs = x
    return mine, theirs


def stand_aside(paddle: Paddle, goal: float, landing: float) -> float:
    """The place nearest to `goal` that leaves a landing to the partner."""
    half = paddle.width / 2
    room = half + ELBOW_ROOM
    if abs(goal - landing) >= room:
        return goal
    sides = [x for x in (landing - room, landing + room) if half <= x <= WIDTH - half]
    return min(sides, key=lambda x: abs(x - paddle.x))
