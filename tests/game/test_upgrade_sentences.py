"""Each upgrade does what its sentence says, by the numbers that the sentence gives, however often it is taken."""

from math import dist

import pytest
from pytest import approx

from arkanoid.game import rounds
from arkanoid.game.kinds.bricks import POWDER
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.upgrades import UPGRADES, clockwork
from arkanoid.game.state.events import (
    AimBegan,
    BrickBroken,
    BrickHit,
    ChainEnded,
    CharmDropped,
    Encored,
    Exploded,
    LifeLost,
    PaddleHit,
    ShotsFired,
    Struck,
    UpgradeActed,
    WallHit,
)
from arkanoid.game.state.field import BEAT_SECONDS, HEIGHT, PADDLE_TOP
from arkanoid.game.state.paddle import Controls
from arkanoid.game.state.spring import STRIKE_COST
from arkanoid.game.state.tally import CHAIN_SECONDS, LINKS_PER_MULTIPLE
from arkanoid.game.state.timers import Job
from arkanoid.game.systems.bricks import light_fuse
from arkanoid.game.systems.charms import let_fall
from arkanoid.game.systems.paddles import hold
from arkanoid.game.systems.spring import STRIKE_POWER, charge_spring
from tests.game.scenes import FIRE, IDLE, effects, give, only, points_in, run, run_until, scene, step, throw

DT = 1 / 30
COLUMNS = 18
WALL = " ".join(["R" * COLUMNS] * 10)
BRASS = WALL.replace("R", "3")
CORNER = "R" + "." * (COLUMNS - 1)
LOWEST_ROW = 9 * COLUMNS  # the first cell of a wall's lowest row
PROOFS = {}


def proves(proof):
    """Register a function as the proof of the upgrade whose key is the function's name."""
    PROOFS[proof.__name__] = proof


class Bench:
    """A bench makes worlds for a paddle that has taken one upgrade so many times, and holds that upgrade's numbers."""

    def __init__(self, kind, times):
        self.kind = kind
        self.build = [kind] * times
        self.amount = kind.amount(times)
        self.share = self.amount / 100
        self.price = kind.price / 100

    def __call__(self, drawing=WALL, *others, charms=False):
        """Return a world whose paddle has the upgrade, and any others named. No charms drop unless `charms` is set."""
        bare = scene(drawing, "" if charms else " ".join("." * len(row) for row in drawing.split()))
        bare.paddles[0].upgrades = self.build + [UPGRADES[key] for key in others]
        world = rounds.start(bare.round, bare.paddles)
        world.life.serving = False
        return world

    def acts(self, events):
        """Return the events in which this upgrade showed itself."""
        return [event for event in only(UpgradeActed, events) if event.upgrade is self.kind]

    def is_faster(self):
        return self().ball_speed == approx(scene(WALL).ball_speed * (1 + self.price))

    def is_narrower(self):
        return self().paddles[0].width == approx(scene(WALL).paddles[0].width * (1 - self.price))


def wait(world, seconds, controls=IDLE):
    """Let time pass with every ball kept on the paddle, so that all that happens is an upgrade's doing."""
    events = []
    for _ in range(round(seconds / DT)):
        for ball in world.balls:
            hold(world, ball, 0.0)
        events += step(world, controls, DT)
    return events


def hit_brick(world, cell):
    """Have a ball hit one brick from below, and return the events."""
    x, y = world.grid.centre(cell)
    throw(world, x, y + world.grid.cell_height / 2 + world.ball_radius + 1, (0.11, -1))
    return run(world, DT, dt=DT)


def hit_lowest_row(world, count):
    return [event for cell in range(LOWEST_ROW, LOWEST_ROW + count) for event in hit_brick(world, cell)]


def bounce(world, grip=0.0):
    paddle = world.paddles[0]
    throw(world, paddle.x + grip * paddle.width / 2, PADDLE_TOP - world.ball_radius - 1, (0.11, 1))
    return run_until(world, PaddleHit, dt=DT)


def lose(world, alone=True):
    throw(world, 78, HEIGHT - 1, (0.11, 1), alone)
    return run(world, DT, dt=DT)


def strike(world, y=400):
    """Aim and strike nearly straight up, and return the events."""
    throw(world, 494, y, (0.11, -1))
    events = run_until(world, AimBegan, FIRE, DT) + run(world, 14 * DT, FIRE, DT)
    return events + run_until(world, Struck, dt=DT)


def chain_of(world, links):
    world.chain.links = links
    world.chain.seconds = CHAIN_SECONDS
    return world


def blast(world, cell=4 * COLUMNS + 8):
    light_fuse(world, cell, 0)
    return wait(world, 0.6)


def count(kind, events):
    return len(only(kind, events))


def hits(events):
    return only(BrickHit | BrickBroken, events)


def are_nearest(damaged, place, world):
    """Return whether the bricks that were damaged are the ones nearest to a point, and each was hit once."""
    farthest = max(dist((hit.x, hit.y), place) for hit in damaged)
    cells = {hit.cell for hit in damaged}
    return set(world.grid.near(*place, farthest - 1)) <= cells and len(cells) == len(damaged)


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
def deadbeat(bench):
    for grip, renewed in ((bench.share - 0.05, True), (-bench.share - 0.05, False)):
        world = chain_of(bench(), 3)
        world.chain.seconds = 0.5
        bounce(world, grip)
        assert (world.chain.warmth == 1) == renewed


@proves
def tempering(bench):
    world = chain_of(bench(), LINKS_PER_MULTIPLE - 1)
    hit_brick(world, LOWEST_ROW)
    assert effects(world) == {"ember": bench.amount}


@proves
def remontoire(bench):
    world = chain_of(bench(), LINKS_PER_MULTIPLE)
    world.paddles[0].spring.charge = 1.5 * bench.share
    wait(world, 1.5 * CHAIN_SECONDS)
    assert world.chain.links
    assert world.paddles[0].spring.charge == approx(0.5 * bench.share)
    assert only(ChainEnded, wait(world, CHAIN_SECONDS))


@proves
def sonnerie(bench):
    world = chain_of(bench(BRASS), 6 * bench.amount)
    assert len(hits(wait(world, 2 * CHAIN_SECONDS))) == 6


@proves
def fast_train(bench):
    world = bench()
    hit_lowest_row(world, 2 * bench.amount)
    assert world.chain.multiplier == 3
    assert bench.is_faster()


# Many balls.


@proves
def oyster(bench):
    world = bench()
    for number in range(1, bench.amount + 1):
        hit_brick(world, LOWEST_ROW + number % COLUMNS - number // COLUMNS * COLUMNS)
        assert len(world.balls) == (2 if number == bench.amount else 1)


@proves
def cuckoo(bench):
    world = bench()
    wait(world, bench.amount - 0.1)
    assert len(world.balls) == 1
    wait(world, bench.amount + 1)
    assert len(world.balls) == 2


@proves
def rattrapante(bench):
    world = bench()
    strike(world)
    assert len({(ball.dx, ball.dy) for ball in world.balls}) == 1 + bench.amount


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
def swan_song(bench):
    world = bench(BRASS)
    broken = only(BrickBroken, lose(world, alone=False) + wait(world, 1))
    assert len(broken) == bench.amount
    assert are_nearest(broken, (78, HEIGHT), world)
    assert not bench.acts(lose(world))


@proves
def nacre(bench):
    world = bench()
    balls = []
    for _ in range(2 * bench.amount):
        bounce(world)
        balls.append(len(world.balls))
    assert balls == ([1] * (bench.amount - 1) + [2]) * 2
    assert bench.is_narrower()


# Blasts.


@proves
def noon_gun(bench):
    world = bench()
    assert not only(Exploded, hit_lowest_row(world, bench.amount - 1) + wait(world, 0.3))
    assert count(Exploded, hit_brick(world, LOWEST_ROW + COLUMNS - 1) + wait(world, 0.3)) == 1


@proves
def powder_train(bench):
    for drawing in (WALL, BRASS):
        world = bench(drawing)
        assert sum(1 for brick in world.grid.cells if brick and brick.kind is POWDER) == bench.amount
        assert world.progress.starting_bricks == 10 * COLUMNS


@proves
def flint(bench):
    world = bench(BRASS)
    for number in range(1, bench.amount + 1):
        events = bounce(world) + run_until(world, BrickHit | BrickBroken, dt=DT) + run(world, 0.3, dt=DT)
        assert count(Exploded, events) == (1 if number == bench.amount else 0)
    assert count(BrickBroken, events) == 6
    assert not world.balls[0].primed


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
def fire_gilding(bench):
    assert points_in(blast(bench())) == approx(points_in(blast(scene(WALL))) * (1 + bench.share), rel=0.01)
    assert points_in(hit_brick(bench(), LOWEST_ROW)) == 50


@proves
def fulminate(bench):
    world = bench(f"R{'.' * 8}2{'.' * 7}R")
    assert not only(Exploded, hit_brick(world, 0) + hit_brick(world, 9) + wait(world, 0.3))
    assert only(Exploded, hit_brick(world, 9) + wait(world, 0.3))
    assert bench.is_faster()


# Strikes.


@proves
def rotor(bench):
    world = bench()
    wait(world, 0.2)
    before = world.paddles[0].spring.charge
    wait(world, 1)
    wait(world, 1, Controls(move=0.1))
    assert world.paddles[0].spring.charge - before == approx(bench.share)


@proves
def long_stroke(bench):
    world = bench(BRASS)
    strike(world)
    events = []
    while world.balls[0].strike_power:
        events += run(world, DT, dt=DT)
    assert count(BrickBroken, events) == STRIKE_POWER + bench.amount


@proves
def tourbillon(bench):
    world = bench(BRASS)
    ball = throw(world, 494, 270, (1, 0.45))
    run_until(world, AimBegan, FIRE, DT)
    damaged = hits(run(world, 0.4, FIRE, DT))
    assert damaged
    assert all(hit.x < ball.x and dist((hit.x, hit.y), (ball.x, ball.y)) < bench.amount + 90 for hit in damaged)
    assert any(hit.x > ball.x for hit in hits(run(world, 0.5, FIRE, DT)))


@proves
def flyback(bench):
    world = chain_of(bench(), 1)
    strike(world)
    assert world.paddles[0].spring.charge == approx(STRIKE_COST * bench.share)


@proves
def hacking(bench):
    world = bench()
    strike(world)
    assert effects(world) == {"standstill": bench.amount}


@proves
def bridle(bench):
    for charge, strike_power in ((bench.share + 0.01, STRIKE_POWER), (bench.share - 0.01, 0)):
        world = bench()
        world.paddles[0].spring.charge = charge
        assert count(Struck, bounce(world)) == (1 if strike_power else 0)
        assert (world.balls[0].strike_power, world.paddles[0].spring.charge) == (strike_power, charge)


@proves
def overwound(bench):
    world = bench()
    assert not only(Exploded, hit_brick(world, LOWEST_ROW) + wait(world, 0.3))
    assert count(Exploded, strike(world) + run(world, 0.5, dt=DT)) == STRIKE_POWER
    charge_spring(world, world.paddles[0], 1.0)
    assert not world.paddles[0].spring.full


# Shots.


@proves
def jacquemart(bench):
    assert len(hits(wait(bench(), 3 * bench.amount * BEAT_SECONDS + 0.7))) == 6


@proves
def recoil(bench):
    world = bench()
    assert len(hits(bounce(world) + wait(world, 1))) == bench.amount


@proves
def pinion(bench):
    world = bench(f"{'3' * COLUMNS} {'.' * COLUMNS} {'.' * COLUMNS} {'R' * COLUMNS}")
    events = [event for column in range(2 * bench.amount) for event in hit_brick(world, 3 * COLUMNS + column)]
    above = [hit.cell for hit in only(BrickHit, events + wait(world, 0.5))]
    assert above == [bench.amount - 1, 2 * bench.amount - 1]


@proves
def pivot_drill(bench):
    world = bench(BRASS)
    give(world, "rivets")
    damaged = hits(wait(world, 0.8))
    assert len({hit.cell for hit in damaged}) == len(damaged) == 2 * (1 + bench.amount)


@proves
def subdial(bench):
    world = bench()
    throw(world, 100, 500, (1, -1), alone=False)
    assert len(hits(wait(world, 2 * bench.amount * BEAT_SECONDS + 0.7))) == 4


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
def drop_forge(bench):
    world = bench(BRASS)
    let_fall(world, CHARMS["coin"], world.paddles[0].x, PADDLE_TOP)
    wait(world, DT)
    assert effects(world) == {"rivets": bench.amount}
    world = bench(BRASS)
    duds = 0
    whole = world.grid.cells[LOWEST_ROW]
    for _ in range(300):
        hit_brick(world, LOWEST_ROW)
        if world.grid.cells[LOWEST_ROW] == whole:
            duds += 1
        world.grid.put(LOWEST_ROW, whole)
    assert duds / 300 == approx(bench.price, abs=0.07)


# Luck.


@proves
def jewelling(bench):
    world = bench(charms=True)
    events = []
    world.progress.starting_bricks = 100_000  # so that the odds are those of the last bricks
    whole = world.grid.cells[LOWEST_ROW]
    for _ in range(1500):
        events += hit_brick(world, LOWEST_ROW)
        world.charms = []
        world.timers.cancel(Job.DAMAGE)
        world.grid.put(LOWEST_ROW, whole)
    more = len(bench.acts(events))
    assert more / (count(CharmDropped, events) - more) == approx(bench.share, rel=0.2)


@proves
def moon_phase(bench):
    world = bench()
    assert not only(CharmDropped, wait(world, bench.amount - 0.1))
    (dropped,) = only(CharmDropped, wait(world, 0.2))
    assert dropped.y < 20
    assert dropped.kind.seconds
    assert not dropped.kind.bad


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
def chatelaine(bench):
    world = bench()
    for key, x in (("net", 200), ("haste", 200), ("reach", 800)):
        let_fall(world, CHARMS[key], x, 380)
    throw(world, 200, 600, (0.11, -1))
    run(world, 0.5, dt=DT)
    assert list(effects(world)) == ["net"]
    assert [charm.kind.key for charm in world.charms] == ["reach"]


@proves
def perpetual(bench):
    world = bench()
    give(world, "haste", "net")
    for active in world.paddles[0].active_charms.values():
        active.seconds = 0.0
    assert [dropped.kind.bad for dropped in only(CharmDropped, wait(world, DT))] == [False] * bench.amount


@proves
def hallmark(bench):
    world = bench()
    give(world, "net", "haste")
    assert points_in(hit_brick(world, LOWEST_ROW)) == round(50 * (1 + 2 * bench.share))
    let_fall(world, CHARMS["pinch"], 100, 300)
    wait(world, 0.5)
    assert world.charms[0].x > 150


# Clockwork.


@proves
def plumb_bob(bench):
    world = bench(BRASS)
    world.paddles[0].x = 494
    assert not hits(wait(world, bench.amount * BEAT_SECONDS - 0.1))
    assert [hit.cell for hit in hits(wait(world, 0.8))] == list(range(9, LOWEST_ROW + COLUMNS, COLUMNS))


@proves
def gong(bench):
    world = bench(BRASS)
    damaged = []
    whole = bench(BRASS).grid.cells[LOWEST_ROW]
    for _ in range(150):
        throw(world, 12, 300, (-1, 1))
        damaged += [hit.cell for hit in hits(run_until(world, WallHit, dt=DT) + wait(world, 0.1))]
        world.grid.put(LOWEST_ROW, whole)
    assert set(damaged) == {LOWEST_ROW}
    assert len(damaged) / 150 == approx(bench.share, abs=0.1)
    world = bench(CORNER)
    throw(world, 500, 20, (1, -1))
    assert not hits(run_until(world, WallHit, dt=DT) + wait(world, 1))


@proves
def pendulum(bench):
    world = bench(" ".join(["3" * COLUMNS] * 16))
    wait(world, 0.2)
    for _ in range(2):
        events = wait(world, BEAT_SECONDS)
        (action,) = bench.acts(events)
        assert dist((action.x, action.y), clockwork.bob(world, world.time - 0.2)) < 20
        assert {hit.cell for hit in hits(events)} == set(world.grid.near(action.x, action.y, bench.amount)) != set()


@proves
def metronome(bench):
    for world_time, more in ((2 * BEAT_SECONDS, bench.amount), (2.5 * BEAT_SECONDS, 0)):
        world = bench(BRASS)
        world.time = world_time
        damaged = hits(hit_brick(world, LOWEST_ROW + 9) + wait(world, 0.3))
        assert len(damaged) == 1 + more
        assert are_nearest(damaged, world.grid.centre(LOWEST_ROW + 9), world)


@proves
def orrery(bench):
    world = bench(BRASS)
    assert len(clockwork.moons(world, world.paddles[0], 0.0)) == bench.amount
    events = []
    for _ in range(30):
        throw(world, 494, 275, (1, 1))
        events += step(world, IDLE, DT)
    assert len(hits(events)) >= bench.amount
    assert all(abs(hit.x - 494) < 90 for hit in hits(events))


@proves
def sweep_hand(bench):
    world = bench(" ".join(["3" * COLUMNS] * 16))
    events = wait(world, 4 * bench.amount * BEAT_SECONDS + 0.3)
    assert count(BrickBroken, events) == len({action.to for action in bench.acts(events)}) == 4


@proves
def high_beat(bench):
    world = bench(WALL, "jacquemart")
    events = wait(world, 2 * UPGRADES["jacquemart"].amount() * BEAT_SECONDS + 0.1)
    assert count(ShotsFired, events) == 4
    assert bench.is_faster()


# Casework.


@proves
def hunter_case(bench):
    assert bench().paddles[0].width == approx(scene(WALL).paddles[0].width * (1 + bench.share))


@proves
def parachute(bench):
    world = bench()
    assert not bench.acts(lose(world, alone=False))
    assert not only(LifeLost, lose(world))
    assert world.balls[0].dy < 0
    assert only(LifeLost, lose(world))
    rounds.serve(world)
    assert only(LifeLost, lose(world))
    assert not only(LifeLost, lose(rounds.start(world.round, world.paddles)))


@proves
def skeleton(bench):
    assert points_in(hit_brick(bench(), LOWEST_ROW)) == round(50 * (1 + bench.share))
    assert bench.is_narrower()


@proves
def dual_time(bench):
    world = bench()
    wait(world, 0.5, Controls(move=1))
    assert world.paddles[0].echo.x < world.paddles[0].x - 300
    assert bench.is_faster()
    world = bench(BRASS)
    encores = 0
    whole = bench(BRASS).grid.cells[LOWEST_ROW]
    for _ in range(200):
        world.time = BEAT_SECONDS - 1.5 * DT
        encores += count(Encored, hit_brick(world, LOWEST_ROW) + wait(world, DT))
        world.grid.put(LOWEST_ROW, whole)
    assert encores / 200 == approx(bench.share, abs=0.1)


@proves
def regulator(bench):
    world = bench()
    assert world.ball_speed == approx(scene(WALL).ball_speed * (1 - bench.share))
    assert world.traits.board.shows_path
    assert points_in(hit_brick(world, LOWEST_ROW)) == round(50 * (1 - bench.price))


@pytest.mark.parametrize(
    ("key", "times"), [(key, n + 1) for key, kind in UPGRADES.items() for n in range(kind.most_times)]
)
def test_its_sentence_is_true(key, times):
    PROOFS[key](Bench(UPGRADES[key], times))
