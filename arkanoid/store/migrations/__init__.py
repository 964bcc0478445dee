"""The history of each stored format, as a list of steps that each turn one version's data into the next one's.

To change a format, add a step to the end of its list. The format's version is one more than the number of its steps.
A new field that has a default needs a new version too, but its step has nothing to do.

A step changes the dictionary that it is given. It must not use the rest of the game, which will change while the step
must not. The exceptions are the table of what version 1 called things, and the tables of upgrades, which say what
replaces each retired one.
"""

from arkanoid.store.migrations import records, runs, saves
from arkanoid.store.migrations.steps import Data as Data
from arkanoid.store.migrations.steps import Step as Step

SAVE: list[Step] = [saves.to_version_2, saves.to_version_3, runs.save_to_version_4]
SCORES: list[Step] = [records.scores_to_version_2, records.scores_to_version_3]
LESSONS: list[Step] = []
RUNS: list[Step] = [records.runs_to_version_2, runs.records_to_version_3]
SETTINGS: list[Step] = []  # these steps are given one setting at a time, as {name: value}
