"""The lab measures main loops: in the running game, on simulated displays and in captures of real frames."""
