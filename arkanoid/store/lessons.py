"""The file that lists the hints that the player has seen, so that they are not shown again."""

from dataclasses import dataclass

import msgspec

from arkanoid.language import N_
from arkanoid.store import disk, migrations
from arkanoid.store.formats import decode_json, version_after
from arkanoid.store.stored_file import StoredFile


@dataclass(frozen=True, slots=True)
class _Document:
    """The file's content."""

    version: int
    done: list[str]


class LessonsFile(StoredFile[frozenset[str]]):
    """The keys of the lessons that are done, as kept in lessons.json."""

    subject = disk.Subject(
        N_("Could not read which hints you have seen: {reason}."),
        N_("Could not save which hints you have seen: {reason}."),
    )

    def decode(self, content: bytes) -> frozenset[str]:
        return frozenset(decode_json(content, migrations.LESSONS, _Document).done)

    def encode(self, value: frozenset[str], old_content: bytes | None) -> bytes:
        return msgspec.json.encode(_Document(version_after(migrations.LESSONS), sorted(value))) + b"\n"

    def adopt(self, merged: frozenset[str]) -> None:
        """Count as done the lessons that other copies of the game have taught too."""
        self.value = merged
