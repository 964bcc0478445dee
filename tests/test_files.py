import threading

from arkanoid.files import write_atomically


def test_a_file_is_replaced_although_another_program_has_it_open_for_a_moment(tmp_path):
    path = tmp_path / "save.json"
    path.write_bytes(b"old")
    with path.open("rb") as scanner:
        threading.Timer(0.2, scanner.close).start()
        write_atomically(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"new"]
