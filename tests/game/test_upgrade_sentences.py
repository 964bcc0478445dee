"""Each upgrade and combo does what its sentence says, with the sentence's numbers, however often it is taken."""

from math import dist

import pytest
from pytest import approx

from arkanoid.game import rounds
from arkanoid.game.kinds.bricks import POWDER
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.upgrades import COMBOS, UPGRADES, clockwork, strikes
from arkanoid.game.modes.match import Phase
from arkanoid.game.state.bodies import Shot
from arkanoid.game.state.events import (
    BrickBroken,
    BrickHit,
    ChainEnded,
    CharmDropped,
    Exploded,
    LifeLost,
    NetHit,
    Served,
    ShotsFired,
    WallHit,
)
from arkanoid.game.state.field import BEAT_SECONDS, PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import Controls
from arkanoid.game.state.spring import STRIKE_COST
from arkanoid.game.state.tally import CHAIN_SECONDS, LINKS_PER_MULTIPLE
from arkanoid.game.state.timers import Job
from arkanoid.game.systems.bricks import light_fuse
from arkanoid.game.systems.charms import let_fall
from arkanoid.game.systems.spring import STRIKE_POWER, charge_spring
from arkanoid.game.systems.upgrades.stances import SWING_GAP_SECONDS, SWINGING_SECONDS
from tests.game.scenes import FIRE, IDLE, effects, give, only, points_in, run, run_until, scene, step, throw, trial
from tests.game.upgrade_bench import (
    BRASS,
    COLUMNS,
    CORNER,
    DT,
    EDGE,
    LOWEST_ROW,
    MIDDLE,
    WALL,
    Bench,
    are_nearest,
    blast,
    bounce,
    catching,
    chain_of,
    count,
    hit_brick,
    hits,
    lose,
    miss,
    missing,
    speeding,
    strike,
    swing,
    wait,
    widening,
)

PROOFS = {}


def proves(proof):
    """Register a function as the proof of the upgrade whose key is the function's name."""
    PROOFS[proof.__name__] = proof


# Chains.


@proves
def fusee(bench):
    worlds = [chain_of(world, 3) for world in (bench(), scene(WALL))]
    for world in worlds:
        wait(world, 1)
    cooled = [CHAIN_SECONDS - world.chain.seconds for world in worlds]
    assert cooled[0] == approx(cooled[1] * (1 - bench.share))


@proves
def repeater(bench):
    world = chain_of(bench(), LINKS_PER_MULTIPLE - 2)
    assert len(hits(hit_brick(world, LOWEST_ROW) + wait(world, 0.3))) == 1
    hit_brick(world, LOWEST_ROW + 9)
    damaged = hits(wait(world, 0.3))
    assert len(damaged) == bench.amount
    assert are_nearest(damaged, world.grid.centre(LOWEST_ROW + 9), world)


@proves
def tightrope(bench):
    world = chain_of(bench(), LINKS_PER_MULTIPLE - 1)
    hit_brick(world, LOWEST_ROW)
    assert effects(world) == {"net": bench.amount}
    assert only(NetHit, miss(world))
    assert bench.earned(world).saves == 1
    world = chain_of(bench(), 2)
    world.chain.seconds = 0.0
    wait(world, DT)
    assert effects(world) == {"haste": bench.kind.price}


@proves
def deadbeat(bench):
    for grip, renewed in ((MIDDLE, True), (-EDGE, False)):
        world = chain_of(bench(), 3)
        world.chain.seconds = 0.5
        bounce(world, grip)
        assert (world.chain.warmth == 1) == renewed


@proves
def remontoire(bench):
    world = chain_of(bench(), LINKS_PER_MULTIPLE)
    world.paddles[0].spring.charge = 1.5 * bench.share
    wait(world, 1.5 * CHAIN_SECONDS)
    assert world.chain.links
    assert world.paddles[0].spring.charge == approx(0.5 * bench.share)
    assert only(ChainEnded, wait(world, CHAIN_SECONDS))


@proves
def stretch(bench):
    assert bench.is_narrower()
    world = chain_of(bench(), 2 * LINKS_PER_MULTIPLE)
    assert widening(world) == approx((1 - bench.price) * (1 + 2 * bench.share))
    wait(world, 2 * CHAIN_SECONDS)
    assert widening(world) == approx(1 - bench.price)


@proves
def lifeline(bench):
    assert only(LifeLost, lose(chain_of(bench(), bench.amount - 1)))
    world = chain_of(bench(), bench.amount)
    assert not only(LifeLost, lose(world))
    assert world.chain.links == 0
    assert only(LifeLost, lose(world))


# Many balls.


@proves
def twin_serve(bench):
    world = bench()
    assert speeding(world) == approx(1 + bench.price)
    for _life in range(2):
        rounds.serve(world)
        step(world, IDLE, DT)
        run_until(world, Served, FIRE, DT)
        assert len(world.balls) == 1 + bench.amount
        assert speeding(world) == approx(1)
        run_until(world, Served, dt=DT)  # the same balls again, after being held
        assert len(world.balls) == 1 + bench.amount
        assert only(LifeLost, lose(world))


@proves
def busy_hands(bench):
    world = bench(BRASS)
    assert not hits(bounce(world) + wait(world, 0.5))
    assert len(hits(bounce(world, alone=False) + wait(world, 0.5))) == bench.amount
    world.paddles[0].spring.charge = 1.0
    lose(world, alone=False)
    assert world.paddles[0].spring.charge == approx(1 - bench.price)


@proves
def rattrapante(bench):
    world = bench()
    for number in range(1, bench.amount + 1):
        world.paddles[0].spring.charge = 1.0
        strike(world)
        assert len({(ball.dx, ball.dy) for ball in world.balls}) == (2 if number == bench.amount else 1)
        wait(world, 0.2)


@proves
def necklace(bench):
    world = bench(f"{CORNER} {'.' * COLUMNS} ....{'3' * 10}.... {'.' * COLUMNS}")
    world.time = BEAT_SECONDS - 0.001
    throw(world, 60, 60, (1, 1))
    throw(world, 880, 60, (-1, 1), alone=False)
    assert len(hits(step(world, IDLE, 0.002) + wait(world, 1))) == bench.amount


@proves
def banking_pins(bench):
    world = bench()
    saved = []
    for _ in range(400):
        wait(world, DT)
        lose(world, alone=False)
        saved += [world.balls.pop() for _ in world.balls[1:]]
    assert all(ball.dy < 0 for ball in saved)
    assert len(saved) / 400 == approx(bench.share, abs=0.07)
    assert all(only(LifeLost, lose(bench())) for _ in range(3))


@proves
def nacre(bench):
    world = bench()
    balls = []
    for _ in range(2 * bench.amount):
        bounce(world)
        balls.append(len(world.balls))
    assert balls == ([1] * (bench.amount - 1) + [2]) * 2
    assert bench.is_narrower()


@proves
def seesaw(bench):
    world = bench()
    thrown = 0
    for _ in range(200):
        other = throw(world, 100, 400, (0.11, 1))
        bounce(world, alone=False)
        thrown += other.dy < 0
        world.timers.cancel(Job.DAMAGE)
    assert thrown / 200 == approx(bench.share, abs=0.08)


# Blasts.


@proves
def matchbox(bench):
    for grip, blasts, charge in ((EDGE, 1, 0.9), (MIDDLE, 0, 0.9 - bench.price)):
        world = bench(BRASS)
        world.paddles[0].spring.charge = 0.9
        bounce(world, grip)
        assert world.paddles[0].spring.charge == approx(charge)
        assert count(Exploded, run_until(world, BrickHit | BrickBroken, dt=DT) + run(world, 0.3, dt=DT)) == blasts
        assert not world.balls[0].primed


@proves
def shock_wave(bench):
    world = bench()
    x, y = world.grid.centre(LOWEST_ROW + 9)
    light_fuse(world, LOWEST_ROW + 9, 0)
    world.time += 1
    near = throw(world, x, y + bench.amount - 40, (0.11, 1))
    far = throw(world, x, y + bench.amount + 10, (0.11, 1), alone=False)
    step(world, IDLE, DT)
    assert near.dy < 0 < far.dy
    assert bench.is_faster()


@proves
def powder_train(bench):
    for drawing in (WALL, BRASS):
        world = bench(drawing)
        assert sum(1 for brick in world.grid.cells if brick and brick.kind is POWDER) == bench.amount
        assert world.progress.starting_bricks == 10 * COLUMNS


@proves
def sunburst(bench):
    assert count(BrickHit, blast(bench(BRASS))) == bench.amount


@proves
def slow_match(bench):
    world = bench()
    followed = 0
    for _ in range(200):
        light_fuse(world, LOWEST_ROW, 0)
        world.time += 1
        wait(world, DT)
        if world.timers.of(Job.BLAST):
            followed += 1
        world.timers.cancel(Job.BLAST, Job.DAMAGE)
    assert followed / 200 == approx(bench.share, abs=0.08)


@proves
def bank_shot(bench):
    world = bench(BRASS)
    for rebounds in range(1, bench.amount + 1):
        throw(world, 12, 400, (-1, 1))
        assert count(Exploded, run_until(world, WallHit, dt=DT) + wait(world, 0.3)) == (rebounds == bench.amount)
    bounce(world, EDGE)
    assert not effects(world)
    bounce(world, MIDDLE)
    assert effects(world) == {"haste": bench.kind.price}


@proves
def backfire(bench):
    for gap, is_saved in ((bench.amount - 15, True), (bench.amount + 15, False)):
        world = bench()
        paddle = world.paddles[0]
        ball = throw(world, paddle.x + paddle.width / 2 + gap, PADDLE_TOP - 10, (0.11, 1))
        run(world, 0.2, dt=DT)
        assert (ball in world.balls and ball.primed) == is_saved


# Strikes.


@proves
def long_stroke(bench):
    world = bench(BRASS)
    strike(world)
    events = []
    while world.balls[0].strike_power:
        events += run(world, DT, dt=DT)
    assert count(BrickBroken, events) == STRIKE_POWER + bench.amount


@proves
def free_hand(bench):
    world = chain_of(bench(), 1)
    hit_brick(world, LOWEST_ROW)
    assert world.chain.links == 1
    strike(world)
    assert world.paddles[0].spring.charge == approx(STRIKE_COST * bench.share)
    run(world, 0.4, dt=DT)
    assert world.chain.links == 1 + STRIKE_POWER


@proves
def impatience(bench):
    world = bench()
    assert speeding(world) == approx(1 + bench.price)
    strike(world)
    assert speeding(world) == approx(1 - bench.share)
    wait(world, strikes.CALM_SECONDS + 0.5)
    assert speeding(world) == approx(1 + bench.price)


@proves
def hacking(bench):
    world = bench()
    strike(world)
    assert effects(world) == {"standstill": bench.amount}


@proves
def overwound(bench):
    world = bench()
    assert not only(Exploded, hit_brick(world, LOWEST_ROW) + wait(world, 0.3))
    assert count(Exploded, strike(world) + run(world, 0.5, dt=DT)) == STRIKE_POWER
    charge_spring(world, world.paddles[0], 1.0)
    assert not world.paddles[0].spring.full


@proves
def broad_strike(bench):
    world = bench()
    assert widening(world) == 1
    strike(world)
    assert effects(world) == {"reach": bench.amount}
    world = bench()
    world.paddles[0].spring.charge = 1.0
    assert widening(world) == approx(1 - bench.price)


@proves
def boomerang(bench):
    for seconds, is_saved in ((bench.amount - 0.5, True), (bench.amount + 0.5, False)):
        world = bench()
        strike(world)
        wait(world, seconds)
        assert bool(only(LifeLost, lose(world))) != is_saved
        assert not is_saved or only(LifeLost, lose(world))


# Shots.


@proves
def sentry(bench):
    world = bench(BRASS)
    wait(world, 0.5 + DT)
    assert count(ShotsFired, wait(world, 2)) == 2 * bench.amount
    wait(world, 0.2, Controls(move=-0.3))
    assert not only(ShotsFired, wait(world, 0.8, Controls(move=-0.3)))
    assert world.traits.balls.dud_chance == bench.price


@proves
def sharpshooter(bench):
    for x, change in ((10, bench.share), (400, -bench.price)):
        world = bench(CORNER.replace("R", "3"))
        world.paddles[0].spring.charge = 0.5
        world.shots.append(Shot(x, 100, x, 100, 0))
        wait(world, 0.3)
        assert world.paddles[0].spring.charge == approx(0.5 + change)


@proves
def recoil(bench):
    world = bench()
    assert len(hits(bounce(world) + wait(world, 1))) == bench.amount


@proves
def pivot_drill(bench):
    world = bench(BRASS)
    give(world, "rivets")
    damaged = hits(wait(world, 0.8))
    assert len({hit.cell for hit in damaged}) == len(damaged) == 2 * (1 + bench.amount)


@proves
def hot_rivets(bench):
    world = bench(BRASS, "recoil")
    events = []
    while not bench.acts(events):
        events += bounce(world) + wait(world, 1)
    shots = count(ShotsFired, events) * UPGRADES["recoil"].amount()
    assert 0 <= shots - bench.amount < UPGRADES["recoil"].amount()
    assert count(Exploded, events) == 1


@proves
def dig_in(bench):
    world = bench()
    wait(world, 0.5)
    assert widening(world) == approx(1 + bench.share)
    wait(world, 0.2, Controls(move=1))
    assert widening(world) == approx(1 - bench.price)


@proves
def trick_shot(bench):
    for gap, is_knocked in ((bench.amount - 30, True), (bench.amount + 30, False)):
        world = bench()
        ball = throw(world, 150, 400, (0.11, 1))
        world.shots.append(Shot(150 + gap, 550, 150 + gap, 550, 0))
        run(world, 0.2, dt=DT)
        assert (ball.dy < 0) == is_knocked


# Luck.


@proves
def jewelling(bench):
    world = bench(charms=True)
    events = []
    world.progress.starting_bricks = 100_000  # so that the odds are those of the last bricks
    whole = world.grid.cells[LOWEST_ROW]
    for _ in range(4000):
        events += hit_brick(world, LOWEST_ROW)
        world.charms = []
        world.timers.cancel(Job.DAMAGE)
        world.grid.put(LOWEST_ROW, whole)
    more = len(bench.acts(events))
    assert more / (count(CharmDropped, events) - more) == approx(bench.share, rel=0.2)


@proves
def lucky_net(bench):
    assert effects(catching(bench(), "key")) == {"net": bench.amount}
    assert effects(missing(bench(), "key")) == approx({"pinch": bench.kind.price}, abs=2 * DT)
    assert "net" not in effects(catching(bench(), "haste"))
    assert not effects(missing(bench(), "haste"))


@proves
def alarm(bench):
    world = bench()
    let_fall(world, CHARMS["pinch"], world.paddles[0].x, PADDLE_TOP)
    damaged = hits(wait(world, 0.6))
    assert len(damaged) == bench.amount
    assert are_nearest(damaged, (world.paddles[0].x, PADDLE_TOP), world)


@proves
def eight_day(bench):
    world = bench()
    for key in ("net", "haste"):
        let_fall(world, CHARMS[key], world.paddles[0].x, PADDLE_TOP)
    wait(world, DT)
    lasting = {"net": CHARMS["net"].seconds * (1 + bench.share), "haste": CHARMS["haste"].seconds}
    assert effects(world) == approx(lasting, abs=2 * DT)
    assert effects(rounds.start(world.round, world.paddles)) == {"net": effects(world)["net"]}


@proves
def lucky_streak(bench):
    world = bench()
    dropped = []
    for _ in range(200):
        dropped += catching(world, "key").charms
        world.charms = []
    assert len(dropped) / 200 == approx(bench.share, abs=0.08)
    assert all(charm.kind.seconds and not charm.kind.bad for charm in dropped)
    assert effects(missing(bench(), "key")) == approx({"haste": bench.kind.price}, abs=2 * DT)


@proves
def turnabout(bench):
    (active,) = catching(bench(), "haste").paddles[0].active_charms
    assert not active.bad
    assert list(effects(missing(bench(), "haste"))) == ["haste"]
    assert not effects(missing(bench(), "net"))


@proves
def lucky_escape(bench):
    world = bench()
    give(world, "reach", "haste")
    world.events = []
    assert not only(LifeLost, lose(world))
    assert list(effects(world)) == ["haste"]
    assert only(LifeLost, lose(world))


# Clockwork.


@proves
def pendulum(bench):
    world = bench(" ".join(["3" * COLUMNS] * 16))
    assert not hits(wait(world, 1.1))
    swing(world)
    for _ in range(2):
        events = wait(world, BEAT_SECONDS)
        (action,) = bench.acts(events)
        assert dist((action.x, action.y), clockwork.bob(world.time // BEAT_SECONDS * BEAT_SECONDS)) < 20
        assert {hit.cell for hit in hits(events)} == set(world.grid.near(action.x, action.y, bench.amount)) != set()
    wait(world, SWINGING_SECONDS)
    assert not hits(wait(world, 1))


@proves
def flywheel(bench):
    world = bench()
    assert speeding(world) == approx(1 + bench.price)
    swing(world)
    assert speeding(world) == approx(1 - bench.share)
    wait(world, SWINGING_SECONDS)
    assert speeding(world) == approx(1 + bench.price)


@proves
def plumb_bob(bench):
    world = bench(BRASS)
    for swings in range(1, bench.amount + 1):
        damaged = hits(swing(world) + wait(world, SWING_GAP_SECONDS + 0.1))
        column = int(world.paddles[0].x / world.grid.cell_width)
        above = list(range(column, LOWEST_ROW + COLUMNS, COLUMNS))
        assert [hit.cell for hit in damaged] == (above if swings == bench.amount else [])


@proves
def rotor(bench):
    world = bench()
    world.paddles[0].spring.charge = 0.5
    for _ in range(3):  # Only the first counts, as the others come too soon.
        swing(world)
    assert world.paddles[0].spring.charge == approx(0.5 + bench.share)


@proves
def orrery(bench):
    world = bench(BRASS)
    assert not clockwork.moons(world, world.paddles[0], 0.0)
    swing(world)
    assert len(clockwork.moons(world, world.paddles[0], 0.0)) == bench.amount
    events = []
    for _ in range(30):
        throw(world, 494, 275, (1, 1))
        events += step(world, IDLE, DT)
    assert len(hits(events)) >= bench.amount
    assert all(abs(hit.x - 494) < 90 for hit in hits(events))


@proves
def echo_swing(bench):
    world = bench()
    assert widening(world) == approx(1 - bench.price)
    swing(world)
    assert widening(world) == 1
    assert world.paddles[0].echo
    wait(world, bench.amount + 0.1)
    assert not world.paddles[0].echo


@proves
def keeper(bench):
    assert only(LifeLost, lose(bench(), x=WIDTH / 2))
    saved = 0
    for x in range(20, int(WIDTH), 45):
        world = bench()
        swing(world)
        saved += not only(LifeLost, lose(world, x=x))
    assert saved * 45 / WIDTH == approx(bench.share, abs=0.06)


# Care.


@proves
def hunter_case(bench):
    world = bench()
    assert widening(world) == approx(1 + bench.share)
    bounce(world, 0.5)
    assert bench.earned(world).saves == 0
    bounce(world, 1.05)
    assert bench.earned(world).saves == 1


@proves
def bullseye(bench):
    world = bench(BRASS)
    assert len(hits(bounce(world, MIDDLE) + wait(world, 0.5))) == bench.amount
    assert not effects(world)
    events = bounce(world, EDGE)
    assert effects(world) == {"haste": bench.kind.price}
    assert not hits(events + wait(world, 0.5))


@proves
def nest_egg(bench):
    for charge, more in ((1.0, bench.amount), (0.9, 0)):
        world = bench(BRASS)
        world.paddles[0].spring.charge = charge
        assert len(hits(hit_brick(world, LOWEST_ROW + 9) + wait(world, 0.3))) == 1 + more
    strike(world)
    assert effects(world) == {"pinch": bench.kind.price}


@proves
def parachute(bench):
    almost = [MIDDLE] * (bench.amount - 1)
    for grips, is_saved in (([*almost, EDGE, MIDDLE], False), ([*almost, MIDDLE, EDGE], True)):
        world = bench()
        for grip in grips:
            bounce(world, grip)
        assert bool(only(LifeLost, lose(world))) != is_saved
    assert only(LifeLost, lose(world))


@proves
def regulator(bench):
    world = bench()
    assert world.ball_speed == approx(scene(WALL).ball_speed * (1 - bench.share))
    assert world.traits.board.shows_path
    assert points_in(hit_brick(world, LOWEST_ROW)) == round(50 * (1 - bench.price))


@proves
def second_wind(bench):
    match = trial(WALL)
    match.player.world = world = bench()
    match.enter(Phase.PLAYING)
    world.paddles[0].spring.charge = 1.0
    throw(world, 78, 500, (0.11, 1))
    while match.phase is not Phase.MISSED:
        match.step([IDLE], DT)
    while match.phase is not Phase.PLAYING:
        match.step([FIRE], DT)
    assert len(match.world.balls) == 2
    assert match.world.paddles[0].spring.charge == approx(bench.share)
    world = chain_of(bench(), 1)
    world.paddles[0].spring.charge = 1.0
    strike(world)
    assert world.paddles[0].spring.charge == approx(1 - STRIKE_COST * (1 + bench.price))


@proves
def last_moment(bench):
    for x, charge, tempo in ((78, 1.0, 1 - bench.share), (78, 0.9, 1), (WIDTH / 2, 1.0, 1)):
        world = bench()
        world.paddles[0].spring.charge = charge
        throw(world, x, PADDLE_TOP - 100, (0.11, 1))
        step(world, IDLE, DT)
        assert world.timing.tempo == approx(tempo)


@pytest.mark.parametrize(
    ("key", "times"), [(key, n + 1) for key, kind in UPGRADES.items() for n in range(kind.most_times)]
)
def test_its_sentence_is_true(key, times):
    PROOFS[key](Bench(UPGRADES[key], times))


@pytest.mark.parametrize("key", COMBOS)
def test_the_sentence_of_a_combo_is_true_with_its_two_parts(key):
    PROOFS[key](Bench(COMBOS[key], 1))
