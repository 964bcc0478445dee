"""The game's sound. Importing this package opens no device and imports neither Arcade nor pyglet.media."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from arkanoid.files import ASSETS
from arkanoid.game.state import field
from arkanoid.game.state.events import Event, ScoreEvent
from arkanoid.ui.sound import cues
from arkanoid.ui.sound.beat import Direction
from arkanoid.ui.sound.levels import levels_for

if TYPE_CHECKING:
    from arkanoid.desktop.sound_device import SoundDevice
    from arkanoid.ui.sound.effects import Effects
    from arkanoid.ui.sound.music import Music

EFFECTS = ASSETS / "sounds" / "effects"
MUSIC = ASSETS / "sounds" / "music"
EFFECTS_PER_STEP = 3  # the ear cannot tell more apart, and each costs frame time
LOADS_PER_YIELD = 3  # files, which take a few milliseconds together


class Sound:
    """Effects and music. Every method may be called at any time; until `load` ends, nothing is heard."""

    def __init__(self, mute: bool) -> None:
        self._mute = mute
        self._device: SoundDevice | None = None
        self._effects: Effects | None = None
        self._music: Music | None = None
        self._track: str | None = None
        self._levels = levels_for(1.0, 1.0)
        self._suspended = False
        self._recovery: Iterator[float] = iter(())  # the steps of loading again, after the device was lost
        self._direction = Direction()  # what `direct` has asked for in this frame

    def load(self) -> Iterator[float]:
        """Open the sound device and load the effects, a few milliseconds at a time. Yield the progress, from 0 to 1."""
        if not self._mute and self._effects is None:
            # Not before Arcade is imported with its options: these import pyglet.media.
            from arkanoid.desktop.sound_device import sound_device
            from arkanoid.ui.sound.effects import Effects
            from arkanoid.ui.sound.music import Music

            self._device = sound_device()
            self._device.on_lost = self._lose_device
            if self._device.is_present():
                effects = self._effects = Effects(self._levels)
                files = sorted(EFFECTS.glob("*.ogg"))
                for done, file in enumerate(files, 1):
                    effects.load(file)
                    if done % LOADS_PER_YIELD == 0:
                        yield (done - 1) / len(files)
                    if self._effects is not effects:  # the device has gone meanwhile
                        break
                else:
                    self._music = Music(MUSIC)
        yield 1.0

    def _lose_device(self) -> None:
        """Fall silent because the sound device has gone, and start to wait for another."""
        self.close()
        self._recovery = self._recover()

    def _recover(self) -> Iterator[float]:
        """Wait for a sound device, and then load everything again. `update` takes one step of this in each frame."""
        while self._device and not self._device.is_present():
            yield 0.0
        yield from self.load()

    def hear(self, events: list[Event]) -> None:
        """Play the sounds of one step's events: every jingle, and the few others that matter most."""
        if not (events and self._effects and self._music):
            return
        places: dict[cues.Cue, float] = {}  # the x of each cue's last event
        link = 0  # how long the chain is
        for event in events:
            if isinstance(event, ScoreEvent) and event.link:
                link = event.link
                places[cues.CHAIN] = event.x
            if cue := cues.cue_for(event):
                places[cue] = event.x
        started = 0
        for cue in sorted(places, key=lambda cue: -cue.rank):
            if started >= EFFECTS_PER_STEP and cue.rank < cues.Rank.JINGLE:
                break
            pan = 0.0 if cue.rank == cues.Rank.JINGLE else 2 * places[cue] / field.WIDTH - 1
            name = cues.chain_note(link - 1) if cue == cues.CHAIN else cue.name
            if self._effects.start(cue, name, pan):
                started += 1

    def play(self, name: cues.Interface) -> None:
        """Play one of `cues.INTERFACE`. These are heard while suspended too, for the pause menu."""
        cue = cues.INTERFACE[name]
        if self._effects and self._music:
            self._effects.start(cue, name, pan=0.0)

    def music(self, name: cues.Track | None) -> None:
        """Fade to a track, or to silence. Asking for the current track changes nothing."""
        self._track = name

    def direct(self, direction: Direction) -> None:
        """Have the music follow the play. It goes its own way again unless this is asked on every frame."""
        self._direction = direction

    def set_volumes(self, music: float, effects: float) -> None:
        """Set both volumes, from 0 to 1."""
        self._levels = levels_for(music, effects)

    def suspend(self, suspended: bool) -> None:
        """Fade the music out and hold its place, or go on from there."""
        self._suspended = suspended

    def update(self, dt: float) -> None:
        """Advance fades and free finished voices. Call it in every frame with real seconds, also while suspended."""
        if self._device:
            self._device.watch()
        next(self._recovery, None)
        if self._effects and self._music:
            self._effects.update(self._levels, self._direction.tuning)
            self._music.set_gain(self._levels.music, dt, ducked=self._effects.jingling)
            self._music.update(dt, self._track, self._direction, held=self._suspended)
        self._direction = Direction()

    def close(self) -> None:
        """Stop all sound, and give the voices back to the driver."""
        for part in (self._effects, self._music):
            if part:
                part.close()
        self._effects = self._music = None
