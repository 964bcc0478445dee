"""How each of the four bosses is beaten."""

from math import pi

import pytest

from arkanoid.game.kinds.bosses import counterweight, ratchet, ringers, warden
from arkanoid.game.state import events
from arkanoid.game.state.field import BEAT_SECONDS
from arkanoid.game.systems.bricks import destroy
from arkanoid.game.systems.spring import STRIKE_POWER
from tests.game.scenes import only, run, run_until, scene, throw


def damage_from_below(world, disc, is_strike=False, gap=12):
    """Throw a ball up at one of the boss's discs, and return the health that the boss loses."""
    health = world.boss.health
    ball = throw(world, disc.x, disc.y + disc.radius + gap, (1, -50))
    if is_strike:
        ball.strike_power = STRIKE_POWER
    run(world, 0.15)
    return health - world.boss.health


def fight_after(seconds, key):
    world = scene(".", boss=key)
    run(world, seconds)
    return world


def test_the_counterweight_is_open_only_at_the_ends_of_its_swing_and_a_strike_counts_twice():
    end = counterweight.SWING_SECONDS / 4
    for seconds, is_strike, damage in (
        (0, False, 0),
        (0, True, 0),
        (end, False, 1),
        (end, True, 2),
        (2 * end, False, 0),
    ):
        world = fight_after(seconds, "counterweight")
        assert damage_from_below(world, world.boss.discs[0], is_strike) == damage


def test_a_weight_cracks_the_counterweight_once_and_jams_it_open():
    world = scene(
        "....1.... ...###...", groups="......... ...www...", clockwork="w: hangs from 5 1", boss="counterweight"
    )
    run(world, counterweight.SWING_SECONDS / 2 - 0.4)  # so that it is shut, and underneath, as the weight arrives
    destroy(world, 4, world.grid.cells[4], 0)
    run(world, 1.5)
    assert world.boss.health == 18 - counterweight.CRUSH_DAMAGE
    assert world.boss.dazed > 2


def ratchet_along_the_bottom():
    world = fight_after(0, "ratchet")
    world.boss.crawled = 1.5 * pi * ratchet.LOOP_RADIUS + 4.5 * ratchet.PITCH
    run(world, 1 / 60)
    return world


def test_only_the_ratchet_s_tail_is_soft_but_a_strike_is_driven_down_to_it():
    for cog, is_strike, damage in ((-1, False, 1), (-1, True, 2), (4, False, 0), (4, True, 1)):
        world = ratchet_along_the_bottom()
        assert damage_from_below(world, world.boss.discs[cog], is_strike) == damage


def test_the_ratchet_takes_a_whole_step_on_each_beat_and_then_stands():
    world = fight_after(0, "ratchet")
    start = world.boss.crawled
    run(world, 0.8 * BEAT_SECONDS)
    assert world.boss.crawled == pytest.approx(start + ratchet.STEP_LENGTHS[0])
    run(world, 0.2 * BEAT_SECONDS)
    assert world.boss.crawled == pytest.approx(start + ratchet.STEP_LENGTHS[0])


def test_the_ratchet_loses_a_cog_for_each_sixth_of_its_health():
    world = ratchet_along_the_bottom()
    world.boss.health = 16
    tail = world.boss.discs[-1]
    throw(world, tail.x, tail.y + 60, (1, -50))
    assert only(events.BossChipped, run(world, 0.1))
    assert [disc.soft for disc in world.boss.discs] == [False] * 4 + [True]


def test_the_ringers_run_to_a_direct_ball_and_bat_it_away_from_the_paddle():
    world = fight_after(0, "ringers")
    ball = throw(world, 380, 630, (1, -100))
    run_until(world, events.BossParried)
    assert ball.dy > 0
    assert ball.landing(9)[1] < world.paddles[0].x - 100
    assert world.boss.health == 18


def test_a_bell_stops_the_ringers_and_the_same_ball_gets_past():
    world = scene("U" + "." * 17, boss="ringers")
    throw(world, 26, 40, (1, -9))
    run_until(world, events.BossDazed)
    ball = throw(world, 380, 630, (1, -100))
    assert not only(events.BossParried, run(world, 1))
    assert ball.y < ringers.WIRE_Y


def test_a_strike_makes_the_ringers_stumble():
    world = fight_after(0, "ringers")
    world.boss.hear(world, events.Struck(0, 0, 0, -1))
    throw(world, 380, 630, (1, -100))
    run(world, 0.5)
    assert world.boss.left.x == ringers.PIVOT_X - ringers.POST_OFFSET


def warden_with_shutter(shut):
    """Return a fight with the Warden, whose lowest shutter is as asked, and whose hands are out of the way."""
    world = fight_after(0, "warden")
    world.grid.clock = 1.1 if shut else 0.1
    run(world, 1 / 60)
    assert world.boss.is_open(6, world.boss.age) != shut
    return world


def test_the_warden_is_damaged_only_through_an_open_shutter():
    for shut in (False, True):
        world = warden_with_shutter(shut)
        assert damage_from_below(world, world.boss.discs[0], gap=50) == (0 if shut else 1)


def test_a_strike_breaks_a_shutter_until_the_next_phase():
    world = warden_with_shutter(shut=True)
    world.boss.health = 13
    assert damage_from_below(world, world.boss.discs[0], is_strike=True, gap=50) == 0
    assert world.boss.broken == [6]
    assert damage_from_below(world, world.boss.discs[0], gap=50) == 1
    assert world.boss.broken == []


def test_a_ball_behind_the_shutters_passes_out_through_them():
    world = warden_with_shutter(shut=True)
    ball = throw(world, warden.X, warden.Y + 75, (1, 50))
    run(world, 0.2)
    assert ball.y > warden.Y + warden.RING_RADIUS + 50


def test_the_warden_s_hands_turn_a_ball_back():
    world = fight_after(0, "warden")
    ball = throw(world, warden.X - 125, warden.Y - 20, (-1, -50))
    assert only(events.BossParried, run(world, 0.15))
    assert ball.dy > 0
