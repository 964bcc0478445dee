"""The stories say what each simulated display stands for, in a newcomer's words."""

_COMPOSITOR = "Nothing waits for the display. At each refresh the desktop shows the newest frame, and drops the rest."

STORIES = {
    "60 Hz": "The easy case, which most loops are written for. Only the moment of waking up varies a little.",
    "59.94 Hz, reported as 59": "A television's rate, rounded down by the system. A loop that trusts it runs fast.",
    "60 Hz, busy desktop": "The display is regular, but the game wakes up late, now and then by several milliseconds.",
    "60 Hz, hitches": "About every 4 s a frame takes 20 to 60 ms longer. Watch how each policy makes up for it.",
    "60 Hz, compositor needs 7 ms": "A frame must be ready 7 ms before the refresh, and nothing tells the game so.",
    "60 Hz, driver queues a frame": "One finished frame waits in line, which absorbs uneven work and adds delay.",
    "60 Hz, computer too slow": "Drawing takes 22 ms, so each frame stays for two refreshes: 30 FPS.",
    "50 Hz, reported as 60": "The system names the wrong rate. A loop that trusts it runs slow.",
    "75 Hz": "Steps of 1/60 s do not fit: they make the game a quarter too fast, or every fifth refresh gets none.",
    "120 Hz, rate unknown": "The system does not say how fast the display is, so a loop has to measure it.",
    "144 Hz": "A gaming monitor, with 2.4 refreshes to each step of 1/60 s.",
    "240 Hz": "Just under four refreshes to each step of 1/60 s.",
    "moved to 144 Hz and back": "The window spends the middle of the run on a faster monitor, and is not told.",
    "present returns twice a refresh": "A faulty driver lets every other frame through without waiting.",
    "vsync stops and resumes": "For the middle of the run, nothing waits for the display.",
    "driver ignores vsync": "The game asked for vsync and did not get it, so it runs as fast as it lets itself.",
    "no vsync, 52 FPS computer": "Each frame is shown when it is ready, which takes about 19 ms.",
    "vsync off, coarse sleeps": "The loop has to pace itself, with sleeps that end half a millisecond late.",
    "variable refresh, uneven load": "The monitor waits for the game, so uneven work gives uneven frames.",
    "software rasteriser": "With no graphics card, handing a frame over takes 2 ms, which looks like a fast display.",
    "60 Hz, compositor takes the newest": _COMPOSITOR,
    "144 Hz, compositor takes the newest": _COMPOSITOR,
    "60 Hz, one frame in five late": "Drawing takes about 14 ms, and a frame that just misses a refresh waits another.",
    "60 Hz, half of the frames late": "Each frame takes one refresh or two, by chance. An even 30 FPS looks better.",
    "144 Hz, half of the frames late": "Each frame takes one refresh or two, by chance. An even 72 FPS looks better.",
    "60 Hz, late for a while": "Half of the frames are late in the middle of the run. Then full rate should return.",
    "60 Hz, an update takes 18 ms": "A step of 1/60 s takes longer than 1/60 s, so catching up makes things worse.",
}
