"""Runs each of Arcade's shipped examples, unchanged, with `run` in place of `arcade.run`. It needs a display.

xvfb-run -a uv run python -m tests.benchmarks.arcade_examples [NAME ...]
"""

import runpy
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

FRAMES = 12
NETWORK = "net_process_animal_facts"
DONE = "presented its frames"


def play(module):
    import arcade

    from arkanoid.desktop import run
    from arkanoid.desktop.host import Watcher

    class Brief(Watcher):
        left = FRAMES

        def presented(self, host, frame):
            self.left -= 1
            if not self.left:
                print(DONE, flush=True)
                arcade.exit()

    def instead(view=None):
        if view:
            arcade.get_window().show_view(view)
        run(overlay=True, watchers=[Brief()])

    arcade.run, sys.argv = instead, [module]
    runpy.run_module(module, run_name="__main__", alter_sys=True)


def examples():
    root = Path(find_spec("arcade").origin).parent
    for file in sorted((root / "examples").rglob("*.py")):
        if ".run(" in file.read_text("utf-8") and file.stem != NETWORK:
            yield ".".join(file.relative_to(root.parent).with_suffix("").parts)


def failure(module):
    with tempfile.TemporaryDirectory() as folder:  # some write files
        try:
            command = [sys.executable, __file__, "--one", module]
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=90, check=False)
        except subprocess.TimeoutExpired:
            return "it did not end"
    return "" if DONE in done.stdout and not done.returncode else (done.stderr.splitlines() or ["no frames"])[-1]


if __name__ == "__main__" and sys.argv[1:2] == ["--one"]:
    play(sys.argv[2])
elif __name__ == "__main__":
    chosen = [module for module in examples() if not sys.argv[1:] or module.rpartition(".")[2] in sys.argv]
    failed = 0
    for module in chosen:
        if why := failure(module):
            failed += 1
            print(f"{module}: {why}", flush=True)
    print(f"{len(chosen) - failed} of {len(chosen)} ran")
