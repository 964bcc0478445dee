import pytest

from arkanoid.packs.editing.draft import Draft
from tests.packs.samples import write


@pytest.fixture
def user(tmp_path):
    return tmp_path / "data" / "levels"


@pytest.fixture
def folder(tmp_path):
    """A pack as a person types one."""
    for number, word in enumerate(("intro", "middle", "end"), 1):
        write(tmp_path / "pack" / f"{number}-{word}.toml", f"# the {word}\nbricks = '{'r' * number}'  # short\n")
    return tmp_path / "pack"


@pytest.fixture
def draft(folder, user):
    return Draft.open(folder, user)
