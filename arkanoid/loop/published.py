"""Six well-known LÖVE loops, each timed exactly as its original is, flaws included."""

from abc import abstractmethod

from arkanoid.loop.policy import Host, Policy

NAP_SECONDS = 0.001


class NappingLoop(Policy):
    """The shape of LÖVE's own loop: input, update, draw, then a short sleep."""

    @abstractmethod
    def advance(self, dt: float) -> None:
        """Update the game, given the measured time since the last pass."""

    def step(self) -> bool:
        if not self.host.poll():
            return False
        self.advance(self.lap())
        self.host.draw(1.0)
        self.host.present()
        self.host.sleep(NAP_SECONDS)
        return True


class Variable(NappingLoop):
    """Gives the game the measured time and then sleeps 1 ms, as LÖVE does. The speed is true, but motion jitters
    whenever the program wakes late."""

    def advance(self, dt: float) -> None:
        self.host.update(dt)


class Fixed(NappingLoop):
    """Gives the game 1/60 s for each frame, whatever the clock says. It is smooth at 60 FPS, but at any other rate
    the speed is wrong."""

    def advance(self, dt: float) -> None:
        self.host.update(self.step_length)


class SemiFixed(NappingLoop):
    """Cuts the measured time into steps of at most 1/60 s. The speed is true, but motion jitters, and slow updates
    make the frames ever longer."""

    def advance(self, dt: float) -> None:
        while dt > 0:
            piece = min(dt, self.step_length)
            self.host.update(piece)
            dt -= piece


class Accumulator(NappingLoop):
    """Makes whole steps of 1/60 s, and keeps the rest of the time for the next frame. Physics repeats exactly, but a
    frame gets 0, 1 or 2 steps, so motion jerks."""

    carried = 0.0

    def advance(self, dt: float) -> None:
        self.carried += dt
        while self.carried >= self.step_length:
            self.host.update(self.step_length)
            self.carried -= self.step_length


class Balatro(Policy):
    """Averages the measured time with that of earlier frames, and draws at most 500 FPS. Motion is calm, but after
    one late frame, several more move too far."""

    LONGEST_DT_SECONDS = 0.1
    SHORTEST_FRAME_SECONDS = 1 / 500
    smoothed = 0.01

    def step(self) -> bool:
        host = self.host
        started = host.now()
        if not host.poll():
            return False
        self.smoothed = min(0.8 * self.smoothed + 0.2 * self.lap(), self.LONGEST_DT_SECONDS)
        host.update(self.smoothed)
        host.draw(1.0)
        host.present()
        spare = self.SHORTEST_FRAME_SECONDS - (host.now() - started)
        if spare > 0:
            host.sleep(spare)
        return True


class Tick(Policy):
    """Makes whole steps of 1/60 s, and trusts the refresh rate that the system reports. It is perfect at exactly
    60 Hz. At other rates motion jerks, and a wrong report changes the game's speed."""

    SNAP_FACTOR = 1.3
    LONGEST_DT_SECONDS = 1 / 20
    carried = 0.0

    def __init__(self, host: Host, step: float | None = None) -> None:
        host.update(0.0)
        super().__init__(host, step)

    def step(self) -> bool:
        host = self.host
        if not host.poll():
            return False
        dt = self.lap()
        if host.vsync and host.refresh_rate > 0:
            period = 1 / host.refresh_rate
            near = period / self.SNAP_FACTOR < dt < period * self.SNAP_FACTOR
            dt = period if near else min(dt, self.LONGEST_DT_SECONDS)
        self.carried += dt
        stepped = self.carried >= self.step_length
        while self.carried >= self.step_length:
            self.carried -= self.step_length
            host.update(self.step_length)
        if stepped:
            host.draw(1.0)
            host.present()
        if not (host.vsync and stepped):
            host.sleep(NAP_SECONDS)
        return True
