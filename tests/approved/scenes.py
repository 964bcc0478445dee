"""These are the short, seeded scenes that pilots play, once for the rules and once for what is drawn and heard.

A scene is a function that takes a `Director`. Scenes are short because a game magnifies the last bit of a float, which
may differ between Pythons.
"""

import math
from dataclasses import replace
from functools import partial

from arkanoid.game import rounds
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.kinds.upgrades import UPGRADES, can_take
from arkanoid.game.modes import Campaign, Solo
from arkanoid.game.modes.match import Phase
from arkanoid.game.pilots.simulate import pilots_for
from arkanoid.game.pilots.skills import SKILLS
from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.effects import Family
from arkanoid.game.state.field import HEIGHT, PADDLE_TOP, WIDTH
from arkanoid.game.state.levels.level import Level, Pack
from arkanoid.game.state.paddle import Controls
from arkanoid.game.systems.bricks import light_fuse
from arkanoid.game.systems.charms import give_upgrade, let_fall
from arkanoid.packs.load import builtin_pack

STEP_SECONDS = 1 / 30
TOWER = builtin_pack()
BOSS_ROUNDS = {level.boss: number for number, level in enumerate(TOWER.levels, 1) if level.boss}
EVERY_BRICK = Level(
    "Every brick",
    (
        "..............",
        ".#=@?HIJ+U321.",
        ".KYPBRGTAWKYP.",
        ".2*1RRU+RR*13.",
        ".WATGRBPYKWAT.",
        ".GG1?G*GG2GHG.",
        ".BBBBBBBBBBBB.",
        ".TT*TT1TTT2TT.",
        ".AAAAAAAAAAAA.",
    ),
)
ONE_BRICK = Level("One brick", ("......", "..R..."))


class Director:
    """A director plays scenes with pilots. A subclass says how a step is taken, and what is recorded."""

    def __init__(self, record):
        self.record = record
        self.match = None
        self._scene_name = ""
        self._pilots = []
        self._held_controls = None

    @property
    def world(self):
        return self.match.world

    def start(self, name, match, skill="perfect", **settings):
        """Begin a scene. The settings matter only to what is drawn."""
        self._scene_name = name
        self.match = match
        self._pilots = pilots_for(match, SKILLS[skill])

    def play(self, moment, seconds, controls=None, until=None):
        """Play one moment, to its end or `until` a phase begins. Any `controls` take the place of the pilots'."""
        self.record.begin(f"{self._scene_name}: {moment}")
        self._held_controls = controls
        for _ in range(round(seconds / STEP_SECONDS)):
            self.step()
            if self.match.phase is until:
                break

    def controls(self):
        if self._held_controls is not None:
            return [self._held_controls] * len(self._pilots)
        return [pilot.controls(self.world, STEP_SECONDS) for pilot in self._pilots]

    def step(self):
        raise NotImplementedError

    def drop(self, *keys, height=30):
        """Let charms fall from this far above the last paddle."""
        for key in keys:
            let_fall(self.world, CHARMS[key], self.world.paddles[-1].x, PADDLE_TOP - height)

    def shorten_charms(self, seconds):
        for charm in self.world.paddles[-1].active_charms.values():
            charm.seconds = min(charm.seconds, seconds)

    def charge_springs(self):
        for paddle in self.world.paddles:
            paddle.spring.charge = 1.0

    def throw_ball(self, x, y, dx, dy):
        """Add a ball in flight, and return it."""
        length = math.hypot(dx, dy)
        ball = Ball(x, y, x, y, dx / length, dy / length, 0)
        self.world.balls.append(ball)
        return ball

    def lose_balls(self):
        """Send each ball out of the field, on the side that is further from the first paddle."""
        x = 30 if self.world.paddles[0].x > 400 else 900
        for ball in self.world.balls:
            ball.held = False
            ball.place(x, HEIGHT - 5)
            ball.head(0.1, 1)


def match_on(level, upgrades=(), mode=Solo, **options):
    match = mode.start(Pack("scene", "Scene", (level, level)), **options)
    for paddle in match.world.paddles:
        for upgrade in upgrades:
            give_upgrade(match.world, paddle, upgrade)
    match.player.world = rounds.start(match.world.round, match.world.paddles)  # some upgrades act as a round begins
    match.player.lives = 7
    return match


def boss_fight(director, boss):
    director.start(boss, Solo.start(TOWER, first_round=BOSS_ROUNDS[boss]))
    director.match.player.lives = 9
    director.play("entrance", 1.6, Controls())
    full_health = director.world.boss.health
    for phase in range(3):
        director.world.boss.health = full_health - phase * full_health // 3
        director.play(f"phase {phase + 1}, waiting", 11, Controls())
        director.charge_springs()
        director.play(f"phase {phase + 1}, fighting", 9, until=Phase.CLEARED)
        if director.match.phase is Phase.CLEARED:
            break
    else:
        director.world.boss.health = 1
        director.drop("rivets", "pearls", "standstill")
        director.play("last stand", 20, until=Phase.CLEARED)
    assert director.match.phase is Phase.CLEARED
    director.play("defeat", 6, Controls())


def armed_boss_fights(director):
    for index, (boss, number) in enumerate(BOSS_ROUNDS.items()):
        build = list(UPGRADES.values())[index::4]
        director.start(boss, match_on(TOWER.levels[number - 1], build, paddle_count=1 + index % 2), high_contrast=True)
        director.play("with many upgrades", 9, until=Phase.CLEARED)
        director.drop("standstill", "toll", "powder")
        director.play("standing still", 3, until=Phase.CLEARED)


def bosses_under_strikes(director):
    """Struck balls come at each boss from all round it."""
    for boss, number in BOSS_ROUNDS.items():
        director.start(boss, Solo.start(TOWER, first_round=number, difficulty=DIFFICULTIES["hard"]))
        director.play("serve", 0.5)
        director.drop("net")
        for hour in range(7):
            dx, dy = math.sin(hour + 0.4), math.cos(hour + 0.4)
            ball = director.throw_ball(WIDTH / 2 - 150 * dx, 250 - 150 * dy, dx, dy)
            ball.strike_power = 3
            director.play("strikes", 0.7, until=Phase.CLEARED)


def falling_weights(director):
    """Each brick that a weight hangs from is destroyed in turn, in the first boss's room and in a level."""
    for number in (12, 11):
        director.start(f"round {number}", Solo.start(TOWER, first_round=number))
        director.play("serve", 0.5)
        level = director.world.round.level
        for part in level.parts:
            for column, row in part.hangers:
                light_fuse(director.world, (row - 1) * level.columns + column - 1, 0)
            if part.hangers:
                director.play("falling", 1.7, until=Phase.CLEARED)


def tower_floor(director, floor):
    """The levels of The Tower have every kind of clockwork."""
    for number in range(12 * floor - 11, 12 * floor):
        director.start(f"round {number}", Solo.start(TOWER, first_round=number, seed=number))
        director.play("serve", 0.4)
        director.drop("pearls", "pearls", "rivets")
        director.play("play", 5)


def charms(director, keys):
    for seed, key in enumerate(keys):
        director.start(key, match_on(EVERY_BRICK, seed=seed))
        director.play("caught", 0.3)
        director.drop("coin", "reach", "pinch", height=330)
        director.drop(key)
        director.play("caught", 2.5)
        director.drop("net", key)
        director.throw_ball(director.world.paddles[0].x, PADDLE_TOP - 110, 0.1, 1)
        director.play("caught again", 0.4, Controls())
        director.play("caught again", 2.1)
        director.shorten_charms(1.2)
        director.play("running out", 1.5)


def upgrades(director, family):
    """Play each upgrade at its strongest, with what it needs. Then play the whole family at its weakest."""
    members = [upgrade for upgrade in UPGRADES.values() if upgrade.family is family]
    for seed, upgrade in enumerate(members):
        build = [upgrade] * upgrade.most_times
        if not can_take(upgrade, []):
            build.append(next(other for other in UPGRADES.values() if can_take(upgrade, [other])))
        director.start(upgrade.key, match_on(EVERY_BRICK, build, seed=seed))
        _exercise_upgrades(director)
    director.start("together", match_on(TOWER.levels[13], members, paddle_count=2), low_effects=True)
    _exercise_upgrades(director)


def _exercise_upgrades(director):
    director.play("play", 3)
    director.charge_springs()
    director.drop("pearls", "coin", "lull")
    director.play("with charms and a full spring", 5)
    director.shorten_charms(0.2)
    director.world.chain.links = 20
    director.world.chain.seconds = 0.05
    director.charge_springs()
    director.play("as the chain and the charms run out", 1, Controls())
    director.lose_balls()
    director.play("losing the balls", 1)


def pests(director):
    for key in PESTS:
        director.start(key, match_on(replace(EVERY_BRICK, pest=key), difficulty=DIFFICULTIES["hard"]))
        director.play("hatching", 9)
        for pest in director.world.targets[:1]:
            pest.x, pest.y = director.world.paddles[0].x, PADDLE_TOP - 20
        director.drop("rivets", "rivets", "pearls")
        director.play("under fire", 5)


def difficulties_and_skills(director):
    for difficulty, skill in zip(DIFFICULTIES.values(), ("perfect", "human", "aimless"), strict=True):
        director.start(f"{difficulty.key}, {skill}", match_on(EVERY_BRICK, difficulty=difficulty), skill)
        director.play("early", 8)
        director.play("later", 8)


def aid(director):
    walled_in = Level("Walled in", ("............", "....####....", "....#R?#....", "....####...."))
    director.start("walled in", match_on(walled_in))
    for moment in ("no aid", "nudges", "guns", "drills"):
        director.play(moment, 13, until=Phase.CLEARED)


def spring_and_lives(director, paddle_count):
    looks = {
        "plain": {},
        "assists": {"landing_marker": True, "pests": False, "high_contrast": True},
        "low effects": {"low_effects": True, "shake": False, "flashes": False},
    }
    for name, settings in looks.items():
        director.start(name, match_on(EVERY_BRICK, mode=Campaign, paddle_count=paddle_count), **settings)
        director.play("banner", 2, Controls(move=0.2))
        director.play("serve", 2.2)
        director.play("serve", 0.1, Controls())
        director.charge_springs()
        director.play("aim", 1, Controls(fire=True))
        director.play("strike", 1, Controls())
        director.play("play", 2)
        director.charge_springs()
        director.lose_balls()
        director.play("miss", 2, Controls(), until=Phase.MISSED)
        director.play("miss", 0.6, Controls())
        director.play("rewind", 0.1, Controls(fire=True))
        assert director.match.phase is Phase.REWINDING
        director.play("rewind", 1.5, Controls())
        director.lose_balls()
        director.play("lost life", 3.5, Controls())


def tallies(director):
    for name, paddle_count in (("alone", 1), ("as a pair", 2)):
        director.start(name, match_on(ONE_BRICK, mode=Campaign, paddle_count=paddle_count))
        director.world.progress.misses = paddle_count - 1
        director.play("play", 30, until=Phase.CLEARED)
        assert director.match.phase is Phase.CLEARED
        director.play("tally", 4.5, Controls())


def pair(director):
    director.start("pair", match_on(EVERY_BRICK, paddle_count=2), "human")
    director.play("relays", 10)
    director.drop("echo", "rivets", "resin", "foresight", "lodestone")
    director.play("charms", 8)


def _all_scenes():
    scenes = {}
    for boss in BOSS_ROUNDS:
        scenes[f"boss-{boss}"] = partial(boss_fight, boss=boss)
    for floor in range(1, 5):
        scenes[f"floor-{floor}"] = partial(tower_floor, floor=floor)
    good_charms = [key for key, charm in CHARMS.items() if not charm.bad]
    scenes["good-charms-1"] = partial(charms, keys=good_charms[:11])
    scenes["good-charms-2"] = partial(charms, keys=good_charms[11:])
    scenes["bad-charms"] = partial(charms, keys=[key for key, charm in CHARMS.items() if charm.bad])
    for family in Family:
        scenes[f"upgrades-{family.name.lower()}"] = partial(upgrades, family=family)
    scenes["spring-alone"] = partial(spring_and_lives, paddle_count=1)
    scenes["spring-as-a-pair"] = partial(spring_and_lives, paddle_count=2)
    for scene in (
        armed_boss_fights,
        bosses_under_strikes,
        falling_weights,
        pests,
        difficulties_and_skills,
        aid,
        tallies,
        pair,
    ):
        scenes[scene.__name__] = scene
    return scenes


SCENES = _all_scenes()
