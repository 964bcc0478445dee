"""A loop policy that notes, from inside the real game, what the clockwork does and what the sound costs."""

import json
import time
from pathlib import Path

from arkanoid.loop import POLICIES
from arkanoid.ui.sound.mixer import INTENSITIES

PIP_HZ = 15000  # far above the music
PIP_SECONDS = 0.02
PIP_EVERY_SECONDS = 0.77


class Probe(POLICIES["steady"]):
    """Plays for some seconds, writes its notes and ends the game. A subclass fills in these fields."""

    seconds = 0
    notes_file = ""
    settings = None
    # Pips are short tones at noted times. They tie the notes' clock to the recording's.
    has_pips = False

    _frames = None
    _layers = 0

    def step(self):
        screen = self.host.window.current_view
        if not hasattr(screen, "match"):
            return super().step()
        if self._frames is None:
            self._begin(screen.app)
        self._sound_seconds = 0.0
        goes_on = super().step()
        if self.has_pips and self._updated_at > self._pips_due:
            self._pip()
        self._frames.append(self._note_frame(screen))
        if self._updated_at < self._frames[0]["time"] + self.seconds:
            return goes_on
        notes = {"frames": self._frames, "pips": self._pips, "feeding_seconds": self._feeding_seconds}
        Path(self.notes_file).write_text(json.dumps(notes))
        return False

    def advance(self, dt):
        alpha = super().advance(dt)
        self._updated_at = time.perf_counter()
        return alpha

    def _begin(self, app):
        self._frames = []
        self._pips = []
        self._pips_due = 0.0
        self._feeding_seconds = 0.0
        self._time_the_feeding()
        self._note_the_layers(app.sound)
        app.override(**self.settings)
        for name in ("update", "hear", "play"):
            setattr(app.sound, name, self._timed(getattr(app.sound, name)))

    def _timed(self, method):
        def timed(*arguments):
            started = time.thread_time()
            method(*arguments)
            self._sound_seconds += time.thread_time() - started

        return timed

    def _note_the_layers(self, sound):
        direct = sound.direct

        def note_and_direct(direction):
            self._layers = min(direction.intensity, len(INTENSITIES))
            direct(direction)

        sound.direct = note_and_direct

    def _time_the_feeding(self):
        """Count all the CPU time of the thread in which pyglet feeds its players. Only that thread can read it."""
        import pyglet.media

        rest = pyglet.media.get_audio_driver().worker._rest_event
        clear = rest.clear
        readings = []

        def note_and_clear():
            readings.append(time.thread_time())
            self._feeding_seconds = readings[-1] - readings[0]
            clear()

        rest.clear = note_and_clear

    def _pip(self):
        from pyglet.media.synthesis import Sine

        Sine(PIP_SECONDS, PIP_HZ, 44100).play().volume = 0.1
        self._pips.append(time.perf_counter())
        self._pips_due = self._pips[-1] + PIP_EVERY_SECONDS

    def _note_frame(self, screen):
        world = screen.match.world
        phase = screen.match.phase.name
        is_bent = world.timing.tempo < 1 or world.timing.freeze_seconds > 0 or phase in ("MISSED", "REWINDING")
        is_running = phase == "PLAYING" and not (is_bent or world.traits.board.still)
        return {
            "time": self._updated_at,
            "clock": world.grid.clock,
            "is_bent": is_bent,
            "has_beat": is_running and bool(world.grid.rigs or world.boss),
            "track": screen.music,
            "layers": self._layers,
            "sound_seconds": self._sound_seconds,
        }
