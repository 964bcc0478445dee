"""The way that each boss is beaten."""

from math import pi

from arkanoid.game.kinds.bosses import counterweight, ratchet, ringers, warden
from arkanoid.game.state import events
from arkanoid.game.systems.bricks import destroy
from arkanoid.game.systems.spring import PUNCH
from tests.game.scenes import only, run, run_until, scene, throw


def wounds_from_below(world, disc, struck=False, gap=12):
    health = world.boss.health
    throw(world, disc.x, disc.y + disc.radius + gap, (1, -50)).punch = PUNCH * struck
    run(world, 0.15)
    return health - world.boss.health


def after(seconds, key):
    world = scene(".", boss=key)
    run(world, seconds)
    return world


def test_the_counterweight_is_open_only_at_the_ends_of_its_swing_and_a_strike_counts_twice():
    end = counterweight.SWING_SECONDS / 4
    for seconds, struck, wounds in ((0, False, 0), (0, True, 0), (end, False, 1), (end, True, 2), (2 * end, False, 0)):
        world = after(seconds, "counterweight")
        assert wounds_from_below(world, world.boss.discs[0], struck) == wounds


def test_a_weight_cracks_the_counterweight_once_and_jams_it_open():
    world = scene(
        "....1.... ...###...", groups="......... ...www...", clockwork="w: hangs from 5 1", boss="counterweight"
    )
    run(world, counterweight.SWING_SECONDS / 2 - 0.4)  # so that it is shut, and underneath, as the weight arrives
    destroy(world, 4, world.grid.cells[4], 0)
    run(world, 1.5)
    assert world.boss.health == 18 - counterweight.CRUSH_WOUNDS and world.boss.dazed > 2


def ratchet_along_the_bottom():
    world = after(0, "ratchet")
    world.boss.crawled = 1.5 * pi * ratchet.LOOP + 4.5 * ratchet.PITCH
    run(world, 1 / 60)
    return world


def test_only_the_ratchet_s_tail_is_soft_but_a_strike_is_driven_down_to_it():
    for cog, struck, wounds in ((-1, False, 1), (-1, True, 2), (4, False, 0), (4, True, 1)):
        world = ratchet_along_the_bottom()
        assert wounds_from_below(world, world.boss.discs[cog], struck) == wounds


def test_the_ratchet_loses_a_cog_for_each_sixth_of_its_health():
    world = ratchet_along_the_bottom()
    world.boss.health, tail = 16, world.boss.discs[-1]
    throw(world, tail.x, tail.y + 60, (1, -50))
    assert only(events.BossChipped, run(world, 0.1))
    assert [disc.soft for disc in world.boss.discs] == [False] * 4 + [True]


def test_the_ringers_run_to_a_plain_shot_and_bat_it_away_from_the_paddle():
    world = after(0, "ringers")
    ball = throw(world, 380, 630, (1, -100))
    run_until(world, events.BossParried)
    assert ball.dy > 0 and ball.landing(9)[1] < world.paddles[0].x - 100 and world.boss.health == 18


def test_a_bell_stops_the_ringers_and_the_same_shot_gets_past():
    world = scene("U" + "." * 17, boss="ringers")
    throw(world, 26, 40, (1, -9))
    run_until(world, events.BossDazed)
    ball = throw(world, 380, 630, (1, -100))
    assert not only(events.BossParried, run(world, 1)) and ball.y < ringers.WIRE_Y


def test_a_strike_makes_the_ringers_stumble():
    world = after(0, "ringers")
    world.boss.hear(world, events.Struck(0, 0, 0, -1))
    throw(world, 380, 630, (1, -100))
    run(world, 0.5)
    assert world.boss.left.x == ringers.PIVOT_X - ringers.POSTS


def facing(shut):
    """The Warden, with its lowest shutter as asked and its hands out of the way."""
    world = after(0, "warden")
    world.grid.clock = 1.1 if shut else 0.1
    run(world, 1 / 60)
    assert world.boss.is_open(6, world.boss.age) != shut
    return world


def test_the_warden_is_hurt_only_through_an_open_shutter():
    for shut in (False, True):
        world = facing(shut)
        assert wounds_from_below(world, world.boss.discs[0], gap=50) == (not shut)


def test_a_strike_breaks_a_shutter_until_the_next_phase():
    world = facing(shut=True)
    world.boss.health = 13
    assert wounds_from_below(world, world.boss.discs[0], struck=True, gap=50) == 0 and world.boss.broken == [6]
    assert wounds_from_below(world, world.boss.discs[0], gap=50) == 1 and world.boss.broken == []


def test_a_ball_behind_the_shutters_passes_out_through_them():
    world = facing(shut=True)
    ball = throw(world, warden.X, warden.Y + 75, (1, 50))
    run(world, 0.2)
    assert ball.y > warden.Y + warden.RING_RADIUS + 50


def test_the_warden_s_hands_turn_a_ball_back():
    world = after(0, "warden")
    ball = throw(world, warden.X - 125, warden.Y - 20, (-1, -50))
    assert only(events.BossParried, run(world, 0.15)) and ball.dy > 0
