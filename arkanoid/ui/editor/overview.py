"""This screen shows all the levels of a draft, to open one or to put them in another order."""

from pyglet.window import key, mouse

from arkanoid.motion import clamp
from arkanoid.packs.editing.draft import Draft
from arkanoid.ui.editor import hints
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.theme import GOOD
from arkanoid.ui.input.messages import ButtonDown, Command, Message, Pad, Pressed, Released
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.gallery import Card, Gallery


class Overview(Gallery):
    """The overview is a gallery with a card for each level. A lifted level moves along as another card is selected."""

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, draft.name)
        self._draft = draft
        self._lift_gesture: object = None  # This is set while a level is lifted. All its moves are one step of undo.
        self._drag_start: int | None = None  # the index at which the mouse lifted the level
        self._make_cards()
        self.select(draft.index)

    @property
    def footnote(self) -> str:
        if self._lift_gesture and self._drag_start is None:
            return hints.LIFTED_LEVEL.text(self.app)
        return hints.ALL_LEVELS.text(self.app)

    def choose(self, index: int) -> None:
        """Go back to the editor, at this level."""
        self._draft.go_to(index)
        self.app.pop()

    def select(self, index: int) -> None:
        """Select a card. If a level is lifted, move it there."""
        index = int(clamp(index, 0, len(self.cards) - 1))
        if self._lift_gesture and index != self.index:
            self._draft.go_to(self.index)
            self._draft.move(index - self.index, self._lift_gesture)
            self._draft.keep_copy()
            self._make_cards()
        super().select(index)

    def handle(self, message: Message) -> bool:
        match message:
            case Pressed(x, y, mouse.LEFT) if not self._lift_gesture and (index := self._index_at(x, y)) is not None:
                self.select(index)
                self._lift_gesture = object()
                self._drag_start = index
            case Released(button=mouse.LEFT) if self._drag_start is not None:
                was_a_click = self._drag_start == self.index
                self._put_down()
                if was_a_click:
                    super().handle(Command.ACCEPT)
            case ButtonDown(key.M | Pad.X) | Command.ACCEPT | Command.BACK | Pressed() if self._lift_gesture:
                self._put_down()
            case ButtonDown(key.M | Pad.X):
                self._lift_gesture = object()
            case _:
                super().handle(message)
        return False

    def interrupt(self) -> None:
        self._put_down()

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        if self._lift_gesture:
            canvas.outline(self._box(self.index).inset(-2), GOOD, 6)

    def _put_down(self) -> None:
        self._lift_gesture = None
        self._drag_start = None

    def _make_cards(self) -> None:
        levels = self._draft.levels
        self.cards = [Card(level.name, level.author, str(number), level) for number, level in enumerate(levels, 1)]
