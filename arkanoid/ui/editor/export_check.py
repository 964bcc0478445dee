"""This page comes before an export. It lists the pack's warnings, and lets the pilot play every level."""

import time
from collections.abc import Callable
from functools import partial

from arkanoid.game.state.levels.level import Pack
from arkanoid.language import _, ngettext
from arkanoid.packs.check import describe_play
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.play_check import PlayCheck
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import GOLD, gauge
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.lists import BUTTON_Y, ListPage, Row
from arkanoid.ui.shell.menu import Item

WORK_SECONDS = 0.012  # of each frame, which leaves time to draw 60 frames a second
PROGRESS_BAR = Box.around(290, BUTTON_Y, 420, 12)
BAR_STEPS = 100  # The bar is painted again only when it has grown by one of these.


class ExportCheck(ListPage):
    """The warnings come first, and then the pilot's time in each level. Choosing a row goes to its level."""

    def __init__(self, app: App, draft: Draft, export: Callable[[], None]) -> None:
        super().__init__(app, _("Check before export"))
        self.check = PlayCheck(Pack("check", draft.name, draft.levels))
        self._draft = draft
        self._export = export
        self._warnings: list[Row] = []
        self._times: list[Row] = []
        self.set_buttons([Item(_("Cancel"), self.back)])
        self.buttons.has_focus = True
        self._show_new_reports()

    def on_real_time(self, seconds: float) -> None:
        """Check for a part of the frame, so that the window goes on drawing and can be cancelled."""
        super().on_real_time(seconds)
        until = time.perf_counter() + WORK_SECONDS
        for _step in self.check.steps:
            if time.perf_counter() >= until:
                break
        if len(self.check.reports) > len(self._times):
            self._show_new_reports()

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        if not self.check.is_done:
            canvas.still(PROGRESS_BAR, gauge, int(self.check.progress * BAR_STEPS) / BAR_STEPS)

    def _show_new_reports(self) -> None:
        """Add the rows of the levels that have been checked since the last time, and say how far the check is."""
        reports = self.check.reports
        for index in range(len(self._times), len(reports)):
            report = reports[index]
            title = f"{index + 1}. {report.name}"
            go_there = partial(self._go_to_level, index)
            self._warnings += [Row(f"{title}: {warning}", go_there, tint=GOLD) for warning in report.warnings]
            self._times.append(Row(title, go_there, describe_play(report.play)))
        self.rows = self._warnings + self._times
        if self.check.is_done:
            self._offer_export()
        else:
            status = _("The computer is playing level {number} of {count}.")
            self.status = status.format(number=len(reports) + 1, count=len(self._draft.levels))

    def _offer_export(self) -> None:
        """Offer to export. If there are warnings, the first is selected, so that a hasty press exports nothing."""
        count = len(self._warnings)
        label = _("Export anyway") if count else _("Export")
        self.set_buttons([Item(label, self._leave_and_export), Item(_("Cancel"), self.back)])
        if count:
            self.status = ngettext(
                "There is {count} warning. Choose it to go to its level.",
                "There are {count} warnings. Choose one to go to its level.",
                count,
            ).format(count=count)
            self.set_rows(self.rows)
        else:
            self.status = _("The computer finished every level. There are no warnings.")

    def _go_to_level(self, index: int) -> None:
        self._draft.go_to(index)
        self.back()

    def _leave_and_export(self) -> None:
        self.back()
        self._export()
