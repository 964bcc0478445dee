"""The captures here are written from frames whose timing is known, in the columns that each tool uses."""

import json
import math
import random
from itertools import accumulate

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pytest import approx

from arkanoid.lab.captures.replay import NAME, replay
from arkanoid.lab.captures.table import CaptureError
from arkanoid.loop import POLICIES

# At 100 Hz, a game that wakes up 0.5 and 1.5 ms late by turns: each of its steps is 1 ms too long or too short.
FRAMES = 40
LATE = [0.5 + n % 2 for n in range(FRAMES + 2)]
WORK = 2.5
ROWS = [
    {"between": 10 + LATE[n] - LATE[n - 1], "in": 7.5 + LATE[n + 1] - LATE[n], "until": 7.5 - LATE[n]}
    for n in range(1, FRAMES + 1)
]
V1 = "Application,ProcessID,Dropped,MsBetweenPresents,MsBetweenDisplayChange,MsInPresentAPI,MsUntilDisplayed"


def text(heading, rows):
    return "".join(f"{line}\n" for line in [heading, *(",".join(map(str, row)) for row in rows)])


def version_1(name="game.exe", pid=7):
    return [[name, pid, 0, row["between"], 10.0, row["in"], row["until"]] for row in ROWS]


def capframex(runs=1, **changes):
    columns = dict(zip(V1.split(",")[3:], list(zip(*version_1(), strict=True))[3:], strict=True))
    data = columns | {"Dropped": [False] * FRAMES, "PcLatency": ["NaN"] * FRAMES, "AnimationError": None} | changes
    return json.dumps({"Info": {"ProcessName": "game.exe"}, "Runs": [{"CaptureData": data}] * runs}, indent=1)


def mangohud(times, unit=1, every=0):
    elapsed = accumulate(every or time for time in times)
    rows = [[1000 / time, time * unit, 31, round(at * 1e6 / unit)] for time, at in zip(times, elapsed, strict=True)]
    return "os,cpu,gpu\nLinux,Some CPU,Some GPU\n" + text("fps,frametime,cpu_load,elapsed", rows)


def frame_log(shown=True, screens=("Play",) * FRAMES, gaps=(0.01,) * FRAMES):
    rows = []
    for n, (time, screen) in enumerate(zip(accumulate(gaps), screens, strict=True)):
        row = [time, 0.02 * (n % 2), n % 2, screen]
        if shown:
            row += [0.01 * n + LATE[n] / 1e3, 0.007, "steady"]
        rows.append(row)
    return text("time,dt,steps,screen,shown,present,policy" if shown else "time,dt,steps,screen", rows)


SAMPLES = {
    "PresentMon 1": text(V1, version_1()),
    "PresentMon 2.0": text(
        "Application,ProcessID,FrameTime,CPUBusy,CPUWait,DisplayLatency,DisplayedTime",
        [["game.exe", 7, WORK + row["in"], WORK, row["in"], WORK + row["until"], 10] for row in ROWS],
    ),
    "PresentMon 2.3": text(
        "Application,MsBetweenPresents,MsInPresentAPI,MsBetweenDisplayChange,MsAnimationError,MsPCLatency",
        [["game.exe", r["between"], r["in"], 10, r["between"] - 10 if n else "NA", "NA"] for n, r in enumerate(ROWS)],
    ),
    "CapFrameX": capframex(),
    "CapFrameX, which calls every frame dropped": capframex(Dropped=[True] * FRAMES, AnimationError=[0] * FRAMES),
    "MangoHud": mangohud([9 + late for late in LATE[:FRAMES]]),
    "MangoHud in microseconds": mangohud([9 + late for late in LATE[:FRAMES]], unit=1000),
    "frame log": frame_log(),
}
TABLES = {name: sample for name, sample in SAMPLES.items() if "CapFrameX" not in name}


@pytest.mark.parametrize("name", SAMPLES)
def test_every_format_gives_the_figures_of_the_same_frames(loaded, name):
    capture = loaded("\ufeff" + SAMPLES[name].replace("\n", "\r\n"))
    assert (capture.frames, capture.fps, capture.error_ms) == (FRAMES, approx(100, abs=0.6), approx(1))
    assert bool(capture.caveat) == ("MangoHud" in name)


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.parametrize(
    "change",
    [
        lambda sample: sample.replace(",", ";").replace(".", ","),
        lambda sample: sample.replace(",", "\t"),
        lambda sample: sample.replace(",", ", ").upper(),
        lambda sample: '"' + sample.replace(",", '","').replace("\n", '"\n"')[:-1],
        lambda sample: "//Comment=first try\n\n" + sample.replace("\n", "\n,,,\n\n"),
        lambda sample: sample.replace("Between", " between ").replace("Latency", "_latency").rstrip(),
        lambda sample: sample + sample.splitlines()[-1][:12],
    ],
    ids=[
        "decimal commas",
        "tabs",
        "capitals",
        "quotes",
        "title and empty rows",
        "spaced names, no line end",
        "cut short",
    ],
)
def test_a_file_as_people_bring_it_gives_the_same_figures(loaded, name, change):
    clean = loaded(TABLES[name])
    brought = loaded(change(TABLES[name]))
    assert (brought.frames, brought.fps, brought.error_ms) == (clean.frames, clean.fps, clean.error_ms)


def test_the_main_process_is_the_busiest_that_is_not_the_desktop(loaded):
    content = text(V1, version_1("dwm.exe", 1) * 3 + version_1("chat.exe", 2)[:9] + version_1())
    assert (loaded(content).process, loaded(content).frames, loaded(content).others) == ("game.exe", FRAMES, 2)
    assert loaded(content, "Chat").frames == loaded(content, "2").frames == 9
    with pytest.raises(CaptureError, match=r"no process 'other'.*'chat\.exe'"):
        loaded(content, "other")


def test_captures_joined_end_to_end_are_measured_together(loaded):
    assert loaded(SAMPLES["PresentMon 1"] * 2).frames == 2 * FRAMES


def test_the_runs_of_a_capframex_file_are_measured_together(loaded):
    capture = loaded(capframex(runs=3))
    assert (capture.frames, capture.error_ms) == (3 * FRAMES, approx(1))


@pytest.mark.parametrize("left_out", [False, True])
def test_a_dropped_frame_gives_its_game_time_to_the_next_that_is_shown(loaded, left_out):
    rows = [["game.exe", 7, n % 2, 5, *([0, 1, 0] if n % 2 else [10, 1, 4]), n * 0.005] for n in range(FRAMES)]
    capture = loaded(text(V1 + ",TimeInSeconds", rows[:: 1 + left_out]))
    assert (capture.error_ms, capture.dropped) == (approx(0, abs=1e-9), 0 if left_out else FRAMES / 2)
    assert not capture.sampled
    assert capture.seconds == approx(0.2, abs=0.006)


@pytest.mark.parametrize("empty", ["NA", "", "N/A"])
def test_a_frame_with_no_time_until_displayed_was_dropped_whatever_else_its_row_says(loaded, empty):
    heading = "MsBetweenPresents,MsBetweenDisplayChange,MsInPresentAPI,MsUntilDisplayed"
    capture = loaded(text(heading, [[4, 8, 0.2, 9], [4, 8, 0.2, empty]] * 50))
    assert (capture.frames, capture.dropped) == (100, 50)
    assert (capture.seconds, capture.error_ms) == approx((0.4, 0))


SIMULATED = "MsBetweenSimulationStart,MsBetweenPresents,MsBetweenDisplayChange,MsInPresentAPI,MsUntilDisplayed"


@pytest.mark.parametrize(
    ("rows", "error_ms", "generated"),
    [
        ([[8, 15, 8, 0.1, 5], [8, 1, 8, 0.1, 12]], 0, True),
        ([[16, 15, 8, 0.1, 5], ["NA", 1, 8, 0.1, 12]], 0, True),
        ([[7, 8, 8, 0.1, 5], [9, 8, 8, 0.1, 5]], 1, False),
        ([[4, 3, 8, 0.1, 5], [4, 5, "NA", 0.1, "NA"]], 0, False),
        ([[0, 7, 8, 0.1, 5], [0, 9, 8, 0.1, 5]], 1, False),
    ],
    ids=["bursts", "generated frames have no game time", "uneven steps", "dropped frames", "not reported"],
)
def test_game_time_comes_from_the_start_of_simulation_where_the_game_reports_it(loaded, rows, error_ms, generated):
    capture = loaded(text(SIMULATED, rows * 50))
    assert capture.error_ms == approx(error_ms, abs=1e-6)
    assert capture.generated == generated


@pytest.mark.parametrize("unit", [1, 1000])
@pytest.mark.parametrize(("frame_ms", "every_ms"), [(5, 100), (80, 100), (5, 500), (25, 10)])
def test_a_sampled_log_is_as_long_as_its_clock_says(loaded, frame_ms, every_ms, unit):
    capture = loaded(mangohud([frame_ms] * 101, unit, every_ms))
    assert (capture.seconds, capture.fps) == approx((every_ms / 10, 1000 / frame_ms))
    assert capture.sampled
    assert capture.stalls is None


def test_a_presentmon_file_with_every_tenth_row_is_sampled_too(loaded):
    capture = loaded(text(V1 + ",TimeInSeconds", [["game.exe", 7, 0, 10, 10, 1, 4, n / 10] for n in range(101)]))
    assert capture.sampled
    assert capture.seconds == approx(10, abs=0.02)


def test_a_frame_that_presentmon_lost_counts_as_dropped(loaded):
    assert loaded(with_row(["game.exe", 7, "Error", 10, 0, 1, 0])).dropped == 1


def test_a_pause_is_cut_and_a_hitch_is_not(loaded):
    def with_gap(ms):
        rows = version_1()
        rows[20][3:5] = rows[20][3] + ms, rows[20][4] + ms
        return loaded(text(V1, rows))

    assert (with_gap(9000).pauses, with_gap(9000).fps, with_gap(9000).error_ms) == (1, approx(100, abs=1), approx(1))
    assert with_gap(100).pauses == 0
    assert with_gap(100).error_ms > 20


def test_the_pause_screen_and_resting_menus_are_cut_from_a_frame_log(loaded):
    screens = ["Title"] * 10 + ["Play"] * 10 + ["Pause"] * 10 + ["Play"] * 10
    capture = loaded(
        frame_log(screens=screens, gaps=[0.01] * 5 + [0.102] * 5 + [0.01] * 10 + [0.05] * 10 + [0.01] * 10)
    )
    assert (capture.frames, capture.pauses, capture.fps, capture.error_ms) == (25, 2, approx(100), approx(1))


def test_what_a_file_cannot_tell_is_said(loaded):
    old_log = loaded(frame_log(shown=False))
    assert (old_log.error_ms, "no column `shown`" in old_log.caveat) == (approx(10), True)
    assert "log_interval=0" in loaded(mangohud([5.0] * FRAMES, every=100)).caveat
    assert "log_interval=0" not in loaded(mangohud([5.0] * FRAMES)).caveat


def with_row(row):
    return text(V1, [*version_1()[:5], row, *version_1()[5:]])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "line 1: this is not a capture"),
        ("name,price\nfish,3\n", "line 1: this is not a capture"),
        (SAMPLES["PresentMon 1"].encode("utf-16"), "line 1: the file is not UTF-8"),
        (V1, "line 1: no frames follow"),
        (text(V1, version_1()[:2]), "too few frames of game.exe"),
        (with_row(["game.exe", 7, 0, "soon", 1, 1, 1]), "line 7: 'soon' in the column msbetweenpresents"),
        (with_row(["game.exe", 7, 0, '"1,234"', 1, 1, 1]), "line 7: '1,234'"),
        (with_row(["game.exe", 7, 0, -4, 1, 1, 1]), "line 7: a frame cannot take -4 ms"),
        (with_row(["game.exe", 7]), "line 7: the row has 2 of the 7 cells"),
        (frame_log(gaps=[-0.01] * FRAMES), "line 3: time runs backwards"),
        (capframex()[:300], "line 2[0-9]: this is not valid JSON"),
        (capframex(MsBetweenPresents=None), "run 1 has no MsBetweenPresents"),
        (capframex(Dropped=[False]), "differ in length"),
        ('{"runs": 3}', "not a CapFrameX capture"),
    ],
    ids=lambda value: str(value)[-20:].encode("ascii", "ignore").hex()[:8],
)
def test_bad_input_is_refused_with_file_line_and_cause(loaded, content, words):
    with pytest.raises(CaptureError, match=rf"frames\.csv.*{words}"):
        loaded(content)


def test_a_file_past_the_limit_is_refused_unread(loaded, monkeypatch):
    monkeypatch.setattr("arkanoid.lab.captures.read.MAX_BYTES", 10**6)
    with pytest.raises(CaptureError, match="limit of 1 MB"):
        loaded(b"\0" * (10**6 + 1))


DAMAGE = st.sampled_from([b"", b"NA", b"0", b"-", b"1e308", b"inf", b"nan", b",", b";", b'"', b"\n", b"\xff", b"]"])


@settings(max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.sampled_from(list(SAMPLES.values())),
    st.lists(st.tuples(st.integers(0, 3000), st.integers(0, 12), DAMAGE | st.binary(max_size=3)), max_size=5),
)
def test_a_damaged_file_gives_figures_or_a_message(loaded, sample, edits):
    content = bytearray(sample.encode())
    for place, length, replacement in edits:
        content[place % len(content) : place % len(content) + length] = replacement
    try:
        capture = loaded(bytes(content))
    except CaptureError as error:
        assert "frames.csv" in str(error)
    else:
        results, _ = replay(capture, {"variable": POLICIES["variable"]})
        assert math.isfinite(capture.fps + capture.error_ms + results["variable"][NAME].error_ms)


def replayed(capture, *names):
    results, how = replay(capture, {name: POLICIES[name] for name in names})
    return how, *(results[name][NAME] for name in names)


def test_a_vsync_capture_is_replayed_on_its_own_beat_and_jitter(loaded):
    how, variable, steady, fixed = replayed(loaded(SAMPLES["PresentMon 1"]), "variable", "steady", "fixed")
    assert "follow a 100.00 Hz display" in how
    assert (variable.error_ms, fixed.speed, steady.fps) == approx((1, 100 / 60, 100), rel=0.05)
    assert steady.error_ms < 0.2


def test_an_uneven_load_is_not_taken_for_a_display(loaded):
    chance = random.Random(1)
    capture = loaded(mangohud([chance.gauss(9, 0.5) for _ in range(600)]))
    how, variable = replayed(capture, "variable")
    assert "no vsync" in how
    assert variable.error_ms == approx(capture.error_ms, rel=0.1)


def test_a_game_that_outruns_a_compositor_is_replayed_behind_one(loaded):
    times = [7.0 * n for n in range(300)]
    rows = [["game.exe", 7, 0.5, 7, 10 - time % 10 if time % 10 >= 3 else "NA"] for time in times]
    capture = loaded(text("Application,ProcessID,MsInPresentAPI,MsBetweenPresents,MsUntilDisplayed", rows))
    how, variable = replayed(capture, "variable")
    assert "compositor shows the newest at 100.00 Hz" in how
    assert variable.fps == approx(100)


def test_a_long_capture_is_measured_whole_and_replayed_in_stretches_from_all_through_it(loaded, monkeypatch):
    monkeypatch.setattr("arkanoid.lab.captures.capture.PIECE_FRAMES", 10)
    capture = loaded(mangohud([5 + n / 100 for n in range(1000)]))
    assert (capture.frames, len(capture.excerpt)) == (1000, 100)
    assert (capture.excerpt[0].work, capture.excerpt[-1].work) == approx((0.005, 0.01499))
