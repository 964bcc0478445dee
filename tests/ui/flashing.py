"""Scenes that are made to flash. A scene is a generator that yields the input for one frame after another."""

from functools import partial
from itertools import count, cycle, islice

from pyglet.window import key

from arkanoid.game import modes
from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes.match import Phase
from arkanoid.game.state.levels.level import Level, Pack
from arkanoid.game.systems.charms import give_upgrade
from arkanoid.game.systems.enemies.bosses import damage_boss
from arkanoid.game.systems.paddles import new_ball, release
from arkanoid.packs.load import builtin_pack
from arkanoid.ui.campaign import story
from arkanoid.ui.campaign.starting import Practice
from arkanoid.ui.campaign.story import Interlude
from arkanoid.ui.campaign.tower_map import TowerMap
from arkanoid.ui.help.screen import Help
from arkanoid.ui.input.messages import ButtonDown, ButtonUp, Scrolled
from arkanoid.ui.levels.browser import Browser
from arkanoid.ui.options.comfort import Comfort
from arkanoid.ui.play.screen import Play
from tests.flash_meter import FlashMeter
from tests.game.scenes import give
from tests.ui.player import STEP

SCENERY_FRAMES = 8


def measure(player, scene, seconds):
    """Play a scene for so many seconds, and return the meter that has watched it."""
    meter = FlashMeter()
    frames = scene(player)
    player.send(*next(frames))
    for _ in range(SCENERY_FRAMES):
        player.app.draw()
    for messages in islice(frames, round(seconds / STEP)):
        player.send(*messages)
        meter.add(player.app.canvas.screenshot())
    return meter


def wall(symbols, columns=13, rows=18, **details):
    return Level("Wall", ((symbols * columns)[:columns],) * rows, **details)


def playing(player, level, *, rounds=1, balls=1, charms=(), upgrades=(), held=(), each_frame=lambda world, frame: ()):
    """Play a level with a net under the balls. The net and the charms are caught again before they run out."""
    match = modes.Campaign.start(Pack("test", "Test", (level,) * (rounds + 1)), seed=1)
    for upgrade in upgrades:
        give_upgrade(match.world, match.world.paddles[0], upgrade)
    player.app.push(Play(player.app, match, saves=False))
    player.wait(1)
    yield [ButtonDown(key.SPACE, 0), ButtonUp(key.SPACE), *(ButtonDown(button, 0) for button in held)]
    for frame in count():
        world = match.world
        if match.phase is Phase.PLAYING:
            if frame % 60 == 1:
                give(world, "net", *charms)
            if len(world.balls) < balls or world.life.serving:
                release(world, world.balls[0] if world.life.serving else new_ball(world, world.paddles[0]))
            for _ in range(min(balls - len(world.balls), 3)):
                release(world, new_ball(world, world.paddles[0]))
        yield each_frame(world, frame) or ()


def play(level, **details):
    return partial(playing, level=level, **details)


def tapping(button, period):
    """Return an `each_frame` that holds a button down, but lets it go for the last frame of each `period`."""

    def each_frame(world, frame):
        if frame % period == 0:
            return [ButtonDown(button, 0)]
        if frame % period == period - 1:
            return [ButtonUp(button)]
        return []

    return each_frame


def striking(period):
    def each_frame(world, frame):
        world.paddles[0].spring.charge = 1.0
        return tapping(key.SPACE, period)(world, frame)

    return each_frame


def missing(world, frame):
    world.paddles[0].active_charms.clear()
    world.paddles[0].spring.charge = 1.0
    if frame % 100 == 60:
        world.balls = []
    return tapping(key.SPACE, 6)(world, frame)


def damaging_the_boss(world, frame):
    if world.boss and world.boss.health:
        damage_boss(world, world.boss, world.boss.x, world.boss.y, 0)


def switching_the_light(world, frame):
    if frame % 4 == 0:
        give(world, "unwind" if world.traits.board.dark else "snuff", "net")


def in_menu(player, screen, frames):
    """Open a screen, and then repeat the input in `frames` for ever."""
    app = player.app
    app.pack = builtin_pack()
    app.store.record_reached(app.pack, len(app.pack.levels))
    if screen:
        app.push(screen(app))
    while getattr(app.screen, "reading", False):
        player.send()
    yield ()
    yield from cycle(frames)


def taps(*buttons, frames=5):
    """Return the input that taps each button in turn. Twelve taps a second is about as fast as a finger goes."""
    inputs = []
    for button in buttons:
        inputs.append([ButtonDown(button, 0), ButtonUp(button)])
        inputs += idle(frames - 1)
    return inputs


def holds(*buttons, frames=60):
    """Return the input that holds each button in turn for so many frames."""
    inputs = []
    for button in buttons:
        inputs.append([ButtonDown(button, 0)])
        inputs += idle(frames)
        inputs.append([ButtonUp(button)])
    return inputs


def idle(frames):
    return [()] * frames


def comfort_at_contrast(app):
    page = Comfort(app)
    page.menu.index = [item.label for item in page.menu.items].index("High contrast")
    return page


IVORY = wall("W", floor=4)
POWDER = wall("*", floor=4)
PLAY = {
    "garnets, 64 by 64": play(wall("R", 64, 64), balls=6),
    "powder chains, 64 by 64": play(wall("*", 64, 64)),
    "powder chains, round after round": play(POWDER, rounds=9, each_frame=tapping(key.SPACE, 5)),
    "100 balls with blasts": play(wall("W", 40, 40), balls=100, charms=["powder"]),
    "100 balls with blasts on iron": play(
        Level("Iron", ("W" * 13, "#" * 13, "." * 13, "#." * 6 + "#")), balls=100, charms=["powder"]
    ),
    "100 balls with blasts, fast-forward": play(wall("W", 40, 40), balls=100, charms=["powder"], held=[key.F]),
    "guns, tolls and encores": play(IVORY, balls=3, charms=["rivets", "toll", "encore"]),
    "strikes, mashed": play(IVORY, each_frame=striking(13)),
    "strikes, mashed in fast-forward": play(IVORY, held=[key.F], each_frame=striking(8)),
    "rewinds": play(IVORY, charms=["powder"], each_frame=missing),
    "rewinds, fast-forward": play(IVORY, held=[key.F], each_frame=missing),
    "Snuff, on and off": play(IVORY, each_frame=switching_the_light),
    "rounds in fast-forward": play(POWDER, rounds=9, held=[key.F], each_frame=tapping(key.SPACE, 5)),
    "pause, mashed": play(IVORY, each_frame=tapping(key.ESCAPE, 5)),
    "every upgrade, 100 balls": play(wall("W", 40, 40), balls=100, upgrades=UPGRADES.values()),
    "every upgrade, strikes": play(IVORY, upgrades=UPGRADES.values(), each_frame=striking(30)),
}
for boss in BOSSES:
    room = next(level for level in builtin_pack().levels if level.boss == boss)
    PLAY[f"{boss}: warnings, fast-forward"] = play(room, held=[key.F])
    PLAY[f"{boss}: hits and death, fast-forward"] = play(room, held=[key.F], each_frame=damaging_the_boss)
    PLAY[f"{boss}: hits and death"] = play(room, balls=20, each_frame=damaging_the_boss)
MENUS = {
    "title, Down held": (None, holds(key.DOWN)),
    "title, a page opened and closed": (None, taps(key.DOWN, frames=1) + taps(*[key.ENTER, key.ESCAPE] * 99)),
    "help, Right held": (Help, holds(key.RIGHT)),
    "practice, Down and Up held": (Practice, holds(key.DOWN, key.UP)),
    "practice, the wheel spun": (
        Practice,
        [[Scrolled(down)] if frame % 5 == 0 else () for down in (1, -1) for frame in range(50)],
    ),
    "packs, Down held": (Browser, holds(key.DOWN, frames=600)),
    "map, Left held": (TowerMap, holds(key.LEFT, frames=600)),
    "high contrast, Right held": (comfort_at_contrast, holds(key.RIGHT)),
    "the opening": (partial(Interlude, draw=story.draw_opening), [()]),
    "an ascent": (partial(Interlude, draw=partial(story.draw_ascent, floor=4)), [()]),
    "the dawn": (partial(Interlude, draw=story.draw_dawn), [()]),
}
SCENES = PLAY | {name: partial(in_menu, screen=screen, frames=frames) for name, (screen, frames) in MENUS.items()}
