"""Runs: their menu, entering a code, picking an upgrade between rounds, and their endings."""
