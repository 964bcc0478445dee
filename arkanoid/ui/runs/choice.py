"""The choice of a character and a tier on the Run page, and the panel that shows it."""

from pyglet.window import mouse

from arkanoid.game.kinds.characters import CHARACTERS
from arkanoid.game.kinds.tiers import TIERS
from arkanoid.game.modes.feats import feat_for
from arkanoid.game.state.character import Character
from arkanoid.language import _
from arkanoid.store.records.progress import RunProgress
from arkanoid.ui.board.portraits import draw_portrait
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, faded
from arkanoid.ui.gfx.theme import BRASS, DANGER, FAINT, GOLD, TEXT, highlight, panel, plate
from arkanoid.ui.input.messages import Message, Pressed
from arkanoid.ui.words.characters import character_name, character_sentence
from arkanoid.ui.words.feats import feat_sentence
from arkanoid.ui.words.tiers import tier_sentence

PANEL = Box(540, 20, 720, 680)
PORTRAITS = Box(590, 48, 620, 112)
ABOUT_CHARACTER = Box(572, 164, 656, 116)
LADDER = Box(576, 290, 648, 46)
RULES = Box(576, 344, 648, 330)
RULE_HEIGHT = 25
CHOSEN_SIDE = 108  # of a portrait
OTHER_SIDE = 76
ALL_CHARACTERS = tuple(CHARACTERS.values())


class Choice:
    """This holds the character and the tier that are shown. A locked one can be looked at, but is not remembered."""

    def __init__(self, progress: RunProgress) -> None:
        self._progress = progress
        self.character = progress.character
        self.tier = progress.tier

    @property
    def character_lock(self) -> str:
        """Return what unlocks the character, or nothing if it is unlocked."""
        feat = feat_for(self.character)
        if feat is None or self._progress.is_unlocked(self.character):
            return ""
        # Translators: {feat} is a sentence such as "Win a run."
        return _("Locked. To unlock it: {feat}").format(feat=feat_sentence(feat))

    @property
    def tier_lock(self) -> str:
        """Return what opens the tier, or nothing if it is open."""
        if self.tier <= self._progress.open_tiers:
            return ""
        return _("Locked. To open it, win on tier {tier}.").format(tier=self.tier - 1)

    def turn_character(self, by: int) -> None:
        self._show_character(ALL_CHARACTERS[(ALL_CHARACTERS.index(self.character) + by) % len(ALL_CHARACTERS)])

    def turn_tier(self, by: int) -> None:
        self._show_tier((self.tier - 1 + by) % len(TIERS) + 1)

    def handle(self, message: Message) -> bool:
        """Follow a click on a portrait or on a tier, and return whether the message was one."""
        match message:
            case Pressed(x, y, mouse.LEFT) if PORTRAITS.contains(x, y):
                self._show_character(ALL_CHARACTERS[_index_at(PORTRAITS, len(ALL_CHARACTERS), x)])
            case Pressed(x, y, mouse.LEFT) if LADDER.contains(x, y):
                self._show_tier(_index_at(LADDER, len(TIERS), x) + 1)
            case _:
                return False
        return True

    def remember(self) -> None:
        """Store whatever is shown and is not locked, for new runs to use."""
        if not self.character_lock:
            self._progress.choose_character(self.character)
        if not self.tier_lock:
            self._progress.choose_tier(self.tier)

    def draw(self, canvas: Canvas) -> None:
        unlocked = tuple(filter(self._progress.is_unlocked, ALL_CHARACTERS))
        canvas.still(PANEL, panel)
        canvas.still(PORTRAITS, _paint_portraits, self.character, unlocked)
        canvas.still(ABOUT_CHARACTER, _paint_about, self.character, self.character_lock)
        canvas.still(LADDER, _paint_ladder, self.tier, self._progress.open_tiers)
        canvas.still(RULES, _paint_rules, self.tier, self.tier_lock)

    def _show_character(self, character: Character) -> None:
        self.character = character
        self.remember()

    def _show_tier(self, tier: int) -> None:
        self.tier = tier
        self.remember()


def place_in(row: Box, count: int, index: int) -> Box:
    """Return one of `count` equal places along a row."""
    width = row.width / count
    return row._replace(x=row.x + index * width, width=width)


def _index_at(row: Box, count: int, x: float) -> int:
    return int((x - row.x) * count // row.width)


def _paint_portraits(canvas: Canvas, box: Box, chosen: Character, unlocked: tuple[Character, ...]) -> None:
    for index, character in enumerate(ALL_CHARACTERS):
        x = place_in(box, len(ALL_CHARACTERS), index).centre_x
        side = CHOSEN_SIDE if character is chosen else OTHER_SIDE
        draw_portrait(canvas, character, x, box.centre_y, side, locked=character not in unlocked)


def _paint_about(canvas: Canvas, box: Box, character: Character, lock: str) -> None:
    """Paint a character's name, how it is played, and what unlocks it."""
    canvas.text(character_name(character), box.centre_x, box.y + 20, 28, GOLD, "centre", bold=True, room=box.width)
    canvas.paragraph(character_sentence(character), box._replace(y=box.y + 42, height=50), 18, TEXT, leading=1.3)
    canvas.text(lock, box.centre_x, box.bottom - 12, 16, DANGER, "centre", room=box.width)


def _paint_ladder(canvas: Canvas, box: Box, chosen: int, open_tiers: int) -> None:
    for tier in TIERS:
        place = place_in(box, len(TIERS), tier - 1).inset(2)
        is_open = tier <= open_tiers
        plate(canvas, place, WHITE if is_open else faded(WHITE, 0.3))
        if tier == chosen:
            highlight(canvas, place)
        tint = GOLD if tier == chosen else TEXT if is_open else FAINT
        canvas.text(str(tier), place.centre_x, place.centre_y, 20, tint, "centre", bold=True)


def _paint_rules(canvas: Canvas, box: Box, chosen: int, lock: str) -> None:
    """Paint the rule of every tier, under what opens the chosen one. Those of higher tiers are faint."""
    heading = lock or _("Each tier adds one rule to the tiers before it.")
    canvas.text(heading, box.centre_x, box.y + 13, 16, DANGER if lock else BRASS, "centre", room=box.width)
    for tier in TIERS:
        y = box.y + 15 + tier * RULE_HEIGHT
        tint = GOLD if tier == chosen else TEXT if tier < chosen else FAINT
        canvas.text(str(tier), box.x + 24, y, 16, tint, "right", bold=True)
        canvas.text(tier_sentence(tier), box.x + 36, y, 16, tint, room=box.width - 36)
