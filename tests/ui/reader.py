"""A player who proofreads every frame, in any language."""

import gettext
import re
import string
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from functools import cache
from itertools import count
from pathlib import Path
from unittest.mock import patch

from arkanoid import language
from arkanoid.desktop.host import Frame
from arkanoid.ui.input.messages import Command
from arkanoid.ui.shell import app as app_module
from assets.source.languages import forms, template
from tests.ui.player import PAGES, STEP, Player
from tests.ui.proof import Fault, Proof

# Two made-up languages with none of English's letters. One is as long as English, and one is longer.
MADE_UP = "made-up"
LONG = "long"
LONGER_BY = 0.35
ACCENTED = "áþçđéғğħíĵķĺмñöрġŕšţüуŵхýž"
LETTERS = str.maketrans(string.ascii_letters, ACCENTED + ACCENTED.upper())
MOST_VALUES = 24  # that a row of a menu is turned through


@cache
def extracted():
    return {
        language.NP_(message.context, text) if message.context else text
        for message in template()
        for text in forms(message.id)
    }


class MadeUp(gettext.NullTranslations):
    """A made-up catalogue. It translates only what a translator is shown, so any other word stays in English."""

    def __init__(self, longer_by=0.0):
        super().__init__()
        self._longer_by = longer_by

    def gettext(self, message):
        if message == language.SAMPLE_NUMBER:
            return "12.345,6"
        if message not in extracted():
            return message
        doubled = (int(n * self._longer_by * 1.2 + 0.5) > int((n - 1) * self._longer_by * 1.2 + 0.5) for n in count(1))
        return re.sub(
            r"(\{.*?\}|</?[a-z]+>)|[a-zA-Z]",
            lambda found: found[1] or found[0].translate(LETTERS) + found[0].lower().translate(LETTERS) * next(doubled),
            message.rpartition(language.CONTEXT_ENDS)[2],
        )

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


class Lacking(gettext.NullTranslations):
    """The fallback behind a catalogue, which notes each message that the catalogue lacks."""

    def __init__(self):
        super().__init__()
        self.messages = set()

    def gettext(self, message):
        self.messages.add(message)
        return message

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


class Overheard(language.Language):
    """A language that remembers the English of each text, so that tests can name things in English."""

    def __init__(self, code):
        self.senses = defaultdict(list)  # the English messages behind each text that has been shown
        self.lacking = Lacking()
        if code in (MADE_UP, LONG):
            catalogue = MadeUp(LONGER_BY if code == LONG else 0.0)
        elif code == language.ENGLISH:
            catalogue = gettext.NullTranslations()
        else:
            catalogue = gettext.translation("arkanoid", language.CATALOGUES, [code])
            catalogue.add_fallback(self.lacking)
        super().__init__(catalogue)

    def _usable(self, translation, english, fullest):
        said = super()._usable(translation, english, fullest)
        for shown in {said, said.upper(), language.Marked.read(said).text}:
            self.senses[shown].append(english.rpartition(language.CONTEXT_ENDS)[2])
        return said

    def vformat(self, said, values, named):
        filled = super().vformat(said, values, named)
        for shown in (filled, language.Marked.read(filled).text):
            self.senses.setdefault(shown, self.senses[said])
        return filled


class Reader(Player):
    """A player who names each choice in English, and collects the texts and faults of all that it sees."""

    def __init__(self, window, home, spoken, on_frame):
        self.window = window
        self.home = home
        self.spoken = spoken
        self._on_frame = on_frame
        self.texts = set()
        self.kinds = set()
        self._faults = {}
        self._starts = count()
        self.app = None

    def start(self, pack=None, **overrides):
        """Start the game afresh, with nothing stored."""
        self.finish()
        self.folder = self.home / str(next(self._starts))
        super().start(pack, **overrides)
        self.send()

    def finish(self):
        if self.app:
            self.app.store.flush()

    def send(self, *messages):
        self.app.receive(list(messages), STEP)
        self.app.update(STEP)
        self.look()
        self.app.presented(Frame(0.0, 0.0, 0.0, (STEP,), 0.0))

    def look(self):
        """Draw a frame with no time passing, and note its texts and faults."""
        self.app.draw()
        proof = self.app.canvas
        self._on_frame(self, proof.texts - self.texts, proof.faults - self._faults.keys())
        self.texts |= proof.texts
        self.kinds.update(type(self.app.screen).__mro__)
        self._faults |= dict.fromkeys(proof.faults - self._faults.keys(), self.screen)

    def row(self, label):
        """Return the index of the menu row with this label, in English or as it is shown."""
        for index, item in enumerate(self.app.screen.menu.items):
            if label in (item.label, *self.spoken.senses.get(item.label, ())):
                return index
        raise AssertionError(f"{self.screen} has no row {label!r}")

    def choose(self, *labels):
        for label in labels:
            if self.screen == "Title" and label in PAGES:
                self.choose(PAGES[label])
            self.read_notes()
            self.choose_row(self.row(label))

    def choose_row(self, index):
        self.app.screen.menu.index = index
        self.send(Command.ACCEPT)

    def read_notes(self):
        """Look at the note of each row of the menu."""
        menu = self.app.screen.menu
        chosen = menu.index
        for index in range(len(menu.items)):
            menu.index = index
            if menu.note and menu.note not in self.texts:
                self.look()
        menu.index = chosen
        self.look()

    def read_values(self, *labels):
        """Turn each of these rows until it comes round or stops."""
        menu = self.app.screen.menu
        for label in labels:
            menu.index = self.row(label)
            seen = []
            while (value := menu.items[menu.index].value()) not in seen and len(seen) < MOST_VALUES:
                seen.append(value)
                self.send(Command.RIGHT)

    @property
    def faults(self):
        lacking = {Fault(text, "it has no translation"): "any" for text in self.spoken.lacking.messages if text}
        lines = {}
        for (text, what), screen in (self._faults | lacking).items():
            english = " or ".join(dict.fromkeys(self.spoken.senses.get(text) or [text]))
            source = f" (from {english!r})" if english != text else ""
            lines.setdefault((english, what.partition(":")[0]), f"{screen}: {text!r}{source}: {what}")
        return sorted(lines.values())


@contextmanager
def reading(window, code, on_frame=lambda reader, new_texts, new_faults: None):
    """Yield a Reader for a language. `on_frame` is told of each frame's new texts and faults."""
    spoken = Overheard(code)
    # A short path, as a player's is, for the screens that show it.
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        patch.object(language, "_spoken", spoken),
        patch.object(app_module, "Canvas", Proof),
    ):
        reader = Reader(window, Path(home), spoken, on_frame)
        try:
            yield reader
        finally:
            reader.finish()
