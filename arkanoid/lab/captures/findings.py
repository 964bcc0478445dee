"""This module says what a capture shows, in words and as JSON, and whether it is fit to base advice on."""

from statistics import median

from arkanoid.lab.advice import in_words
from arkanoid.lab.captures.capture import PAUSE_SECONDS, Capture
from arkanoid.lab.captures.recurrence import FEWEST_EVENTS
from arkanoid.lab.captures.replay import NAME
from arkanoid.lab.captures.stalls import LONGEST_STALL_SECONDS, Recurrence, Stall, Stalls
from arkanoid.lab.fairness import SLIDESHOW_FPS, is_slideshow
from arkanoid.lab.figures import Results
from arkanoid.packs.format.errors import printable

FEWEST_FRAMES = 200  # an RMS of this many is good to about 5%
SHORTEST_SECONDS = 3.0
MOST_LISTED = 10  # stalls in the text; the JSON and the report list them all


def why_unfit_for_advice(capture: Capture) -> list[str]:
    """Return the reasons why a replay of this capture says nothing about the policies. Usually there are none."""
    reasons = []
    shown = sum(not present.dropped for present in capture.excerpt)
    if capture.sampled:
        reasons.append("The capture holds only samples, and judging a policy needs every frame.")
    elif shown < FEWEST_FRAMES or capture.seconds < SHORTEST_SECONDS:
        fault = "There are too few frames" if shown < FEWEST_FRAMES else "The capture is too short"
        reasons.append(
            f"{fault}: {shown:,} usable frames in {capture.seconds:.2f} s. "
            f"It takes at least {FEWEST_FRAMES} frames and {SHORTEST_SECONDS:g} s, and half a minute is better."
        )
    if is_slideshow(capture.fps):
        reasons.append(
            f"The game ran at {capture.fps:.1f} FPS, and under {SLIDESHOW_FPS:g} FPS any loop is a slideshow. "
            "The computer was overloaded, or the game was idle."
        )
    if capture.generated:
        reasons.append(
            "The driver generated frames between the game's own, and no loop decides when those are shown. "
            "Record again with frame generation off."
        )
    return reasons


def describe(capture: Capture) -> list[str]:
    """Return paragraphs on the capture's figures, on what it cannot tell, and on its stalls."""
    paragraphs = [_describe_figures(capture)]
    if capture.caveat:
        paragraphs.append(capture.caveat)
    if capture.stalls:
        paragraphs.append(_describe_stalls(capture.stalls))
    return paragraphs


def describe_replay(capture: Capture, how_replayed: str) -> str:
    part = "the capture"
    if len(capture.excerpt) < 0.9 * capture.frames:
        part = f"{len(capture.excerpt):,} frames from all through the capture"
    return f"The policies are replayed on {part}, which is a simulation. {how_replayed}"


def as_json(capture: Capture, results: Results) -> dict[str, object]:
    return {
        "frames": capture.frames,
        "dropped": capture.dropped,
        "seconds": capture.seconds,
        "fps": capture.fps,
        "error_ms": capture.error_ms,
        "sampled": capture.sampled,
        "stalls": _stalls_as_json(capture.stalls) if capture.stalls else None,
        "policies": {policy: runs[NAME].error_ms for policy, runs in results.items()},
    }


def _describe_figures(capture: Capture) -> str:
    source = f"{capture.tool}, {printable(capture.process)}" if capture.process else capture.tool
    if capture.sampled:
        sentences = [f"{source}: {capture.frames:,} samples in {capture.seconds:,.1f} s, about {capture.fps:.0f} FPS."]
    else:
        sentences = [
            f"{source}: {capture.frames:,} frames in {capture.seconds:,.1f} s, {capture.fps:.1f} FPS, "
            f"with an animation error of {capture.error_ms:.2f} ms."
        ]
    if capture.dropped:
        sentences.append(f"Dropped frames, which never reached the screen: {capture.dropped:,}.")
    if capture.pauses:
        sentences.append(f"Pauses and gaps over {PAUSE_SECONDS} s, left out of these figures: {capture.pauses:,}.")
    if capture.others:
        sentences.append(f"Other processes and windows left out: {capture.others} (choose with --process).")
    return " ".join(sentences)


def _describe_stalls(stalls: Stalls) -> str:
    if not stalls.each:
        sentences = ["There are no stalls."]
    elif len(stalls.each) == 1:
        sentences = [f"There is 1 stall: {_list_longest(stalls.each)}."]
    else:
        which = "They are" if len(stalls.each) <= MOST_LISTED else f"The {MOST_LISTED} longest are"
        sentences = [
            f"There are {len(stalls.each):,} stalls of {_range_of_lengths(stalls.each)}.",
            *_describe_recurrence(stalls),
            f"{which} {_list_longest(stalls.each)}.",
        ]
    if stalls.each:
        sentences.append("Look for what the game or the computer was doing at the time.")
    if stalls.long_gaps:
        gaps = _list_longest(stalls.long_gaps)
        sentences.append(f"Gaps over {LONGEST_STALL_SECONDS:g} s count as pauses, not as stalls: {gaps}.")
    return " ".join(sentences)


def _describe_recurrence(stalls: Stalls) -> list[str]:
    count = len(stalls.each)
    if count <= FEWEST_EVENTS and not stalls.recurring:
        return ["That is too few to tell whether they come regularly."]
    if not stalls.recurring:
        return ["The lab finds no regular period in them."]
    sentences = []
    for period, members in stalls.recurring:
        who = "They" if len(members) == count else f"{len(members):,} of them, of {_range_of_lengths(members)},"
        span = f"from {members[0].started:,.2f} s to {members[-1].started:,.2f} s"
        sentences.append(f"{who} recur every {period:.2f} s, {span}.")
    if rest := count - sum(len(recurrence.stalls) for recurrence in stalls.recurring):
        sentences.append(f"That leaves {rest:,} with no regular period.")
    return sentences


def _range_of_lengths(stalls: list[Stall]) -> str:
    shortest = round(1e3 * min(stall.seconds for stall in stalls))
    longest = round(1e3 * max(stall.seconds for stall in stalls))
    return f"{longest:,} ms" if shortest == longest else f"{shortest:,} to {longest:,} ms"


def _list_longest(stalls: list[Stall]) -> str:
    """List the longest few stalls in the order in which they came."""
    longest = sorted(stalls, key=lambda stall: stall.seconds, reverse=True)[:MOST_LISTED]
    return in_words([f"{1e3 * stall.seconds:,.0f} ms at {stall.started:,.2f} s" for stall in sorted(longest)])


def _stalls_as_json(stalls: Stalls) -> dict[str, object]:
    return {
        "count": len(stalls.each),
        "each": [_stall_as_json(stall) for stall in stalls.each],
        "recurring": [_recurrence_as_json(recurrence) for recurrence in stalls.recurring],
        "long_gaps": [_stall_as_json(gap) for gap in stalls.long_gaps],
    }


def _stall_as_json(stall: Stall) -> dict[str, float]:
    return {"at_seconds": round(stall.started, 4), "ms": round(1e3 * stall.seconds, 2)}


def _recurrence_as_json(recurrence: Recurrence) -> dict[str, float]:
    return {
        "period_seconds": round(recurrence.period, 4),
        "count": len(recurrence.stalls),
        "median_ms": round(1e3 * median(stall.seconds for stall in recurrence.stalls), 2),
        "first_seconds": round(recurrence.stalls[0].started, 4),
        "last_seconds": round(recurrence.stalls[-1].started, 4),
    }
