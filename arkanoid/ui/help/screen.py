"""The Help screen has a row of tabs, and shows one page for each."""

import math
from enum import IntEnum

from pyglet.window import mouse

from arkanoid.language import N_, _
from arkanoid.store.settings.bindings import Action
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, Box
from arkanoid.ui.gfx.theme import DIM, GOLD, plate
from arkanoid.ui.help import kinds
from arkanoid.ui.help.basics import paint_how_to_play, paint_modes, paint_scoring
from arkanoid.ui.help.characters import paint_characters
from arkanoid.ui.help.controls import paint_controls
from arkanoid.ui.help.upgrades import UpgradePages
from arkanoid.ui.input.key_names import in_sentence
from arkanoid.ui.input.messages import Command, Message, Pressed, Scrolled
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.pages import PAGE, Framed
from arkanoid.ui.sound.cues import Interface

BODY = Box(56, 168, 1168, 456)
TAB_ROW = Box.around(STAGE.centre_x, 140, 1136, 40)
TAB_ROW_WITH_ARROWS = Box(BODY.x, 118, BODY.width, 44)
TAB_PADDING = 3  # letters' worth of room that each tab has beyond its title


class Tab(IntEnum):
    """These are the tabs, from left to right."""

    HOW_TO_PLAY = 0
    SCORING = 1
    MODES = 2
    CONTROLS = 3
    BRICKS = 4
    CHARMS = 5
    RARE_CHARMS_AND_PESTS = 6
    BOSSES = 7
    CHARACTERS = 8
    UPGRADES = 9


# This is the title of each tab.
TABS = {
    Tab.HOW_TO_PLAY: N_("How to play"),
    # Translators: how points and medals are won. The tab is narrow.
    Tab.SCORING: N_("Scoring"),
    # Translators: the ways to play: the campaign, a run, together, in turns. The tab is narrow.
    Tab.MODES: N_("Modes"),
    # Translators: the keys and buttons.
    Tab.CONTROLS: N_("Controls"),
    Tab.BRICKS: N_("Bricks"),
    Tab.CHARMS: N_("Charms"),
    Tab.RARE_CHARMS_AND_PESTS: N_("Rare charms, pests"),
    # Translators: the big enemies at the end of each floor.
    Tab.BOSSES: N_("Bosses"),
    # Translators: the figures that a run can be played with. The tab is narrow.
    Tab.CHARACTERS: N_("Characters"),
    # Translators: the lasting improvements that a player chooses in a run.
    Tab.UPGRADES: N_("Upgrades"),
}
# These pages are the same for every player.
FIXED_PAGES = {
    Tab.SCORING: paint_scoring,
    Tab.MODES: paint_modes,
    Tab.BRICKS: kinds.paint_bricks,
    Tab.CHARMS: kinds.paint_charms,
    Tab.RARE_CHARMS_AND_PESTS: kinds.paint_rare_charms_and_pests,
    Tab.BOSSES: kinds.paint_bosses,
}


class Help(Framed):
    """This screen explains how to play, and every brick, charm, pest, boss, character and upgrade."""

    def __init__(self, app: App) -> None:
        # Translators: the name of the screen that explains the game.
        super().__init__(app, _("Help"), PAGE)
        self.tab = Tab.HOW_TO_PLAY
        self._upgrade_pages = UpgradePages(BODY)
        self.add_back_button()

    def handle(self, message: Message) -> bool:
        """Change the tab for Left, Right, the wheel or a click on it. The upgrades' own pages see input first."""
        if self.tab is Tab.UPGRADES and self._upgrade_pages.handle(message):
            self.app.sound.play(Interface.MENU_MOVE)
            return False
        match message:
            case Command.LEFT:
                self._turn_to(self.tab - 1)
            case Command.RIGHT:
                self._turn_to(self.tab + 1)
            case Scrolled(down):
                self._turn_to(self.tab + down)
            case Pressed(x, y, mouse.LEFT) if (clicked := _tab_at(x, y)) is not None:
                self._turn_to(clicked)
            case _:
                super().handle(message)
        return False

    def draw(self, canvas: Canvas, alpha: float) -> None:
        """Draw the tabs, and the page of the chosen one."""
        super().draw(canvas, alpha)
        app = self.app
        canvas.still(TAB_ROW_WITH_ARROWS, _paint_tabs, self.tab)
        match self.tab:
            case Tab.HOW_TO_PLAY:
                button = in_sentence(app.input.bindings, app.input.alone.device.scheme, Action.FIRE)
                canvas.still(BODY, paint_how_to_play, button, app.settings.spring_toggles)
            case Tab.CONTROLS:
                canvas.still(BODY, paint_controls, app.input.bindings)
            case Tab.CHARACTERS:
                canvas.still(BODY, paint_characters, app.settings.spring_toggles)
            case Tab.UPGRADES:
                self._upgrade_pages.draw(canvas, app.store.runs.unlocked)
            case _:
                canvas.still(BODY, FIXED_PAGES[self.tab])

    def _turn_to(self, number: int) -> None:
        """Show the tab with this number. Past either end, the numbers wrap round."""
        self.tab = Tab(number % len(Tab))
        self.app.sound.play(Interface.MENU_MOVE)


def _tab_box(tab: Tab) -> Box:
    """Return where a tab is. The tabs share their row by the lengths of their titles, in the player's language."""
    lengths = [len(_(title)) + TAB_PADDING for title in TABS.values()]
    letter_width = TAB_ROW.width / sum(lengths)
    return TAB_ROW._replace(x=TAB_ROW.x + letter_width * sum(lengths[:tab]), width=letter_width * lengths[tab])


def _tab_at(x: float, y: float) -> Tab | None:
    return next((tab for tab in Tab if _tab_box(tab).contains(x, y)), None)


def _paint_tabs(canvas: Canvas, area: Box, chosen: Tab) -> None:
    for tab, title in TABS.items():
        box = _tab_box(tab)
        if tab is chosen:
            plate(canvas, box)
        tint = GOLD if tab is chosen else DIM
        canvas.text(_(title), box.centre_x, box.centre_y, 20, tint, "centre", bold=True, room=box.width - 12)
    canvas.sprite("ui/arrow", TAB_ROW.x - 9, area.centre_y, DIM, angle=math.pi)
    canvas.sprite("ui/arrow", TAB_ROW.right + 9, area.centre_y, DIM)
