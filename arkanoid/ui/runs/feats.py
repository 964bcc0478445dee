"""The Feats page, which shows every feat with its reward and its progress."""

from typing import NamedTuple

from pyglet.window import mouse

from arkanoid.game.modes.feats import FEATS, Feat
from arkanoid.game.state.effects import Upgrade
from arkanoid.language import _
from arkanoid.ui.board.portraits import draw_portrait
from arkanoid.ui.board.upgrades.icons import draw_upgrade
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.text import Style, wrapped
from arkanoid.ui.gfx.theme import BRASS, DIM, GOLD, GOOD, TEXT, gauge, plate
from arkanoid.ui.input.messages import Command, Message, Moved, Pressed
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.gallery import BACK_BUTTON, paint_back
from arkanoid.ui.shell.pages import PAGE, Framed, paint_paragraph
from arkanoid.ui.sound.cues import Interface
from arkanoid.ui.words.feats import feat_sentence, reward_name, reward_sentence

ROWS = 8  # The feats go down each column in turn, from the easiest to the hardest.
FIRST_CARD = Box(58, 114, 384, 58)
GAP = 4
PICTURE_SIDE = 44
STATUS_WIDTH = 70
COUNT = Box(1000, 50, 218, 40)
REWARD = Box(62, 618, 1156, 26)
RULE = Box(62, 648, 1156, 24)
STEPS = {Command.UP: -1, Command.DOWN: 1, Command.LEFT: -ROWS, Command.RIGHT: ROWS}


class _Card(NamedTuple):
    """A card is what the page shows of one feat."""

    feat: Feat
    best_result: int
    is_earned: bool
    is_unlocked: bool  # An upgrade can have been unlocked by an older release, without its feat.


class Feats(Framed):
    """This page has a card for each feat, and says what the reward of the one at `index` does."""

    def __init__(self, app: App) -> None:
        super().__init__(app, _("Feats"), PAGE)
        progress = app.store.runs
        self.cards = [
            _Card(feat, progress.best_result(feat), progress.is_earned(feat), progress.is_unlocked(feat.reward))
            for feat in FEATS.values()
        ]
        self.index = next((index for index, card in enumerate(self.cards) if not card.is_earned), 0)

    def handle(self, message: Message) -> bool:
        match message:
            case Command() if message in STEPS:
                self._select((self.index + STEPS[message]) % len(self.cards))
            case Moved(x, y):
                under_pointer = (index for index in range(len(self.cards)) if card_box(index).contains(x, y))
                self._select(next(under_pointer, self.index))
            case Pressed(x, y, mouse.LEFT) if BACK_BUTTON.contains(x, y):
                super().handle(Command.BACK)
            case _:
                super().handle(message)
        return False

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        canvas.still(BACK_BUTTON, paint_back)
        canvas.still(COUNT, _paint_count, earned_count(self.app))
        for index, card in enumerate(self.cards):
            canvas.still(card_box(index), _paint_card, card)
        canvas.outline(card_box(self.index), GOLD, 2)
        canvas.still(REWARD, paint_paragraph, _reward_line(self.cards[self.index]), 18, TEXT)
        rule = _("A feat is a goal that unlocks something. It counts when you clear the round, in any kind of run.")
        canvas.still(RULE, paint_paragraph, rule)

    def _select(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self.app.sound.play(Interface.MENU_MOVE)


def earned_count(app: App) -> str:
    """Return how many of the feats the player has earned, such as "3 of 24"."""
    earned = [feat for feat in FEATS.values() if app.store.runs.is_earned(feat)]
    return _("{earned} of {all}").format(earned=len(earned), all=len(FEATS))


def card_box(index: int) -> Box:
    column, row = divmod(index, ROWS)
    x = FIRST_CARD.x + column * (FIRST_CARD.width + GAP)
    return FIRST_CARD._replace(x=x, y=FIRST_CARD.y + row * (FIRST_CARD.height + GAP))


def draw_reward(canvas: Canvas, feat: Feat, x: float, y: float, side: float, locked: bool = False) -> None:
    """Draw the character or the upgrade that a feat unlocks."""
    if isinstance(feat.reward, Upgrade):
        draw_upgrade(canvas, feat.reward, x, y, side, locked=locked)
    else:
        draw_portrait(canvas, feat.reward, x, y, side, locked)


def _reward_line(card: _Card) -> str:
    """Return what a feat unlocks and what that does, or else that the player has it from an older release."""
    name = reward_name(card.feat)
    if card.is_unlocked and not card.is_earned:
        # Translators: {name} is an upgrade.
        return _("You keep {name} from an older version of the game. You can still earn this feat.").format(name=name)
    # Translators: {name} is a character or an upgrade, and {sentence} says what it does.
    return _("Unlocks {name}: {sentence}").format(name=name, sentence=reward_sentence(card.feat))


def _paint_count(canvas: Canvas, box: Box, count: str) -> None:
    canvas.text(count, box.right, box.centre_y, 20, BRASS, "right", bold=True, room=box.width)


def _paint_card(canvas: Canvas, box: Box, card: _Card) -> None:
    """Paint a feat's reward, its sentence, and that it is earned or how near the player has come."""
    feat = card.feat
    plate(canvas, box)
    draw_reward(canvas, feat, box.x + 30, box.centre_y, PICTURE_SIDE, locked=not card.is_unlocked)
    status = Box(box.right - STATUS_WIDTH - 10, box.y, STATUS_WIDTH, box.height)
    words = Box(box.x + 60, box.y + 3, status.x - box.x - 66, box.height - 6)
    sentence = feat_sentence(feat)
    if len(wrapped(sentence, Style(16), words.width)) == 1:
        words = words._replace(y=box.centre_y - 11, height=22)
    else:
        words = words._replace(y=box.centre_y - 21, height=words.height - 4)
    canvas.paragraph(sentence, words, 16, DIM if card.is_earned else TEXT, "left", leading=1.3)
    if card.is_earned:
        # Translators: said of a feat. There is room for about 9 letters.
        canvas.text(_("Earned"), status.centre_x, box.centre_y, 16, GOOD, "centre", bold=True, room=status.width)
    elif feat.goal > 1:
        progress = f"{card.best_result}/{feat.goal}"
        canvas.text(progress, status.centre_x, box.centre_y - 9, 15, BRASS, "centre", room=status.width)
        gauge(canvas, status._replace(y=box.y + 11), card.best_result / feat.goal)
