"""Which game the flags ask for: a pack or a run. Playing and simulating share these rules."""

from argparse import Namespace

from arkanoid.cli.errors import CommandError, UsageError
from arkanoid.game.state.levels.level import Pack
from arkanoid.packs.format.errors import PackError
from arkanoid.packs.load import builtin_pack, load_pack

FURTHEST_RUN_ROUND = 40
RUN_FLAGS = ("tier", "character", "picks")


def chosen_pack(options: Namespace) -> Pack:
    """Return the pack that --levels names, or else the built-in one. It must have the round that --round names."""
    try:
        pack = load_pack(options.levels) if options.levels else builtin_pack()
    except PackError as error:
        raise CommandError(error) from error
    if options.round and options.round > len(pack.levels) and not wants_run(options):
        raise UsageError(f"There is no round {options.round}: this pack ends at round {len(pack.levels)}.")
    return pack


def wants_run(options: Namespace) -> bool:
    """Return whether the flags ask for a run, and refuse those that do not go with one."""
    if options.mode != "run" and not options.code:
        for flag in RUN_FLAGS:
            if getattr(options, flag):
                raise UsageError(f"--{flag} is for a run, so it needs --mode run or --code.")
        return False
    if options.code and (options.mode == "campaign" or options.seed is not None):
        raise UsageError("A code already chooses a run and its seed. Leave out --mode campaign and --seed.")
    if options.levels:
        raise UsageError("A run makes its own levels. Leave out --levels.")
    if options.round and options.round > FURTHEST_RUN_ROUND:
        raise UsageError(f"In a run, --round goes up to {FURTHEST_RUN_ROUND}.")
    return True


def paddle_count(options: Namespace) -> int:
    return 2 if options.coop else 1
