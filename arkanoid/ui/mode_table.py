"""The table of modes. Each row says how the screens show one mode, and `ModeRow` explains its columns."""

from arkanoid.game.modes import Campaign, Climb, Daily, Run, Solo, Turns
from arkanoid.language import N_
from arkanoid.ui.campaign.endings import end_pack_game, end_single_round
from arkanoid.ui.campaign.menu import NewGame
from arkanoid.ui.campaign.story import ascent_story
from arkanoid.ui.play.mode_row import ModeRow, ScoreLayout, TitleEntry
from arkanoid.ui.runs.endings import end_daily_run, end_run
from arkanoid.ui.runs.menu import RunMenu
from arkanoid.ui.runs.play import RunPlay, code_of, medals_line

MODE_TABLE = (
    ModeRow(
        Campaign,
        N_("Campaign"),
        menu=TitleEntry(N_("New game"), NewGame),
        ending=end_pack_game,
        between_floors=ascent_story,
    ),
    ModeRow(Turns, N_("Taking turns"), ending=end_pack_game, between_floors=ascent_story, scores=None),
    # Translators: a way to play: a campaign that starts above the tower's first floor.
    ModeRow(Climb, N_("From a later floor"), ending=end_pack_game, between_floors=ascent_story, scores=None),
    ModeRow(Solo, N_("Practice"), ending=end_single_round, scores=None),
    ModeRow(
        Run,
        # Translators: a noun. It is a mode of play, as in roguelike games: one attempt, on new levels, with upgrades.
        N_("Run"),
        menu=TitleEntry(N_("Run"), RunMenu, N_("Twelve new levels, with an upgrade after each")),
        screen=RunPlay,
        hud_line=medals_line,
        pause_detail=code_of,
        ending=end_run,
        scores=ScoreLayout.RUNS,
    ),
    ModeRow(
        Daily,
        # Translators: the run that is the same for everyone today.
        N_("Daily run"),
        screen=RunPlay,
        hud_line=medals_line,
        hud_shows_label=True,
        ending=end_daily_run,
        scores=ScoreLayout.DAYS,
    ),
)
