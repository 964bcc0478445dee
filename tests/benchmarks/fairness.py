"""Measure what a player gains by pausing, restarting, skipping or killing the game, and whether that is marked.

Run `python -m tests.benchmarks.fairness [GAMES]`. Each game is The Tower on Normal, to the last life or five minutes.
"""

import sys
from statistics import mean

from arkanoid.game.modes import Campaign
from arkanoid.packs.load import builtin_pack
from tests.game import dodgers

SECONDS = 300
PLAYERS = (
    dodgers.Honest,
    dodgers.Doorbell,
    dodgers.Tapper,
    dodgers.LatePauser,
    dodgers.Thrifty,
    dodgers.EarlyPauser,
    dodgers.Restarter,
    dodgers.Skipper,
    dodgers.Killer,
)


def main(game_count):
    """Print a line for each kind of player, over so many games."""
    pack = builtin_pack()
    print(f"{'player':14}{'score':>8}{'actions a minute':>18}{'lives lost a minute':>21}{'acted':>7}{'marked':>8}")
    for player_class in PLAYERS:
        games = [player_class(Campaign.start(pack, seed=seed), seed).play(SECONDS) for seed in range(game_count)]
        score = mean(game.match.player.score for game in games)
        minutes = sum(game.seconds for game in games) / 60
        actions = sum(game.actions for game in games) / minutes
        lost = sum(game.lives_lost for game in games) / minutes
        acted = len([game for game in games if game.actions > 0])
        marked = len([game for game in games if game.match.score_assisted])
        print(f"{player_class.__name__:14}{score:8.0f}{actions:18.1f}{lost:21.2f}{acted:7}{marked:8}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30)
