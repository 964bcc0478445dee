"""What a capture and its replay come to, in words and as JSON."""

from arkanoid.lab.captures.capture import Capture
from arkanoid.lab.captures.replay import NAME
from arkanoid.lab.figures import Results
from arkanoid.loop.clocks import LONG_GAP_SECONDS
from arkanoid.packs.text import printable


def describe(capture: Capture, how_replayed: str) -> list[str]:
    source = f"{capture.tool}, {printable(capture.process)}" if capture.process else capture.tool
    facts = [
        f"{source}: {capture.frames:,} frames in {capture.seconds:,.1f} s, {capture.fps:.1f} FPS, "
        f"with an animation error of {capture.error_ms:.2f} ms.",
        f"Frames that never reached the screen: {capture.dropped:,}." if capture.dropped else "",
        f"Pauses cut (such as gaps over {LONG_GAP_SECONDS} s): {capture.pauses:,}." if capture.pauses else "",
        f"Other processes and windows left out: {capture.others} (choose with --process)." if capture.others else "",
    ]
    sampled = len(capture.sample) < 0.9 * capture.frames
    part = f"{len(capture.sample):,} frames from all through it" if sampled else "it"
    replay = f"The policies are replayed on {part}, which is a simulation. {how_replayed}"
    return list(filter(None, [" ".join(filter(None, facts)), capture.caveat, replay]))


def as_json(capture: Capture, results: Results) -> dict[str, object]:
    policies = {name: runs[NAME].error_ms for name, runs in results.items()}
    return {"frames": capture.frames, "fps": capture.fps, "error_ms": capture.error_ms, "policies": policies}
