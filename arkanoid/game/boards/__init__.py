"""The boards of a run, composed from its seed."""

from arkanoid.game.boards.composer import ROUNDS, compose

__all__ = ["ROUNDS", "compose"]
