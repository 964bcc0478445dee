"""Models of graphics drivers, on a virtual clock, under a real Arcade window on X11.

Each replaces the OpenGL and GLX calls that can wait, so a test covers all the code between a policy and the window.

    blocking   The swap returns when the frame is shown.
    mesa       The swap returns at once, and the next frame's first draw waits while two frames are queued. Fences wait
               only for the GPU. GLX_OML_sync_control tells how many swaps have been shown.
    nvidia     The swap returns at once unless two frames are queued. A fence after a swap is passed when the frame is
               shown, and a thread that waits for one keeps a core busy.

They follow Mesa's source and public bug reports, and were never compared with hardware. A model lasts for the whole
process, and must be installed before anything imports pyglet.
"""

import math
import random
import threading
import time
from bisect import bisect_left
from functools import partial
from types import SimpleNamespace

KINDS = ("blocking", "mesa", "nvidia")
DRAW_CALLS = (
    "glClear",
    "glDrawArrays",
    "glDrawElements",
    "glDrawArraysInstanced",
    "glDrawElementsInstanced",
    "glBlitFramebuffer",
)
MARGIN_SECONDS = 0.0005  # A frame must be ready this long before its refresh.


class VirtualDriver:
    def __init__(self, kind, hz, pixels=False):
        self.pixels = pixels
        self.now = 1000.0
        self.reset(kind, hz)

    def reset(self, kind, hz, reported_hz=None):
        """Become another driver, with nothing queued."""
        self.kind = kind
        self.hz = hz
        self.reported_hz = hz if reported_hz is None else reported_hz
        self.hidden = False  # Swaps are then thrown away, and no fence after one is ever passed.
        self.busy = 0.0  # the CPU time used
        self.polled = self.now  # when input was last read
        self.shown = []  # when each swapped frame reaches the screen
        self.vsync = False
        self._random = random.Random(1)
        self._gpu_done = self.now
        self._has_buffer = False
        self._fences = []

    def work(self, cpu, gpu=0.0):
        """Spend CPU time, and then queue work for the GPU."""
        self.now += cpu
        self.busy += cpu
        if gpu:
            self._gpu_done = max(self._gpu_done, self.now) + gpu

    def wait_until(self, moment, spins=False):
        assert moment < math.inf, "this wait would never end"
        if moment > self.now and spins:
            self.work(moment - self.now)
        elif moment > self.now:
            self.now = moment + self._random.uniform(0.00005, 0.0003)  # A sleeping thread wakes late.

    def install(self):
        self._install_clock()
        import arcade  # noqa: F401 (it sets pyglet's options)

        self._install_window()
        self._install_gl()
        self._install_swap_counts()
        return self

    def _swap(self):
        if self.hidden:
            return
        self._take_buffer()
        if self.kind == "nvidia":
            self._wait_for_queue()
        ready = max(self.now, self._gpu_done)
        if self.vsync:
            after_last = self.shown[-1] + 0.5 / self.hz if self.shown else 0.0
            ready = math.ceil(max(ready + MARGIN_SECONDS, after_last) * self.hz) / self.hz
        self.shown.append(max([ready, *self.shown[-1:]]))
        self._has_buffer = False
        if self.kind == "blocking":
            self.wait_until(ready)

    def _wait_for_queue(self):
        if len(self.shown) >= 2:
            self.wait_until(self.shown[-2])

    def _take_buffer(self):
        if self.kind == "mesa" and not self._has_buffer:
            self._wait_for_queue()
        self._has_buffer = True

    def _commands_done(self):
        if self.kind == "nvidia" and self.hidden:
            return math.inf
        if self.kind == "nvidia" and self.shown:
            return max(self._gpu_done, self.shown[-1])
        return self._gpu_done

    def _install_clock(self):
        main = threading.main_thread()
        real_sleep = time.sleep

        def now():
            if threading.current_thread() is main:
                self.work(2e-6)  # so that a spin ends
            return self.now

        def sleep(seconds):
            if threading.current_thread() is main:
                self.wait_until(self.now + seconds)
            else:
                real_sleep(seconds)

        time.perf_counter = time.monotonic = time.time = now
        time.process_time = time.thread_time = lambda: self.busy
        time.sleep = sleep

    def _install_window(self):
        import pyglet
        from pyglet.display.xlib import XlibScreen
        from pyglet.gl.xlib import XlibContext

        events = pyglet.app.platform_event_loop
        real_step = events.step

        def step(timeout=None):
            self.wait_until(self.now + (0.1 if timeout is None else timeout))
            real_step(0)
            self.polled = self.now

        def set_vsync(context, vsync=True):
            context._vsync = self.vsync = bool(vsync)

        def get_mode(screen):
            return SimpleNamespace(rate=self.reported_hz, width=screen.width, height=screen.height)

        events.step = step
        XlibContext.flip = lambda context: self._swap()
        XlibContext.set_vsync = set_vsync
        for screen_class in (XlibScreen, *XlibScreen.__subclasses__()):
            screen_class.get_mode = get_mode

    def _install_gl(self):
        from pyglet import gl

        def fence(condition, flags):
            self._fences.append(self._commands_done())
            return len(self._fences)

        def wait_for_fence(number, flags, nanoseconds):
            done = self._fences[number - 1]
            self.work(5e-6)
            self.wait_until(min(done, self.now + nanoseconds / 1e9), spins=self.kind == "nvidia")
            return gl.GL_CONDITION_SATISFIED if self.now >= done else gl.GL_TIMEOUT_EXPIRED

        def draw(real, *arguments):
            self._take_buffer()
            if self.pixels:
                real(*arguments)

        for name in DRAW_CALLS:
            setattr(gl, name, partial(draw, getattr(gl, name)))
        gl.glFinish = lambda: self.wait_until(self._commands_done(), spins=self.kind == "nvidia")
        gl.glFenceSync = fence
        gl.glClientWaitSync = wait_for_fence
        gl.glDeleteSync = lambda number: None

    def _install_swap_counts(self):
        from pyglet.gl import glx_info, glxext_arb

        def get_sync_values(display, drawable, *outputs):
            refreshes = math.floor(self.now * self.hz)
            answers = round(refreshes / self.hz * 1e6), refreshes, bisect_left(self.shown, self.now)
            for output, answer in zip(outputs, answers, strict=True):
                output._obj.value = answer
            return 1

        def have_extension(info, name):
            return self.kind == "mesa" if name == "GLX_OML_sync_control" else really_has(info, name)

        really_has = glx_info.GLXInfo.have_extension
        glx_info.GLXInfo.have_extension = have_extension
        glxext_arb.glXGetSyncValuesOML = get_sync_values
