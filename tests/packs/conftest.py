import pytest

from arkanoid.packs.editing.draft import Draft
from tests.packs.samples import write


@pytest.fixture
def user_folder(tmp_path):
    return tmp_path / "data" / "levels"


@pytest.fixture
def folder(tmp_path):
    """Return the folder of a pack of three levels, as a person types one."""
    for number, word in enumerate(("intro", "middle", "end"), 1):
        write(tmp_path / "pack" / f"{number}-{word}.toml", f"# the {word}\nbricks = '{'r' * number}'  # short\n")
    return tmp_path / "pack"


@pytest.fixture
def draft(folder, user_folder):
    return Draft.open(folder, user_folder)
