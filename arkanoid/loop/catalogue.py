"""Policies by name: the built-in ones, and users' own from a file or a module."""

import importlib
import os
import sys
import textwrap
import traceback
from pathlib import Path
from types import ModuleType

from arkanoid.loop.low_latency import LowLatency
from arkanoid.loop.policy import Host, Policy
from arkanoid.loop.published import Accumulator, Balatro, Fixed, SemiFixed, Tick, Variable
from arkanoid.loop.steady import Steady

DEFAULT = "steady"
POLICIES: dict[str, type[Policy]] = {
    "variable": Variable,
    "fixed": Fixed,
    "semi-fixed": SemiFixed,
    "accumulator": Accumulator,
    "balatro": Balatro,
    "tick": Tick,
    "steady": Steady,
    "low-latency": LowLatency,
}
OWN_POLICY = "path/to/file.py:MyLoop or module:MyLoop"
STOPS_EARLY = "stops early: step must return True until host.poll() returns False."


class PolicyError(Exception):
    """A policy cannot be loaded or run. The message is one sentence for the user."""


def run(host: Host, policy: str = DEFAULT, step: float | None = None) -> None:
    load_policy(policy).create(host, step).run()


def describe() -> str:
    """What each built-in policy does and costs."""
    entries = [
        textwrap.fill(
            " ".join((policy.__doc__ or "").split()) + (" This is the default." if name == DEFAULT else ""),
            width=79,
            initial_indent=f"{name:13}",
            subsequent_indent=" " * 13,
        )
        for name, policy in POLICIES.items()
    ]
    return "\n\n".join([*entries, f"Choose one with --loop=NAME, or run your own with\n--loop={OWN_POLICY}."])


def load_policy(spec: str) -> type[Policy]:
    """The policy that `spec` names. It can run code, so it must come from the command line and never from a file."""
    if built_in := POLICIES.get(spec.strip().lower()):
        return built_in
    source, _, name = spec.strip().rpartition(":")
    if not source or not name.isidentifier():
        raise PolicyError(f"There is no loop called {spec!r}: choose {', '.join(POLICIES)}, or give {OWN_POLICY}.")
    is_file = source.lower().endswith(".py") or Path(source).name != source
    path = Path(os.path.expanduser(source))  # noqa: PTH111 (this never raises)
    if is_file and not os.path.isfile(path):  # noqa: PTH113 (nor does this)
        raise PolicyError(f"Cannot load the loop {name}: there is no file {source}.")
    try:
        module = _import_file(path) if is_file else _import_module(source)
    except (Exception, SystemExit) as error:
        raise PolicyError(f"Cannot load the loop {name} from {source}: {explain(error)}.") from error
    policy = getattr(module, name, None)
    if policy is None:
        raise PolicyError(f"Cannot load the loop {name}: {source} has no class of that name.")
    if not (isinstance(policy, type) and issubclass(policy, Policy) and not policy.__abstractmethods__):
        raise PolicyError(f"{name} in {source} must be a subclass of arkanoid.loop.Policy with a step method.")
    return policy


def name_of(policy: type[Policy]) -> str:
    own_name = policy.__name__ + " (yours)" * (policy.__name__ in POLICIES)
    return next((name for name, known in POLICIES.items() if known is policy), own_name)


def explain(error: BaseException) -> str:
    """The cause of an error in a user's policy and, where known, its file and line, as part of a sentence."""
    if isinstance(error, SyntaxError) and error.filename:
        return f"{error.msg} ({error.filename}, line {error.lineno})"
    cause = " ".join(f"{type(error).__name__}: {error}".split()).rstrip(":. ")
    not_theirs = (str(Path(__file__).parent.parent), str(Path(importlib.__file__).parent.parent))
    places = [
        f" ({frame.f_code.co_filename}, line {line})"
        for frame, line in traceback.walk_tb(error.__traceback__)
        # In a frozen build only __file__ is a full path.
        if not frame.f_code.co_filename.startswith("<")
        and not frame.f_globals.get("__file__", "").startswith(not_theirs)
    ]
    return cause + "".join(places[-1:])


def _import_file(path: Path) -> ModuleType:
    name = f"arkanoid_user_loop_{path.stem}"  # so that a file called random.py shadows nothing
    module = sys.modules[name] = ModuleType(name)  # dataclasses look their module up there
    module.__file__ = str(path)
    _search_also(path.parent)
    exec(compile(path.read_bytes(), path, "exec"), module.__dict__)
    return module


def _import_module(name: str) -> ModuleType:
    _search_also(Path.cwd())  # `python -m arkanoid` looks there, but the `arkanoid` script would not
    return importlib.import_module(name)


def _search_also(folder: Path) -> None:
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
