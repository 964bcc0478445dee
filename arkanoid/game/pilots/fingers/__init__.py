"""A finger works a pilot's button. There is one for each character's move."""

from arkanoid.game.pilots.fingers.aim import AimingFinger
from arkanoid.game.pilots.fingers.finger import Finger
from arkanoid.game.pilots.fingers.planned import JugglingFinger, PinningFinger, SteeringFinger, SwingingFinger
from arkanoid.game.state.character import Move

FINGERS: dict[Move, type[Finger]] = {
    Move.AIM: AimingFinger,
    Move.SWING: SwingingFinger,
    Move.STEER: SteeringFinger,
    Move.JUGGLE: JugglingFinger,
    Move.PIN: PinningFinger,
}
