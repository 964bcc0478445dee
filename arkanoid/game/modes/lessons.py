"""Chooses what a new player is taught. Lessons come one at a time, and each stays until the player has done it."""

from collections.abc import Collection, Iterable
from enum import StrEnum, auto

from arkanoid.game.modes.match import Match, Phase
from arkanoid.game.state.character import Move
from arkanoid.game.state.events import ChainRaised, Chimed, Event, PaddleHit, Relayed, RewindBegan, Struck
from arkanoid.game.systems.chime import is_chime_due

AIMED_GRIP = 0.5  # A bounce counts as aimed if it is this share of the way from the paddle's centre to its edge.
TAUGHT_MULTIPLIER = 3
TAUGHT_LINK = 20  # A relay earlier in a chain may well be an accident.


class Lesson(StrEnum):
    """A lesson is one line of advice that is shown during play."""

    AIM = auto()
    CHAIN = auto()
    STRIKE = auto()
    REWIND = auto()
    RELAY = auto()
    CHIME = auto()
    SWING = auto()
    STEER = auto()
    JUGGLE = auto()
    PIN = auto()


MOVE_LESSONS = {
    Move.AIM: Lesson.STRIKE,
    Move.SWING: Lesson.SWING,
    Move.STEER: Lesson.STEER,
    Move.JUGGLE: Lesson.JUGGLE,
    Move.PIN: Lesson.PIN,
}


def lesson_due(match: Match, done: Collection[str]) -> Lesson | None:
    """Return the lesson to show now, if any. A lesson is shown only while the player could do what it says."""
    return next((lesson for lesson in _possible_lessons(match) if lesson not in done), None)


def _possible_lessons(match: Match) -> list[Lesson]:
    """Return the lessons that could be done at this moment, the most urgent first."""
    world = match.world
    if match.phase is Phase.MISSED:
        return [Lesson.REWIND]
    if match.phase is not Phase.PLAYING or world.life.serving:
        return []
    lessons = [Lesson.RELAY, Lesson.AIM] if match.is_pair else [Lesson.AIM]
    if is_chime_due(world):
        lessons.append(Lesson.CHIME)
    can_strike = any(paddle.spring.ready or paddle.spring.aiming for paddle in world.paddles)
    if not can_strike:
        return [*lessons, Lesson.CHAIN]
    move_lesson = MOVE_LESSONS[world.paddles[0].character.move]
    if move_lesson is not Lesson.STRIKE:  # A new character's move is what its player most wants to know.
        return [move_lesson, *lessons, Lesson.CHAIN]
    if world.round.number > 1:  # A player who is this slow to make a chain needs the strike the most.
        return [*lessons, Lesson.STRIKE, Lesson.CHAIN]
    return [*lessons, Lesson.CHAIN, Lesson.STRIKE]


def lessons_done(events: Iterable[Event], shown: Lesson | None) -> set[Lesson]:
    """Return the lessons that these events show the player to have learnt.

    What can happen by accident counts only while its lesson is `shown`.
    """
    done = set()
    for event in events:
        match event, shown:
            case PaddleHit(grip=grip), Lesson.AIM if abs(grip) >= AIMED_GRIP:
                done.add(Lesson.AIM)
            case ChainRaised(multiplier=multiplier), Lesson.CHAIN if multiplier >= TAUGHT_MULTIPLIER:
                done.add(Lesson.CHAIN)
            case Struck(), Lesson() as lesson if lesson in MOVE_LESSONS.values():
                done.add(lesson)
            case Relayed(link=link), Lesson.RELAY if link >= TAUGHT_LINK:
                done.add(Lesson.RELAY)
            case Chimed(), Lesson.CHIME:
                done.add(Lesson.CHIME)
            case RewindBegan(), _:
                done.add(Lesson.REWIND)
    return done
