"""What pausing, restarting, skipping and killing gain, and whether that is marked.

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


def main(count):
    pack = builtin_pack()
    print(f"{'player':14}{'score':>8}{'actions a minute':>18}{'lives lost a minute':>21}{'acted':>7}{'marked':>8}")
    for kind in PLAYERS:
        games = [kind(Campaign.start(pack, seed=seed), seed).play(SECONDS) for seed in range(count)]
        score = mean(game.match.player.score for game in games)
        minutes = sum(game.seconds for game in games) / 60
        actions = sum(game.actions for game in games) / minutes
        lost = sum(game.lives_lost for game in games) / minutes
        acted = sum(game.actions > 0 for game in games)
        marked = sum(game.match.score_assisted for game in games)
        print(f"{kind.__name__:14}{score:8.0f}{actions:18.1f}{lost:21.2f}{acted:7}{marked:8}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30)
