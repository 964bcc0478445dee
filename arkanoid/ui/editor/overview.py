"""All the levels of a draft, to open one or put them in another order."""

from pyglet.window import key, mouse

from arkanoid.language import _
from arkanoid.motion import clamp
from arkanoid.packs.editing.draft import Draft
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.theme import GOOD
from arkanoid.ui.input.messages import ButtonDown, Command, Message, Pad, Pressed, Released
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.gallery import Card, Gallery


class Overview(Gallery):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, draft.name)
        self._draft = draft
        self._carrying: object = None  # the gesture, while a level moves with the frame
        self._pressed: int | None = None  # the place at which the mouse took hold
        self._deal()
        self.select(draft.index)

    @property
    def footnote(self) -> str:
        if self._carrying and self._pressed is None:
            return _("The arrows move this level. Enter or A puts it down.")
        return _("Click a level or press Enter to edit it. To reorder, drag it, or lift it with M or the pad's X.")

    def choose(self, index: int) -> None:
        self._draft.turn(index - self._draft.index)
        self.app.pop()

    def select(self, index: int) -> None:
        index = int(clamp(index, 0, len(self.cards) - 1))
        if self._carrying and index != self.index:
            self._draft.turn(self.index - self._draft.index)
            self._draft.move(index - self.index, self._carrying)
            self._draft.keep_copy()
            self._deal()
        super().select(index)

    def handle(self, message: Message) -> bool:
        match message:
            case Pressed(x, y, mouse.LEFT) if not self._carrying and (index := self._index_at(x, y)) is not None:
                self.select(index)
                self._carrying, self._pressed = object(), index
            case Released(button=mouse.LEFT) if self._pressed is not None:
                clicked, self._carrying, self._pressed = self._pressed == self.index, None, None
                if clicked:
                    super().handle(Command.ACCEPT)
            case ButtonDown(key.M | Pad.X):
                self._carrying, self._pressed = None if self._carrying else object(), None
            case Command.ACCEPT | Command.BACK | Pressed() if self._carrying:
                self.interrupt()
            case _:
                super().handle(message)
        return False

    def interrupt(self) -> None:
        self._carrying = self._pressed = None

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        if self._carrying:
            canvas.outline(self._box(self.index).inset(-2), GOOD, 6)

    def _deal(self) -> None:
        self.cards = [Card(level.name, level.author, str(n), level) for n, level in enumerate(self._draft.levels, 1)]
