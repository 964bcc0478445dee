"""One saved game: a whole match, stored as JSON."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, NamedTuple, Self

import msgspec

from arkanoid.game.modes.match import Match
from arkanoid.game.state.levels.level import Pack, Round
from arkanoid.game.systems.movement.flight import free_balls
from arkanoid.language import _
from arkanoid.store import migrations
from arkanoid.store.formats import Unusable, decode_json, version_after
from arkanoid.store.plain import to_plain
from arkanoid.store.records.packs import fingerprints
from arkanoid.store.saves.checks import is_safe_to_play

LATEST_DATE = 2**33  # Unix time, in the 23rd century; every system can show a date up to here


@dataclass(frozen=True, slots=True)
class _Document:
    """This is the content of a saved game's file."""

    version: int
    game: str  # an identifier that stays the same from New game to the end, even in other copies of the program
    saved_at: Annotated[float, msgspec.Meta(ge=0, le=LATEST_DATE)]
    order: Annotated[float, msgspec.Meta(ge=0, le=2 * LATEST_DATE)]  # grows with each save, whatever the clock says
    match: Match


class GameProgress(NamedTuple):
    """This says how far a game has got. Of two saves of one game, the one with the greater progress is further on."""

    rounds: int  # the sum of all players' round numbers
    seconds: float  # the sum of their times in those rounds


@dataclass(frozen=True)
class SavedGame:
    """This is a snapshot of a match, which further play cannot change, with what the menus say about it."""

    content: bytes  # of its file
    game: str  # the game's identifier, which all its saves share
    saved_at: float  # Unix time
    order: float  # a later save has a greater order
    state: int  # a hash of the match, to tell whether it has changed; its pack is left out, as that may move
    pack: Pack | None  # None for a run
    mode: type[Match]
    paddle_count: int
    round: Round
    score: int
    progress: GameProgress
    label: str  # its pack's name, or a run's code or day

    @classmethod
    def of(cls, match: Match, game: str, saved_at: float, order: float = 0.0) -> Self:
        """Take a snapshot of a match."""
        document = _Document(version_after(migrations.SAVE), game, saved_at, order, match)
        data = to_plain(document)
        return cls._describe(msgspec.json.encode(data), document, data["match"])

    @classmethod
    def read(cls, content: bytes) -> Self:
        """Read the content of a file of any version. Raise Unusable if it is damaged or too new."""
        document = decode_json(content, migrations.SAVE, _Document)
        if not is_safe_to_play(document.match):
            raise Unusable(_("{file} is damaged."))
        return cls._describe(content, document, to_plain(document.match))

    @classmethod
    def _describe(cls, content: bytes, document: _Document, plain_match: migrations.Data) -> Self:
        """Make a saved game from a file's content, the same as a document, and that document's match as plain data."""
        match = document.match
        worlds = [player.world for player in match.players]
        return cls(
            content=content,
            game=document.game,
            saved_at=document.saved_at,
            order=document.order,
            state=hash(msgspec.json.encode(plain_match | {"pack": None})),
            pack=match.pack,
            mode=type(match),
            paddle_count=match.paddle_count,
            round=match.world.round,
            score=match.player.score,
            progress=GameProgress(
                rounds=sum(world.round.number for world in worlds),
                seconds=sum(world.timing.real_seconds for world in worlds),
            ),
            label=match.title,
        )

    @cached_property
    def fingerprints(self) -> tuple[str, ...]:
        """A digest of each of its pack's levels, by which the pack is recognised after it has moved."""
        return fingerprints(self.pack) if self.pack else ()

    def is_same_mode(self, match: Match) -> bool:
        """Return whether a match has the same mode and number of paddles. A pack keeps one saved game for each such."""
        return self.mode is type(match) and self.paddle_count == match.paddle_count

    def load(self) -> Match:
        """Return a new copy of the match, ready to play on."""
        match = decode_json(self.content, migrations.SAVE, _Document).match
        match.pack = self.pack  # the same levels, but this one knows where the pack is now
        for player in match.players:
            free_balls(player.world)  # cells and balls may have had other sizes in the release that saved it
        return match
