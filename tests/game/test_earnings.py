"""Each upgrade is credited with what it caused, and with nothing else."""

from arkanoid.game.kinds.bricks import POWDER
from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes.match import Phase
from arkanoid.game.state.events import BrickBroken
from arkanoid.game.state.status import Earned
from tests.game.scenes import FIRE, IDLE, only, points_in, run, throw, trial
from tests.game.upgrade_bench import DT, EDGE, LOWEST_ROW, WALL, Bench, bounce, hit_brick, wait


def points_and_bricks(bench, world):
    earned = bench.earned(world)
    return earned.points, earned.bricks


def worth_of(events):
    assert only(BrickBroken, events)
    return points_in(events), len(only(BrickBroken, events))


def test_an_upgrade_earns_what_its_damage_and_its_shots_destroy_and_not_what_the_ball_does():
    for key in ("bullseye", "recoil"):
        bench = Bench(UPGRADES[key], 1)
        world = bench()
        hit_brick(world, LOWEST_ROW)
        events = bounce(world) + wait(world, 1)
        assert points_and_bricks(bench, world) == worth_of(events)


def test_an_upgrade_earns_what_its_blast_destroys():
    bench = Bench(UPGRADES["matchbox"], 1)
    world = bench()
    bounce(world, EDGE)
    _by_the_ball, *rest = only(BrickBroken, run(world, 1.4, dt=DT))
    assert points_and_bricks(bench, world) == worth_of(rest)


def test_a_keg_earns_for_the_upgrade_that_laid_it():
    bench = Bench(UPGRADES["powder_train"], 1)
    world = bench()
    keg = next(cell for cell, brick in enumerate(world.grid.cells) if brick.kind is POWDER)
    if keg < LOWEST_ROW:
        world.grid.put(keg + world.grid.columns, None)
    hit_brick(world, keg)
    events = wait(world, 1)
    assert points_and_bricks(bench, world) == worth_of(events)


def test_an_added_ball_earns_only_until_it_is_the_last():
    bench = Bench(UPGRADES["nacre"], 1)
    world = bench()
    for _ in range(bench.amount):
        bounce(world)
    first, added = world.balls
    x, y = world.grid.centre(LOWEST_ROW + 3)
    for company in ([first], []):
        world.balls = [*company, added]
        added.place(x, y + 60)
        added.head(0.11, -1)
        assert only(BrickBroken, run(world, 0.2, dt=DT))
        assert bench.earned(world).bricks == 1


def test_a_rewind_takes_back_what_was_earned_since_and_keeps_what_came_before():
    bench = Bench(UPGRADES["recoil"], 1)
    match = trial(WALL)
    match.player.world = world = bench()
    bounce(world)
    wait(world, 1)
    before = bench.earned(world)
    bounce(world)  # Its shots land during the miss.
    match.enter(Phase.PLAYING)
    world.paddles[0].spring.charge = 1.0
    throw(world, 78, 300, (0.11, 1))
    while match.phase is not Phase.MISSED:
        match.step([IDLE], DT)
    assert bench.earned(match.world).bricks == 2 * before.bricks > 0
    while match.phase is not Phase.PLAYING:
        match.step([FIRE], DT)
    assert bench.earned(match.world) == before + Earned(times=1)
