"""This module paints an upgrade that is on offer, with notes on how it stands to the build."""

from collections.abc import Sequence
from typing import NamedTuple

from arkanoid.game.kinds.upgrades import can_take, clashing, completes_combo, parts_of
from arkanoid.game.state.effects import Upgrade
from arkanoid.language import Marked, _, ngettext
from arkanoid.ui.board.upgrades.icons import colour_of, draw_upgrade
from arkanoid.ui.board.upgrades.terms import highlights_in
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Tint, faded, light
from arkanoid.ui.gfx.theme import BRASS, DANGER, DIM, GOLD, GOOD, TEXT, plate
from arkanoid.ui.words import upgrades

NOTE_PITCH = 18
ICON_DROP = 80  # from the top of the card to the middle of the picture


class Offered(NamedTuple):
    """This is an upgrade on offer, and the build that it would join."""

    upgrade: Upgrade
    build: tuple[Upgrade, ...]

    @property
    def times_held(self) -> int:
        return self.build.count(self.upgrade)

    @property
    def is_usable(self) -> bool:
        return can_take(self.upgrade, self.build)


def paint_offered(canvas: Canvas, box: Box, offered: Offered, chosen: bool) -> None:
    """Paint an upgrade on offer: its family, picture, name and effect. One that the build cannot use is dim."""
    upgrade = offered.upgrade
    colour = colour_of(upgrade)
    x = box.centre_x
    room = box.width - 36
    _paint_offer_plate(canvas, box, colour, chosen, glows=offered.is_usable)
    family = upgrades.family_name(upgrade.family).upper()
    canvas.text(family, x, box.y + 23, 14, colour, "centre", bold=True, spacing=1.5, room=room)
    draw_upgrade(canvas, upgrade, x, box.y + ICON_DROP, 88, WHITE if offered.is_usable else faded(WHITE, 0.4))
    if upgrade.combo and completes_combo(upgrade, offered.build):
        canvas.sprite("glow", x + 108, box.y + ICON_DROP, light(GOLD), (110, 110))
        draw_upgrade(canvas, upgrade.combo, x + 108, box.y + ICON_DROP, 60)
    text_tint = TEXT if offered.is_usable else DIM
    name_tint = GOLD if chosen and offered.is_usable else text_tint
    canvas.text(upgrades.name_of(upgrade), x, box.y + 142, 26, name_tint, "centre", bold=True, room=room)
    effect = effect_of(offered)
    words = Box(box.x + 18, box.y + 161, room, 104)
    canvas.paragraph(effect.text, words, 19, text_tint, leading=1.35, highlights=highlights_in(effect))
    for index, (note, tint) in enumerate(_footnotes(offered)):
        canvas.text(note, x, box.bottom - 21 - NOTE_PITCH * index, 15, tint, "centre", bold=True, room=room)


def advice_on(offered: Offered) -> str:
    """Return how to play an upgrade's family and, on a second line, what its combo does."""
    upgrade = offered.upgrade
    lines = [upgrades.family_help(upgrade.family)]
    if upgrade.combo:
        lines.append(upgrades.combo_line(upgrade.combo))
    return "\n".join(lines)


def _paint_offer_plate(canvas: Canvas, box: Box, colour: Tint, chosen: bool, glows: bool) -> None:
    """Paint the ground of an upgrade on offer, in its family's colour. The chosen one is brighter, with a gold edge."""
    plate(canvas, box)
    canvas.rectangle(box.inset(7), faded(colour, 0.07 if chosen else 0.04))
    if glows:
        canvas.sprite(
            "glow", box.centre_x, box.y + ICON_DROP, light(colour, 1.0 if chosen else 0.5), (box.width - 16, 152)
        )
    if chosen:
        canvas.outline(box.inset(2), GOLD, 3)
    else:
        canvas.outline(box.inset(7), faded(colour, 0.35), 1)


def effect_of(offered: Offered) -> Marked:
    """Return what taking an upgrade would do, or why it cannot be used."""
    if offered.is_usable:
        return upgrades.marked_sentence(offered.upgrade, offered.times_held + 1)
    needs = offered.upgrade.needs
    reason = _("You cannot make this any stronger.")
    if needs and not offered.times_held:
        reason = _(upgrades.NEEDS[needs])
    return Marked(reason + "\n" + _("Choose it to get new choices for free."))


def _footnotes(offered: Offered) -> list[tuple[str, Tint]]:
    """Return the notes at the foot of a usable upgrade, the lowest first: its drawback, its family and its combo."""
    if not offered.is_usable:
        return []
    upgrade, build = offered
    notes = []
    if clashes := clashing(upgrade, build):
        # Translators: {name} is an upgrade that the player holds, and that rewards the opposite way of playing.
        notes.append((_("Does not go well with {name}").format(name=upgrades.name_of(clashes[0])), DANGER))
    elif upgrade.price:
        # Translators: under an upgrade that also has a bad effect.
        notes.append((_("Has a drawback"), DANGER))
    if offered.times_held:
        # Translators: the player holds this upgrade, and taking it again makes it stronger.
        grade = _("Makes yours stronger: step {next} of {most}")
        return [*notes, (grade.format(next=offered.times_held + 1, most=upgrade.most_times), GOOD)]
    if count := len([held for held in build if held.family is upgrade.family]):
        # Translators: {count} upgrades of the same family are in the player's build.
        suits = ngettext("You have {count} of this family", "You have {count} of this family", count)
        notes.append((suits.format(count=count), colour_of(upgrade)))
    return notes + _combo_notes(upgrade, build)


def _combo_notes(upgrade: Upgrade, build: Sequence[Upgrade]) -> list[tuple[str, Tint]]:
    """Return a note that an upgrade completes a combo, or else a hint at its other part, if it is part of one."""
    if not upgrade.combo:
        return []
    if completes_combo(upgrade, build):
        return [(_("Completes the combo {name}!").format(name=upgrades.name_of(upgrade.combo)), GOLD)]
    others = [part for part in parts_of(upgrade.combo) if part is not upgrade]
    return [(_("Makes a combo with {name}").format(name=upgrades.name_of(other)), BRASS) for other in others]
