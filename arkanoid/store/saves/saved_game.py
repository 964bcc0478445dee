"""One saved game: a whole match as JSON."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

import msgspec

from arkanoid.game.modes.match import Match
from arkanoid.game.state.levels.level import Pack, Round
from arkanoid.game.systems.movement.flight import free_balls
from arkanoid.language import _
from arkanoid.store import migrations
from arkanoid.store.formats import Unusable, decode_json, version_after
from arkanoid.store.plain import to_plain
from arkanoid.store.records.packs import fingerprints
from arkanoid.store.saves.checks import is_possible

LATEST_DATE = 2**33  # seconds, in the 23rd century: any system can show a date up to here


@dataclass(frozen=True, slots=True)
class _Document:
    version: int
    game: str  # the same from New game to the end, in every copy of the game that plays on
    saved_at: Annotated[float, msgspec.Meta(ge=0, le=LATEST_DATE)]
    order: Annotated[float, msgspec.Meta(ge=0, le=2 * LATEST_DATE)]  # grows with each save, whatever the clock says
    match: Match


@dataclass(frozen=True)
class SavedGame:
    """A snapshot that play cannot change, with what menus say about it."""

    content: bytes
    game: str
    saved_at: float  # Unix time
    order: float
    state: int  # a hash of the match alone, without its pack, which may move
    pack: Pack | None  # None for a run
    mode: type[Match]
    paddle_count: int
    round: Round
    score: int
    progress: tuple[int, float]  # grows as long as the game is played
    label: str  # its pack's name, or a run's code or day

    @classmethod
    def of(cls, match: Match, game: str, saved_at: float, order: float = 0.0) -> "SavedGame":
        document = _Document(version_after(migrations.SAVE), game, saved_at, order, match)
        data = to_plain(document)
        return cls._describe(msgspec.json.encode(data), document, data["match"])

    @classmethod
    def read(cls, content: bytes) -> "SavedGame":
        """Raises Unusable."""
        document = decode_json(content, migrations.SAVE, _Document)
        if not is_possible(document.match):
            raise Unusable(_("{file} is damaged."))
        return cls._describe(content, document, to_plain(document.match))

    @classmethod
    def _describe(cls, content: bytes, document: _Document, plain_match: migrations.Data) -> "SavedGame":
        match = document.match
        worlds = [player.world for player in match.players]
        progress = sum(world.round.number for world in worlds), sum(world.timing.real_seconds for world in worlds)
        label = match.title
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
            progress=progress,
            label=label,
        )

    @cached_property
    def fingerprints(self) -> tuple[str, ...]:
        return fingerprints(self.pack) if self.pack else ()

    def is_same_mode(self, match: Match) -> bool:
        """Whether they are the same way to play, of which a pack has one saved game."""
        return self.mode is type(match) and self.paddle_count == match.paddle_count

    def load(self) -> Match:
        """A fresh copy each time."""
        match = decode_json(self.content, migrations.SAVE, _Document).match
        match.pack = self.pack  # which knows where the pack is now
        for player in match.players:
            free_balls(player.world)  # cells and balls may have had other sizes when it was saved
        return match
