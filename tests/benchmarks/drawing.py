"""Compare our drawing with the library's way to do each part. Run `python -m tests.benchmarks.drawing` on Linux."""

import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context

from tests.benchmarks.tables import median_table, print_table
from tests.driving import xvfb

RUNS = 3
# Each case is the name of a function in drawing_cases.py, followed by its arguments.
CASES = {
    "layer": [("our_layer",), ("copy_framebuffer",), ("window_sprite",)],
    "sprites": [(case, count) for count in (40, 400) for case in ("our_quads", "sprite_list")],
    "atlas": [(case, scale) for scale in (1, 3) for case in ("our_atlas", "arcade_atlas")],
    "text": [("our_text",), ("pillow_text", "BASIC"), ("pillow_text", "RAQM"), ("arcade_text",)],
    "scenery": [("scenery", size, staged) for size in ((1280, 720), (3840, 2160)) for staged in (True, False)],
}


def run_case(name, *arguments):
    """Open a window, and return the figures of one case. This runs in a process of its own.

    The imports wait until here, because the cases must not be imported before the window has set pyglet's options.
    """
    from arkanoid.ui.start.launch import open_window

    window = open_window((1280, 720), vsync=False, mute=True)
    window.appear((1280, 720), fit=False)
    return getattr(import_module("tests.benchmarks.drawing_cases"), name)(window, *arguments)


def main():
    """Print each part's medians. Its cases take turns, and each run of a case has a fresh process."""
    processes = ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)

    def run_each(cases):
        return {" ".join(map(str, case)): processes.submit(run_case, *case).result() for case in cases}

    with xvfb() as display, tempfile.TemporaryDirectory() as shader_cache, processes:
        os.environ.update(DISPLAY=display, MESA_SHADER_CACHE_DIR=shader_cache)
        # With this, large blocks go back to the system when freed, so the memory figures count only what is held.
        os.environ["MALLOC_MMAP_THRESHOLD_"] = str(1 << 19)
        for part in sys.argv[1:] or CASES:
            print_table(part, median_table([run_each(CASES[part]) for _ in range(RUNS)]))


if __name__ == "__main__":
    main()
