"""Our drawing beside the library's way to do each part. Run `python -m tests.benchmarks.drawing` on Linux."""

import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from statistics import median

from tests.driving import xvfb

RUNS = 3
# Each is a function in drawing_cases.py, and its arguments.
CASES = {
    "layer": [("our_layer",), ("copy_framebuffer",), ("window_sprite",)],
    "sprites": [(case, count) for count in (40, 400) for case in ("our_quads", "sprite_list")],
    "atlas": [(case, scale) for scale in (1, 3) for case in ("our_atlas", "arcade_atlas")],
    "text": [("our_text",), ("pillow_text", "BASIC"), ("pillow_text", "RAQM"), ("arcade_text",)],
    "scenery": [("scenery", size, staged) for size in ((1280, 720), (3840, 2160)) for staged in (True, False)],
}


def run_case(name, *arguments):
    from arkanoid.ui.start.launch import open_window

    window = open_window((1280, 720), vsync=False, mute=True)  # first, as it sets pyglet's options
    window.appear((1280, 720), fit=False)
    return getattr(import_module("tests.benchmarks.drawing_cases"), name)(window, *arguments)


def main():
    """Medians of runs that take turns, each in a process of its own."""
    fresh = ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)
    with xvfb() as display, tempfile.TemporaryDirectory() as shaders, fresh:
        os.environ.update(DISPLAY=display, MESA_SHADER_CACHE_DIR=shaders)
        os.environ["MALLOC_MMAP_THRESHOLD_"] = str(1 << 19)  # so that memory counts what is held, not what was freed
        for part in sys.argv[1:] or CASES:
            runs = [{case: fresh.submit(run_case, *case).result() for case in CASES[part]} for _ in range(RUNS)]
            columns = list(runs[0][CASES[part][0]])
            print(f"| {part} | {' | '.join(columns)} |\n|---|{'---:|' * len(columns)}")
            for case in CASES[part]:
                figures = (f"{median(run[case][column] for run in runs):.2f}" for column in columns)
                print(f"| {' '.join(map(str, case))} | {' | '.join(figures)} |")
            print(flush=True)


if __name__ == "__main__":
    main()
