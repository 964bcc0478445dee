"""The rules give the same results as when they were last approved."""

import math
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from arkanoid.game.boards import generate_level
from arkanoid.game.kinds import drops
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.kinds.medals import par_of
from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes import Solo
from arkanoid.game.modes.codes import ALL_UNLOCKS, Code
from arkanoid.game.modes.offers import first_offer, further_offer
from arkanoid.game.pilots.runs import simulate_run
from arkanoid.game.pilots.skills import SKILLS
from arkanoid.game.state.field import WIDTH
from tests.approved.records import Record
from tests.approved.scenes import EVERY_BRICK, SCENES, STEP_SECONDS, TOWER, Director, match_on

pytestmark = pytest.mark.only("linux")

STEPS_BETWEEN_STATES = 15
PROBES = 16  # that are sent at a boss from all round it


class RulesDirector(Director):
    """This records each event, and twice a second the state of play."""

    def start(self, *values, **settings):
        super().start(*values, **settings)
        self._steps = 0

    def play(self, *values, **options):
        super().play(*values, **options)
        self._record_state()

    def step(self):
        self._steps += 1
        for event in self.match.step(self.controls(), STEP_SECONDS):
            self.record.add("step", self._steps, type(event).__name__, event)
        if self._steps % STEPS_BETWEEN_STATES == 0:
            self._record_state()

    def _record_state(self):
        add = self.record.add
        world = self.world
        player = self.match.player
        add("step", self._steps, self.match.phase, "time", world.time, "score", player.score, "lives", player.lives)
        add("  speed", world.ball_speed, "left", 100 * world.share_left, "aid", world.aid, "chain", world.chain)
        for paddle in world.paddles:
            charms = list(paddle.active_charms.items())
            add("  paddle", paddle.x, paddle.width, "spring", 100 * paddle.spring.charge, "charms", charms)
        for name in ("balls", "shots", "charms", "targets"):
            if bodies := getattr(world, name):
                add(" ", name, [(body.x, body.y) for body in bodies])
        if world.boss:
            add("  boss", world.boss.threat(), world.boss.aim_points(), self._probe(world.boss))

    def _probe(self, boss):
        """Return where a ball would touch the boss from each side. A pilot alone would leave most of it untouched."""
        touches = []
        for index in range(PROBES):
            angle = math.tau * index / PROBES + self._steps
            x = boss.x - 400 * math.cos(angle)
            y = boss.y - 400 * math.sin(angle)
            heading = angle + 0.3 * math.sin(7 * angle)
            touches.append(boss.sweep(x, y, math.cos(heading), math.sin(heading), 8, 800))
        return touches


@pytest.mark.parametrize("scene", SCENES)
def test_rules(verify, scene):
    record = Record()
    SCENES[scene](RulesDirector(record))
    verify(record)


@pytest.mark.parametrize("first_round", range(1, 48, 12))
def test_balls_among_clockwork(verify, first_round):
    """Balls start in the gaps between moving bricks, and so are pushed, wedged and let through."""
    record = Record()
    director = RulesDirector(record)
    for number in range(first_round, first_round + 12):
        level = TOWER.levels[number - 1]
        if not level.parts:
            continue
        director.start(f"round {number}", match_on(level))
        director.play("serve", 0.4)
        grid = director.world.grid
        chance = Random(number)
        for _ in range(3):
            del director.world.balls[1:]
            for _ in range(40):
                x, y, _angle = grid.place(chance.choice(grid.slots).cell)
                x += chance.uniform(-50, 50)
                y += chance.uniform(-40, 40)
                if 20 < x < WIDTH - 20 and y > 20 and not grid.blocks(x, y, director.world.ball_radius):
                    director.throw_ball(x, y, chance.uniform(-1, 1), chance.choice((-1, 1)))
            director.play("crowded", 1)
    verify(record)


def test_results_of_pilots(verify):
    record = Record()
    for name, skill in SKILLS.items():
        record.begin(name)
        record.add(simulate_run(Code(7, ALL_UNLOCKS), dt=STEP_SECONDS, skill=skill, last_round=2))
    verify(record)


def test_drops(verify):
    record = Record()
    for floor in range(1, 5):
        for difficulty in DIFFICULTIES.values():
            record.begin(f"floor {floor}, {difficulty.key}")
            world = match_on(EVERY_BRICK, difficulty=difficulty).world
            world.round = replace(world.round, floor=floor)
            for bricks_left in (world.grid.remaining, 1):
                world.grid.remaining = bricks_left
                drawn = Counter(charm.key for _ in range(500) if (charm := drops.roll_for_charm(world)))
                record.add("with", bricks_left, "bricks left:", sorted(drawn.items()))
    verify(record)


def test_offers(verify):
    record = Record()
    for unlocks in (0, 1, 0x5A5A5, ALL_UNLOCKS):
        record.begin(f"unlocks {unlocks:05x}")
        code = Code.of(1000 + unlocks, unlocks)
        build = []
        for number in range(1, 9):
            first = first_offer(code, number)
            further = further_offer(code, number, 1, build, first)
            build.append(further[0])
            record.add(str(code), "round", number, first, further)
    verify(record)


def test_what_upgrades_give_and_cost(verify):
    record = Record()
    for key, upgrade in UPGRADES.items():
        record.begin(key)
        for times in range(1, upgrade.most_times + 1):
            world = match_on(EVERY_BRICK, [upgrade] * times).world
            record.add(times, upgrade.amount(times), upgrade.price, world.paddles[0].width, world.ball_speed)
    verify(record)


def test_goals_for_medals(verify):
    record = Record()
    for difficulty in DIFFICULTIES.values():
        record.begin(difficulty.key)
        match = Solo.start(TOWER, difficulty=difficulty)
        for number in range(1, len(TOWER.levels) + 1):
            record.add("round", number, par_of(match.make_round(number, 0)))
    verify(record)


@pytest.mark.parametrize("first_seed", [100, 200])
def test_levels_of_runs(verify, first_seed):
    record = Record()
    for seed in range(first_seed, first_seed + 6):
        record.begin(f"seed {seed}")
        for number in range(1, 25):
            record.add("round", number, generate_level(seed, number))
    verify(record)
