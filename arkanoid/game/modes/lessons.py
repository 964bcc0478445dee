"""What a new player is taught, one thing at a time, each until they have done it."""

from collections.abc import Collection, Iterable
from enum import StrEnum, auto

from arkanoid.game.modes.match import Match, Phase
from arkanoid.game.state.events import ChainRaised, Event, PaddleHit, Relayed, RewindBegan, Struck

AIMED_GRIP = 0.5  # of the way from the paddle's centre to its end
TAUGHT_MULTIPLIER = 3
TAUGHT_LINK = 20  # a relay earlier in a chain is as likely an accident


class Lesson(StrEnum):
    AIM = auto()
    CHAIN = auto()
    STRIKE = auto()
    REWIND = auto()
    RELAY = auto()


def lesson_due(match: Match, done: Collection[str]) -> Lesson | None:
    """The one to show now. None is shown while it could not be done."""
    world = match.world
    if match.phase is Phase.MISSED:
        return None if Lesson.REWIND in done else Lesson.REWIND
    if match.phase is not Phase.PLAYING or world.life.serving:
        return None
    if match.paddle_count > 1 and Lesson.RELAY not in done:
        return Lesson.RELAY
    can_strike = any(paddle.spring.ready or paddle.spring.hand is not None for paddle in world.paddles)
    # A player who is slow to make a chain needs the strike the most.
    chain = [] if can_strike and match.world.round.number > 1 and Lesson.STRIKE not in done else [Lesson.CHAIN]
    return next((lesson for lesson in (Lesson.AIM, *chain, *[Lesson.STRIKE] * can_strike) if lesson not in done), None)


def lessons_done(events: Iterable[Event], shown: Lesson | None) -> set[Lesson]:
    """What can happen by accident counts only while its lesson is `shown`."""
    done = set()
    for event in events:
        match event, shown:
            case PaddleHit(grip=grip), Lesson.AIM if abs(grip) >= AIMED_GRIP:
                done.add(Lesson.AIM)
            case ChainRaised(multiplier=multiplier), Lesson.CHAIN if multiplier >= TAUGHT_MULTIPLIER:
                done.add(Lesson.CHAIN)
            case Struck(), Lesson.STRIKE:
                done.add(Lesson.STRIKE)
            case Relayed(link=link), Lesson.RELAY if link >= TAUGHT_LINK:
                done.add(Lesson.RELAY)
            case RewindBegan(), _:
                done.add(Lesson.REWIND)
    return done
