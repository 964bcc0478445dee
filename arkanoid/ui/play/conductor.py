"""Tells the music what the play is doing: which track suits it, how heated it is, and where its beat falls."""

from arkanoid.game.modes.match import INTRO_SECONDS, Match, Phase
from arkanoid.game.state.world import World
from arkanoid.game.systems.enemies.bosses import Fighter
from arkanoid.store.settings.bindings import Action
from arkanoid.ui.shell.app import App
from arkanoid.ui.sound.beat import Direction, music_for
from arkanoid.ui.sound.cues import BOSS_TRACKS, FLOOR_TRACKS, Track

SLOW_BEND = 0.75  # It is a fourth down, which keeps most of the music's notes.
PHASE_BENDS = {Phase.MISSED: SLOW_BEND, Phase.REWINDING: 1.5}


def track_for(world: World) -> Track:
    """Return the music of a round: its boss's, or else its floor's."""
    if world.boss:
        return BOSS_TRACKS.get(world.round.level.boss, Track.WARDEN)
    return FLOOR_TRACKS[world.round.floor]


def conduct(app: App, match: Match) -> None:
    """Direct the music for one frame of play."""
    tuning, beats = music_for(app.settings.game_speed)
    clock = None if app.input.wants(Action.FAST_FORWARD) else _clockwork_time(match)
    direction = Direction(
        intensity=_intensity(match),
        tuning=tuning,
        bend=PHASE_BENDS.get(match.phase) or max(match.world.timing.tempo, SLOW_BEND),
        clock=None if clock is None else clock * beats,
    )
    app.sound.direct(direction)


def _intensity(match: Match) -> int:
    """Return how many layers the music should gain: one for each new phase of a boss, or rise of the multiplier."""
    world = match.world
    if match.phase is Phase.CLEARED:
        return 0
    return world.boss.phase if isinstance(world.boss, Fighter) else world.chain.multiplier - 1


def _clockwork_time(match: Match) -> float | None:
    """Return the time of the moving bricks, or None if there is no steady beat for the music to keep.

    Before they are about to move again, this counts up to that moment. The music then finds its place early, while
    the sound of the strike or of the round's start covers the change.
    """
    world = match.world
    has_clockwork = world.grid.rigs or world.boss
    if not has_clockwork or world.timing.tempo != 1 or world.traits.board.still:
        return None
    if match.phase is Phase.INTRO:
        return world.grid.clock - (INTRO_SECONDS - match.phase_time)
    if match.phase is Phase.PLAYING:
        return world.grid.clock - world.timing.freeze_seconds
    return None
