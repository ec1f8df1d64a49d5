import shutil

from game.desktop import seal

UNEDITED = seal.unedited  # before the `home` fixture stands in for it


def test_the_seal_is_that_of_this_source():
    assert UNEDITED(), "game/ has changed, so its games would set no records. Run: make seal"


def test_an_edit_breaks_the_seal_but_a_move_or_other_line_endings_do_not(tmp_path):
    copy = shutil.copytree(seal.GAME, tmp_path / "copy", ignore=shutil.ignore_patterns("*.pyc"))
    file = copy / "cabinets/dodger/driving.py"
    file.write_bytes(file.read_bytes().replace(b"\r", b"").replace(b"\n", b"\r\n"))
    assert seal.fingerprint(copy) == seal.fingerprint(seal.GAME)
    file.write_bytes(file.read_bytes().replace(b"620", b"320"))
    assert seal.fingerprint(copy) != seal.fingerprint(seal.GAME)
