"""The boards of a run, composed from its seed."""

from arkanoid.game.boards.generator import RUN_ROUNDS, generate_level

__all__ = ["RUN_ROUNDS", "generate_level"]
