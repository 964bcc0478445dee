"""These fixtures serve the lab's tests."""

import pytest

from arkanoid.lab.captures.capture import load


@pytest.fixture
def loaded(tmp_path):
    """Return a function that writes text or bytes to a file, and loads that as a capture."""

    def write_and_load(content, process=""):
        (tmp_path / "frames.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
        return load(tmp_path / "frames.csv", process)

    return write_and_load
