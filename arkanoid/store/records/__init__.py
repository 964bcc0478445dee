"""The records: those of each pack in `scores.json`, and those of runs in `runs.json`. `Store` serves both."""
