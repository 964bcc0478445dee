"""`arkanoid loops`, and the policy that `--loop` names for any command."""

from argparse import Namespace

from arkanoid.cli.errors import UsageError
from arkanoid.loop import Policy, PolicyError, describe, load_policy


def describe_loops(options: Namespace) -> None:
    print(describe())


def chosen_policy(name: str) -> type[Policy]:
    """Return the built-in policy of this name, or the user's own if the name is FILE.py:CLASS."""
    try:
        return load_policy(name)
    except PolicyError as error:
        raise UsageError(error) from error
