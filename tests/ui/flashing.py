"""Scenes that are made to flash. Each is a generator of the input for one frame after another."""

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
from arkanoid.ui.campaign.tower_map import TowerMap
from arkanoid.ui.help.screen import Help
from arkanoid.ui.input.messages import ButtonDown, ButtonUp, Scrolled
from arkanoid.ui.levels.browser import Browser
from arkanoid.ui.options.comfort import Comfort
from arkanoid.ui.play.interlude import Interlude
from arkanoid.ui.play.screen import Play
from tests.flash_meter import FlashMeter
from tests.game.scenes import give
from tests.ui.player import STEP

SCENERY_FRAMES = 8


def measure(player, scene, seconds):
    meter, frames = FlashMeter(), scene(player)
    player.send(*next(frames))
    for _ in range(SCENERY_FRAMES):
        player.app.draw()
    for messages in islice(frames, round(seconds / STEP)):
        player.send(*messages)
        meter.add(player.app.canvas.screenshot())
    return meter


def wall(symbols, columns=13, rows=18, **details):
    return Level("Wall", ((symbols * columns)[:columns],) * rows, **details)


def playing(player, level, *, rounds=1, pearls=1, charms=(), upgrades=(), held=(), each_frame=lambda world, n: ()):
    """With a net under the pearls, and the charms caught again before they run out."""
    match = modes.Campaign.start(Pack("test", "Test", (level,) * (rounds + 1)), seed=1)
    for upgrade in upgrades:
        give_upgrade(match.world, match.world.paddles[0], upgrade)
    player.app.push(Play(player.app, match, saves=False))
    player.wait(1)
    yield [ButtonDown(key.SPACE, 0), ButtonUp(key.SPACE), *(ButtonDown(button, 0) for button in held)]
    for n in count():
        world = match.world
        if match.phase is Phase.PLAYING:
            give(world, *("net", *charms) * (n % 60 == 1))
            if len(world.balls) < pearls or world.life.serving:
                release(world, world.balls[0] if world.life.serving else new_ball(world, world.paddles[0]))
            for _ in range(min(pearls - len(world.balls), 3)):
                release(world, new_ball(world, world.paddles[0]))
        yield each_frame(world, n) or ()


def play(level, **details):
    return partial(playing, level=level, **details)


def tapping(button, frames):
    """For one frame in so many, with the button down in the rest."""
    return lambda world, n: {0: [ButtonDown(button, 0)], frames - 1: [ButtonUp(button)]}.get(n % frames)


def striking(frames):
    def each_frame(world, n):
        world.paddles[0].spring.charge = 1.0
        return tapping(key.SPACE, frames)(world, n)

    return each_frame


def missing(world, n):
    world.paddles[0].active_charms.clear()
    world.paddles[0].spring.charge = 1.0
    if n % 100 == 60:
        world.balls = []
    return tapping(key.SPACE, 6)(world, n)


def wounding(world, n):
    if world.boss and world.boss.health:
        damage_boss(world, world.boss, world.boss.x, world.boss.y, 0)


def snuffing(world, n):
    if n % 4 == 0:
        give(world, "unwind" if world.traits.board.dark else "snuff", "net")


def in_menu(player, screen, frames):
    """`frames` is repeated for ever."""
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
    """Twelve a second is about as fast as a finger goes."""
    return [each for button in buttons for each in ([ButtonDown(button, 0), ButtonUp(button)], *[()] * (frames - 1))]


def holds(*buttons, frames=60):
    return [each for button in buttons for each in ([ButtonDown(button, 0)], *[()] * frames, [ButtonUp(button)])]


def comfort_at_contrast(app):
    page = Comfort(app)
    page.menu.index = [item.label for item in page.menu.items].index("High contrast")
    return page


IVORY, POWDER = wall("W", floor=4), wall("*", floor=4)
PLAY = {
    "garnets, 64 by 64": play(wall("R", 64, 64), pearls=6),
    "powder chains, 64 by 64": play(wall("*", 64, 64)),
    "powder chains, round after round": play(POWDER, rounds=9, each_frame=tapping(key.SPACE, 5)),
    "100 pearls with blasts": play(wall("W", 40, 40), pearls=100, charms=["powder"]),
    "100 pearls with blasts on iron": play(
        Level("Iron", ("W" * 13, "#" * 13, "." * 13, "#." * 6 + "#")), pearls=100, charms=["powder"]
    ),
    "100 pearls with blasts, fast-forward": play(wall("W", 40, 40), pearls=100, charms=["powder"], held=[key.F]),
    "guns, tolls and encores": play(IVORY, pearls=3, charms=["rivets", "toll", "encore"]),
    "strikes, mashed": play(IVORY, each_frame=striking(13)),
    "strikes, mashed in fast-forward": play(IVORY, held=[key.F], each_frame=striking(8)),
    "rewinds": play(IVORY, charms=["powder"], each_frame=missing),
    "rewinds, fast-forward": play(IVORY, held=[key.F], each_frame=missing),
    "Snuff, on and off": play(IVORY, each_frame=snuffing),
    "rounds in fast-forward": play(POWDER, rounds=9, held=[key.F], each_frame=tapping(key.SPACE, 5)),
    "pause, mashed": play(IVORY, each_frame=tapping(key.ESCAPE, 5)),
    "every complication, 100 pearls": play(wall("W", 40, 40), pearls=100, upgrades=UPGRADES.values()),
    "every complication, strikes": play(IVORY, upgrades=UPGRADES.values(), each_frame=striking(30)),
}
for boss in BOSSES:
    room = next(level for level in builtin_pack().levels if level.boss == boss)
    PLAY[f"{boss}: warnings, fast-forward"] = play(room, held=[key.F])
    PLAY[f"{boss}: hits and death, fast-forward"] = play(room, held=[key.F], each_frame=wounding)
    PLAY[f"{boss}: hits and death"] = play(room, pearls=20, each_frame=wounding)
MENUS = {
    "title, Down held": (None, holds(key.DOWN)),
    "title, a page opened and closed": (None, taps(key.DOWN, frames=1) + taps(*[key.ENTER, key.ESCAPE] * 99)),
    "help, Right held": (Help, holds(key.RIGHT)),
    "practice, Down and Up held": (Practice, holds(key.DOWN, key.UP)),
    "practice, the wheel spun": (
        Practice,
        [[Scrolled(down)] if n % 5 == 0 else () for down in (1, -1) for n in range(50)],
    ),
    "packs, Down held": (Browser, holds(key.DOWN, frames=600)),
    "map, Left held": (TowerMap, holds(key.LEFT, frames=600)),
    "high contrast, Right held": (comfort_at_contrast, holds(key.RIGHT)),
    "the opening": (partial(Interlude, draw=story.draw_opening), [()]),
    "an ascent": (partial(Interlude, draw=partial(story.draw_ascent, floor=4)), [()]),
    "the dawn": (partial(Interlude, draw=story.draw_dawn), [()]),
}
SCENES = PLAY | {name: partial(in_menu, screen=screen, frames=frames) for name, (screen, frames) in MENUS.items()}
