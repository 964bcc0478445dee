"""A small game under `run` on a model of a driver. As a program, it plays each case on its input and prints figures.

Given a kind of driver, a rate and the words of an `arkanoid` command, it runs that command on the model instead.
The models replace the clock for the whole process, which is why tests start this as a program of its own.
"""

import json
import random
import sys
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean

from tests.desktop.driver_models import VirtualDriver


@dataclass
class Case:
    loop: str = "steady"  # or "plain", which polls, updates, draws and swaps; or "arcade" for `arcade.run`
    options: dict = field(default_factory=dict)
    kind: str = "blocking"
    hz: float = 60
    reported_hz: float | None = None
    update_rate: float = 1 / 60
    draw_rate: float = 1 / 60
    update: float = 0.0003
    draw: float = 0.0015
    gpu: float = 0.001
    late_share: float = 0.0  # of draws that take a little over a refresh
    heavy_until: float = 0.0  # Until then, a draw takes about one refresh.
    heavy_gpu_until: float = 0.0  # Until then, the GPU takes 0.6 of a refresh.
    hidden: tuple = (0.0, 0.0)  # from when until when
    since: float = 2.0  # Figures are taken from then
    until: float = 5.0  # until then.


@dataclass
class Drawn:
    time: float
    input_read: float
    swap: int  # the number of the swap that shows it
    game_time: float
    busy: float


class Game:
    def __init__(self, driver, window, case):
        self.driver = driver
        self.window = window
        self.case = case
        self.started = driver.now
        self.chance = random.Random(2)
        self.updates = []  # when each was made, and its dt
        self.draws = []
        self.input_read = driver.now
        self.game_time = 0.0

    @property
    def age(self):
        return self.driver.now - self.started

    @property
    def is_over(self):
        return self.age > self.case.until + 0.5

    def on_update(self, delta_time):
        self.updates.append((self.age, delta_time))
        self.game_time += delta_time
        self.input_read = self.driver.polled
        self.driver.work(self.case.update)

    def on_draw(self):
        import arcade

        case = self.case
        self.driver.hidden = case.hidden[0] < self.age < case.hidden[1]
        self.window.clear()
        cpu = case.draw
        if self.age < case.heavy_until:
            cpu = self.chance.gauss(1, 0.12) / case.hz
        elif self.chance.random() < case.late_share:
            cpu = 1.1 / case.hz
        self.driver.work(cpu, 0.6 / case.hz if self.age < case.heavy_gpu_until else case.gpu)
        self.draws.append(Drawn(self.age, self.input_read, len(self.driver.shown), self.game_time, self.driver.busy))
        if self.is_over:
            arcade.exit()

    def figures(self):
        case = self.case
        seconds = case.until - case.since
        updates = [dt for time, dt in self.updates if case.since <= time < case.until]
        draws = [draw for draw in self.draws if case.since <= draw.time < case.until]
        shown = self.driver.shown
        seen = [draw for draw in {draw.swap: draw for draw in self.draws}.values() if draw.swap < len(shown)]
        frames = [draw for draw in seen if case.since <= draw.time < case.until]
        reads = [draw.input_read for draw in seen]
        presses = [self.started + case.since + seconds * (n * 0.618034 % 1) for n in range(500)]
        firsts = [seen[min(bisect_left(reads, press), len(seen) - 1)] for press in presses]
        return {
            "updates": len(updates) / seconds,
            "draws": len(draws) / seconds,
            "fps": len(frames) / seconds,
            "speed": sum(updates) / seconds,
            "dts": sorted(set(updates))[:5],
            "lag_ms": 1e3 * fmean(shown[first.swap] - press for first, press in zip(firsts, presses, strict=True)),
            "cpu": (draws[-1].busy - draws[0].busy) / seconds,
            "longest_gap": max(b.time - a.time for a, b in pairwise(self.draws)),
            "refreshes": Counter(round((shown[b.swap] - shown[a.swap]) * case.hz) for a, b in pairwise(frames)),
            "moves": Counter(round((b.game_time - a.game_time) / case.update_rate, 1) for a, b in pairwise(frames)),
        }


def play(driver, window, case):
    import arcade
    import pyglet

    from arkanoid.desktop import run
    from arkanoid.desktop.host import Watcher
    from arkanoid.desktop.watchers.history import History
    from arkanoid.loop.fps_check import FpsCheck

    driver.reset(case.kind, case.hz, case.reported_hz)
    window.set_vsync(case.loop == "plain")
    window.set_update_rate(case.update_rate)
    window.set_draw_rate(max(case.draw_rate, case.update_rate))
    game = Game(driver, window, case)
    history = History()
    check = FpsCheck(55, driver.reported_hz)

    class Telling(Watcher):
        def presented(self, host, frame):
            history.add(frame)
            check.presented(frame.finished, frame.work)

    window.push_handlers(game.on_update, game.on_draw)
    if case.loop == "arcade":
        pyglet.app.event_loop.has_exit = False
        arcade.run()
    elif case.loop == "plain":
        while not game.is_over:
            driver.polled = driver.now
            game.on_update(1 / case.hz)
            game.on_draw()
            window.flip()
    else:
        run(window, case.loop, watchers=[Telling()], **case.options)
    window.pop_handlers()
    told = {"overlay": dict(history.rows(driver.reported_hz)), "passed": check.passed, "warning": check.message}
    return game.figures() | told


def main():
    if sys.argv[1:]:
        kind, hz, *words = sys.argv[1:]
        VirtualDriver(kind, float(hz)).install()
        from arkanoid import cli

        sys.exit(cli.main(words))
    driver = VirtualDriver("blocking", 60).install()
    import arcade

    window = arcade.Window(64, 64, antialiasing=False)
    for line in sys.stdin:
        print(json.dumps(play(driver, window, Case(**json.loads(line)))), flush=True)


if __name__ == "__main__":
    main()
