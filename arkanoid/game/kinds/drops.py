"""What a broken brick lets fall: its cell's capsule or, in a level with no capsule grid, the arcade's draw."""

from arkanoid.game.kinds.capsules import BREAK, CAPSULES, DISRUPT, LIFE
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.events import BrickBroken
from arkanoid.game.state.paddle import CapsuleKind
from arkanoid.game.state.world import World
from arkanoid.game.systems.effects import let_fall


def drop(world: World, broken: BrickBroken) -> None:
    if kind := world.drops.prizes.pop(broken.cell, None) if world.round.level.capsules else _draw(world, broken):
        let_fall(world, kind, broken.x, broken.y)


def _draw(world: World, broken: BrickBroken) -> CapsuleKind | None:
    drops, chance = world.drops, world.chance(Purpose.DROPS)
    barred = broken.kind.by_round or world.capsules or len(world.balls) > len(world.paddles) or world.boss
    if barred or not chance.happens(world.round.difficulty.capsule_chance):
        return None
    lots = [kind for kind in CAPSULES.values() for _ in range(kind.odds)]
    kind = chance.pick(lots)
    while (kind is LIFE and drops.life_dropped) or (kind is BREAK and world.exit_open):
        kind = world.chance(Purpose.EFFECTS).pick(lots)  # another stream, so that later drops stay as they were
    drops.last = DISRUPT if kind is drops.last else kind
    drops.life_dropped |= drops.last is LIFE
    return drops.last
