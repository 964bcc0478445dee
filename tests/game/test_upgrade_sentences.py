"""Each complication does what its sentence says, by the numbers that the sentence gives, however often it is taken."""

from math import dist

import pytest
from pytest import approx

from arkanoid.game import rounds
from arkanoid.game.kinds.bricks import POWDER
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.upgrades import UPGRADES, clockwork
from arkanoid.game.state import events as ev
from arkanoid.game.state.field import BEAT_SECONDS, HEIGHT, PADDLE_TOP
from arkanoid.game.state.paddle import Controls
from arkanoid.game.state.spring import CHAIN_SECONDS, LINKS_PER_MULTIPLE, STRIKE_COST
from arkanoid.game.state.timers import Job
from arkanoid.game.systems.bricks import light_fuse
from arkanoid.game.systems.charms import let_fall
from arkanoid.game.systems.paddles import hold
from arkanoid.game.systems.spring import PUNCH, wind
from tests.game.scenes import FIRE, IDLE, effects, give, only, points_in, run, run_until, scene, step, throw

DT = 1 / 30
COLUMNS = 18
WALL = " ".join(["R" * COLUMNS] * 10)
BRASS = WALL.replace("R", "3")
CORNER = "R" + "." * (COLUMNS - 1)
FOOT = 9 * COLUMNS  # the first cell of a wall's lowest row
PROOFS = {}


def proves(proof):
    PROOFS[proof.__name__] = proof


class Bench:
    """Scenes for a paddle that has one complication, so many times."""

    def __init__(self, kind, times):
        self.kind, self.build, self.amount = kind, [kind] * times, kind.amount(times)
        self.share, self.price = self.amount / 100, kind.price / 100

    def __call__(self, drawing=WALL, *others, charms=False):
        bare = scene(drawing, "" if charms else " ".join("." * len(row) for row in drawing.split()))
        bare.paddles[0].upgrades = self.build + [UPGRADES[key] for key in others]
        world = rounds.start(bare.round, bare.paddles)
        world.life.serving = False
        return world

    def acts(self, events):
        return [event for event in only(ev.UpgradeActed, events) if event.upgrade is self.kind]

    def is_faster(self):
        return self().ball_speed == approx(scene(WALL).ball_speed * (1 + self.price))

    def is_narrower(self):
        return self().paddles[0].width == approx(scene(WALL).paddles[0].width * (1 - self.price))


def wait(world, seconds, controls=IDLE):
    """With every ball kept on the paddle, so that all that happens is a complication's doing."""
    events = []
    for _ in range(round(seconds / DT)):
        for ball in world.balls:
            hold(world, ball, 0.0)
        events += step(world, controls, DT)
    return events


def knock(world, cell):
    """A ball hits a brick from below, and no other."""
    x, y = world.grid.centre(cell)
    throw(world, x, y + world.grid.cell_height / 2 + world.ball_radius + 1, (0.11, -1))
    return run(world, DT, dt=DT)


def knock_foot(world, count):
    return [event for cell in range(FOOT, FOOT + count) for event in knock(world, cell)]


def bounce(world, grip=0.0):
    paddle = world.paddles[0]
    throw(world, paddle.x + grip * paddle.width / 2, PADDLE_TOP - world.ball_radius - 1, (0.11, 1))
    return run_until(world, ev.PaddleHit, dt=DT)


def lose(world, alone=True):
    throw(world, 78, HEIGHT - 1, (0.11, 1), alone)
    return run(world, DT, dt=DT)


def strike(world, y=400):
    """Nearly straight up."""
    throw(world, 494, y, (0.11, -1))
    events = run_until(world, ev.AimBegan, FIRE, DT) + run(world, 14 * DT, FIRE, DT)
    return events + run_until(world, ev.Struck, dt=DT)


def chain_of(world, links):
    world.chain.links, world.chain.seconds = links, CHAIN_SECONDS
    return world


def blast(world, cell=4 * COLUMNS + 8):
    light_fuse(world, cell, 0)
    return wait(world, 0.6)


def count(kind, events):
    return len(only(kind, events))


def hits(events):
    return only(ev.BrickHit | ev.BrickBroken, events)


def are_nearest(struck, place, world):
    farthest = max(dist((hit.x, hit.y), place) for hit in struck)
    cells = {hit.cell for hit in struck}
    return set(world.grid.near(*place, farthest - 1)) <= cells and len(cells) == len(struck)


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
    assert len(hits(knock(world, FOOT) + wait(world, 0.3))) == 1
    knock(world, FOOT + 9)
    struck = hits(wait(world, 0.3))
    assert len(struck) == bench.amount and are_nearest(struck, world.grid.centre(FOOT + 9), world)


@proves
def deadbeat(bench):
    for grip, rekindled in ((bench.share - 0.05, True), (-bench.share - 0.05, False)):
        world = chain_of(bench(), 3)
        world.chain.seconds = 0.5
        bounce(world, grip)
        assert (world.chain.warmth == 1) == rekindled


@proves
def tempering(bench):
    world = chain_of(bench(), LINKS_PER_MULTIPLE - 1)
    knock(world, FOOT)
    assert effects(world) == {"ember": bench.amount}


@proves
def remontoire(bench):
    world = chain_of(bench(), LINKS_PER_MULTIPLE)
    world.paddles[0].spring.charge = 1.5 * bench.share
    wait(world, 1.5 * CHAIN_SECONDS)
    assert world.chain.links and world.paddles[0].spring.charge == approx(0.5 * bench.share)
    assert only(ev.ChainEnded, wait(world, CHAIN_SECONDS))


@proves
def sonnerie(bench):
    world = chain_of(bench(BRASS), 6 * bench.amount)
    assert len(hits(wait(world, 2 * CHAIN_SECONDS))) == 6


@proves
def fast_train(bench):
    world = bench()
    knock_foot(world, 2 * bench.amount)
    assert world.chain.multiplier == 3 and bench.is_faster()


# Many pearls.


@proves
def oyster(bench):
    world = bench()
    for number in range(1, bench.amount + 1):
        knock(world, FOOT + number % COLUMNS - number // COLUMNS * COLUMNS)
        assert len(world.balls) == 1 + (number == bench.amount)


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
    world, saved = bench(), []
    for _ in range(400):
        wait(world, DT)
        lose(world, alone=False)
        saved += [world.balls.pop() for _ in world.balls[1:]]
    assert all(ball.dy < 0 for ball in saved) and len(saved) / 400 == approx(bench.share, abs=0.07)
    assert all(only(ev.LifeLost, lose(bench())) for _ in range(3))


@proves
def swan_song(bench):
    world = bench(BRASS)
    broken = only(ev.BrickBroken, lose(world, alone=False) + wait(world, 1))
    assert len(broken) == bench.amount and are_nearest(broken, (78, HEIGHT), world)
    assert not bench.acts(lose(world))


@proves
def nacre(bench):
    world = bench()
    balls = [bounce(world) and len(world.balls) for _ in range(2 * bench.amount)]
    assert balls == ([1] * (bench.amount - 1) + [2]) * 2 and bench.is_narrower()


# Blasts.


@proves
def noon_gun(bench):
    world = bench()
    assert not only(ev.Exploded, knock_foot(world, bench.amount - 1) + wait(world, 0.3))
    assert count(ev.Exploded, knock(world, FOOT + COLUMNS - 1) + wait(world, 0.3)) == 1


@proves
def powder_train(bench):
    for drawing in (WALL, BRASS):
        world = bench(drawing)
        assert sum(brick.kind is POWDER for brick in filter(None, world.grid.cells)) == bench.amount
        assert world.progress.starting_bricks == 10 * COLUMNS


@proves
def flint(bench):
    world = bench(BRASS)
    for number in range(1, bench.amount + 1):
        events = bounce(world) + run_until(world, ev.BrickHit | ev.BrickBroken, dt=DT) + run(world, 0.3, dt=DT)
        assert count(ev.Exploded, events) == (number == bench.amount)
    assert count(ev.BrickBroken, events) == 6 and not world.balls[0].primed


@proves
def sunburst(bench):
    assert count(ev.BrickHit, blast(bench(BRASS))) == bench.amount


@proves
def slow_match(bench):
    world, followed = bench(), 0
    for _ in range(200):
        light_fuse(world, FOOT, 0)
        world.time += 1
        wait(world, DT)
        followed += bool(world.timers.of(Job.BLAST))
        world.timers.cancel(Job.BLAST, Job.DAMAGE)
    assert followed / 200 == approx(bench.share, abs=0.08)


@proves
def fire_gilding(bench):
    assert points_in(blast(bench())) == approx(points_in(blast(scene(WALL))) * (1 + bench.share), rel=0.01)
    assert points_in(knock(bench(), FOOT)) == 50


@proves
def fulminate(bench):
    world = bench(f"R{'.' * 8}2{'.' * 7}R")
    assert not only(ev.Exploded, knock(world, 0) + knock(world, 9) + wait(world, 0.3))
    assert only(ev.Exploded, knock(world, 9) + wait(world, 0.3)) and bench.is_faster()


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
    assert count(ev.BrickBroken, events) == PUNCH + bench.amount


@proves
def tourbillon(bench):
    world = bench(BRASS)
    ball = throw(world, 494, 270, (1, 0.45))
    run_until(world, ev.AimBegan, FIRE, DT)
    struck = hits(run(world, 0.4, FIRE, DT))
    assert struck and all(
        hit.x < ball.x and dist((hit.x, hit.y), (ball.x, ball.y)) < bench.amount + 90 for hit in struck
    )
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
    for charge, punch in ((bench.share + 0.01, PUNCH), (bench.share - 0.01, 0)):
        world = bench()
        world.paddles[0].spring.charge = charge
        assert count(ev.Struck, bounce(world)) == bool(punch)
        assert (world.balls[0].strike_power, world.paddles[0].spring.charge) == (punch, charge)


@proves
def overwound(bench):
    world = bench()
    assert not only(ev.Exploded, knock(world, FOOT) + wait(world, 0.3))
    assert count(ev.Exploded, strike(world) + run(world, 0.5, dt=DT)) == PUNCH
    wind(world, world.paddles[0], 1.0)
    assert not world.paddles[0].spring.full


# Rivets.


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
    events = [event for column in range(2 * bench.amount) for event in knock(world, 3 * COLUMNS + column)]
    above = [hit.cell for hit in only(ev.BrickHit, events + wait(world, 0.5))]
    assert above == [bench.amount - 1, 2 * bench.amount - 1]


@proves
def pivot_drill(bench):
    world = bench(BRASS)
    give(world, "rivets")
    struck = hits(wait(world, 0.8))
    assert len({hit.cell for hit in struck}) == len(struck) == 2 * (1 + bench.amount)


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
    shots = count(ev.ShotsFired, events) * UPGRADES["recoil"].amount()
    assert 0 <= shots - bench.amount < UPGRADES["recoil"].amount() and count(ev.Exploded, events) == 1


@proves
def drop_forge(bench):
    world = bench(BRASS)
    let_fall(world, CHARMS["coin"], world.paddles[0].x, PADDLE_TOP)
    wait(world, DT)
    assert effects(world) == {"rivets": bench.amount}
    world = bench(BRASS)
    duds, whole = 0, world.grid.cells[FOOT]
    for _ in range(300):
        knock(world, FOOT)
        duds += world.grid.cells[FOOT] == whole
        world.grid.put(FOOT, whole)
    assert duds / 300 == approx(bench.price, abs=0.07)


# Luck.


@proves
def jewelling(bench):
    world, events = bench(charms=True), []
    world.progress.starting_bricks, whole = (
        100_000,
        world.grid.cells[FOOT],
    )  # so that the odds are those of the last bricks
    for _ in range(1500):
        events += knock(world, FOOT)
        world.charms = []
        world.timers.cancel(Job.DAMAGE)
        world.grid.put(FOOT, whole)
    more = len(bench.acts(events))
    assert more / (count(ev.CharmDropped, events) - more) == approx(bench.share, rel=0.2)


@proves
def moon_phase(bench):
    world = bench()
    assert not only(ev.CharmDropped, wait(world, bench.amount - 0.1))
    (dropped,) = only(ev.CharmDropped, wait(world, 0.2))
    assert dropped.y < 20 and dropped.kind.seconds and not dropped.kind.bad


@proves
def alarm(bench):
    world = bench()
    let_fall(world, CHARMS["pinch"], world.paddles[0].x, PADDLE_TOP)
    struck = hits(wait(world, 0.6))
    assert len(struck) == bench.amount and are_nearest(struck, (world.paddles[0].x, PADDLE_TOP), world)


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
    assert list(effects(world)) == ["net"] and [charm.kind.key for charm in world.charms] == ["reach"]


@proves
def perpetual(bench):
    world = bench()
    give(world, "haste", "net")
    for running in world.paddles[0].active_charms.values():
        running.seconds = 0.0
    assert [dropped.kind.bad for dropped in only(ev.CharmDropped, wait(world, DT))] == [False] * bench.amount


@proves
def hallmark(bench):
    world = bench()
    give(world, "net", "haste")
    assert points_in(knock(world, FOOT)) == round(50 * (1 + 2 * bench.share))
    let_fall(world, CHARMS["pinch"], 100, 300)
    wait(world, 0.5)
    assert world.charms[0].x > 150


# Clockwork.


@proves
def plumb_bob(bench):
    world = bench(BRASS)
    world.paddles[0].x = 494
    assert not hits(wait(world, bench.amount * BEAT_SECONDS - 0.1))
    assert [hit.cell for hit in hits(wait(world, 0.8))] == list(range(9, FOOT + COLUMNS, COLUMNS))


@proves
def gong(bench):
    world, struck, whole = bench(BRASS), [], bench(BRASS).grid.cells[FOOT]
    for _ in range(150):
        throw(world, 12, 300, (-1, 1))
        struck += [hit.cell for hit in hits(run_until(world, ev.WallHit, dt=DT) + wait(world, 0.1))]
        world.grid.put(FOOT, whole)
    assert set(struck) == {FOOT} and len(struck) / 150 == approx(bench.share, abs=0.1)
    world = bench(CORNER)
    throw(world, 500, 20, (1, -1))
    assert not hits(run_until(world, ev.WallHit, dt=DT) + wait(world, 1))


@proves
def pendulum(bench):
    world = bench(" ".join(["3" * COLUMNS] * 16))
    wait(world, 0.2)
    for _ in range(2):
        events = wait(world, BEAT_SECONDS)
        (rang,) = bench.acts(events)
        assert dist((rang.x, rang.y), clockwork.bob(world, world.time - 0.2)) < 20
        assert {hit.cell for hit in hits(events)} == set(world.grid.near(rang.x, rang.y, bench.amount)) != set()


@proves
def metronome(bench):
    for world_time, more in ((2 * BEAT_SECONDS, bench.amount), (2.5 * BEAT_SECONDS, 0)):
        world = bench(BRASS)
        world.time = world_time
        struck = hits(knock(world, FOOT + 9) + wait(world, 0.3))
        assert len(struck) == 1 + more and are_nearest(struck, world.grid.centre(FOOT + 9), world)


@proves
def orrery(bench):
    world = bench(BRASS)
    assert len(clockwork.moons(world, world.paddles[0], 0.0)) == bench.amount
    events = []
    for _ in range(30):
        throw(world, 494, 275, (1, 1))
        events += step(world, IDLE, DT)
    assert len(hits(events)) >= bench.amount and all(abs(hit.x - 494) < 90 for hit in hits(events))


@proves
def sweep_hand(bench):
    world = bench(" ".join(["3" * COLUMNS] * 16))
    events = wait(world, 4 * bench.amount * BEAT_SECONDS + 0.3)
    assert count(ev.BrickBroken, events) == len({act.to for act in bench.acts(events)}) == 4


@proves
def high_beat(bench):
    world = bench(WALL, "jacquemart")
    events = wait(world, 2 * UPGRADES["jacquemart"].amount() * BEAT_SECONDS + 0.1)
    assert count(ev.ShotsFired, events) == 4 and bench.is_faster()


# Casework.


@proves
def hunter_case(bench):
    assert bench().paddles[0].width == approx(scene(WALL).paddles[0].width * (1 + bench.share))


@proves
def parachute(bench):
    world = bench()
    assert not bench.acts(lose(world, alone=False))
    assert not only(ev.LifeLost, lose(world)) and world.balls[0].dy < 0
    assert only(ev.LifeLost, lose(world))
    rounds.serve(world)
    assert only(ev.LifeLost, lose(world))
    assert not only(ev.LifeLost, lose(rounds.start(world.round, world.paddles)))


@proves
def skeleton(bench):
    assert points_in(knock(bench(), FOOT)) == round(50 * (1 + bench.share)) and bench.is_narrower()


@proves
def dual_time(bench):
    world = bench()
    wait(world, 0.5, Controls(move=1))
    assert world.paddles[0].echo.x < world.paddles[0].x - 300 and bench.is_faster()
    world, encores, whole = bench(BRASS), 0, bench(BRASS).grid.cells[FOOT]
    for _ in range(200):
        world.time = BEAT_SECONDS - 1.5 * DT
        encores += count(ev.Encored, knock(world, FOOT) + wait(world, DT))
        world.grid.put(FOOT, whole)
    assert encores / 200 == approx(bench.share, abs=0.1)


@proves
def regulator(bench):
    world = bench()
    assert world.ball_speed == approx(scene(WALL).ball_speed * (1 - bench.share)) and world.traits.board.shows_path
    assert points_in(knock(world, FOOT)) == round(50 * (1 - bench.price))


@pytest.mark.parametrize(
    ("key", "times"), [(key, n + 1) for key, kind in UPGRADES.items() for n in range(kind.most_times)]
)
def test_its_sentence_is_true(key, times):
    PROOFS[key](Bench(UPGRADES[key], times))
