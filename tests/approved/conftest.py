import re

import pytest

from tests.approved.records import APPROVED_FOLDER, explanation


def pytest_addoption(parser):
    parser.addoption("--approve", action="store_true", help="keep the new results of tests/approved as the right ones")


@pytest.fixture
def verify(request, tmp_path_factory):
    """Give a function that fails the test unless its record is the approved one.

    It writes the record out even if the test passes, so that the folders of two runs can be compared.
    """
    test_name = re.sub(r"\W+", "-", request.node.name.removeprefix("test_")).strip("-")
    approved_file = APPROVED_FOLDER / f"{test_name}.txt"
    full_file = tmp_path_factory.getbasetemp() / "records" / approved_file.name
    full_file.parent.mkdir(exist_ok=True)

    def verify(record):
        assert any(record.moments.values()), "The test recorded nothing."
        record.write_in_full(full_file)
        if request.config.getoption("approve"):
            record.write_digests(approved_file)
        if differences := record.differences(approved_file):
            pytest.fail(explanation(differences, full_file), pytrace=False)

    return verify
