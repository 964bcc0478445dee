"""The check by play, which `arkanoid check --play` and the editor's export share."""

import json

from arkanoid.cli import main
from arkanoid.game.state.levels.level import Pack
from arkanoid.packs import play_check
from arkanoid.packs.check import check_level
from arkanoid.packs.play_check import PlayCheck
from tests.game.scenes import level
from tests.packs.samples import CLEAN, write

STUCK = "clockwork = 'w: hub 7 5, ring \"RRR\", shutter shut 0.5 open 1000'"


def test_check_plays_only_when_asked_and_tells_the_time_against_par(tmp_path, capsys):
    for number, text in enumerate((CLEAN, "bricks = '...'", STUCK)):
        write(tmp_path / f"{number}.toml", text)
    assert main(["check", "--json", str(tmp_path)]) == 0
    assert "play" not in json.loads(capsys.readouterr().out)[0]["levels"][0]
    assert main(["check", "--play", "--json", str(tmp_path)]) == 0
    bridge, empty, stuck = json.loads(capsys.readouterr().out)[0]["levels"]
    assert (bridge["play"]["cleared"], bridge["play"]["par"], bridge["warnings"]) == (True, 25, [])
    assert empty["warnings"] == ["This level has no bricks to break."]
    assert stuck["warnings"][-1] == "The computer was stuck for a minute, so the game ended the level for it."
    main(["check", "--play", str(tmp_path)])
    assert f"  Bridge: {round(bridge['play']['seconds'])} s (goal: 25 s)\n" in capsys.readouterr().out


def test_a_huge_level_is_stopped_and_says_so(monkeypatch):
    monkeypatch.setattr(play_check, "MOST_CPU_SECONDS", 0.05)
    check = PlayCheck(Pack("test", "Test", (level(" ".join(["3" * 64] * 64)),)))
    progress = [check.progress for _step in check.steps]
    assert progress == sorted(progress)
    (report,) = check.reports
    assert not report.play.cleared
    assert "takes too long" in report.warnings[0]


def test_a_check_that_is_cancelled_halfway_spoils_no_later_one():
    caged = level("." * 13, clockwork='a: hub 7 9, turn right, ring "=" times 12 radius 5, ring "RR" radius 1')
    check = PlayCheck(Pack("test", "Test", (caged,)))
    next(check.steps)
    check.steps.close()
    assert check_level(caged).warnings == ["Walls keep the ball away from 2 bricks of part 'a'."]
