import pytest


@pytest.fixture
def player(window, tmp_path):
    from tests.ui.player import Player

    made = Player(window, tmp_path)
    yield made
    made.app.store.flush()
