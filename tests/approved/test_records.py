"""The records themselves: what counts as a change, and how it is reported."""

from tests.approved.records import Record, line_of


def record_of(**moments):
    record = Record()
    for name, value in moments.items():
        record.begin(name)
        record.add("ball", value)
    return record


def test_each_moment_that_differs_is_named(tmp_path):
    file = tmp_path / "approved.txt"
    record_of(serve=1, aim=2, miss=3).write_digests(file)
    assert record_of(serve=1, aim=2, miss=3).differences(file) == []
    assert record_of(serve=1, aim=2.1, tally=4).differences(file) == ["changed: aim", "new: tally", "gone: miss"]


def test_a_record_that_was_never_approved_differs(tmp_path):
    assert record_of(serve=1).differences(tmp_path / "missing.txt") == ["new: serve"]


def test_the_last_bits_of_a_tidy_number_do_not_matter():
    for number in (0, 0.125, -0.375, 12.005, 3):
        assert line_of(number - 1e-9) == line_of(number) == line_of(number + 1e-9)
