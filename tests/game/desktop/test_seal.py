import shutil
import subprocess
from io import BytesIO
from zipfile import ZipFile

import pytest

from game.desktop.seal import GAME, unedited
from tests.support import FILES, game_zip

JET = "game/sim/jet.py"


def downloaded(folder, edits):
    ZipFile(BytesIO(game_zip(FILES, edits))).extractall(folder)
    return folder / "my-upriver/game"


@pytest.mark.parametrize("edits", [{JET: FILES[JET] + "X = 1\n"}, {"game/mine.py": ""}])
def test_a_download_of_an_edited_game_is_known_to_be_edited(tmp_path, edits):
    assert not unedited(downloaded(tmp_path, edits))


def test_an_edit_breaks_a_downloads_seal_but_other_line_endings_do_not(tmp_path):
    game = downloaded(tmp_path, {})
    assert unedited(game)
    file = game / "sim/jet.py"
    file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert unedited(game)
    file.write_bytes(file.read_bytes() + b"X = 1")
    assert not unedited(game)


def test_a_checkout_is_unedited_until_a_module_of_the_game_changes(tmp_path):
    game = shutil.copytree(GAME, tmp_path / "game", ignore=shutil.ignore_patterns("*.pyc"))
    for words in "init", "add game", "-c user.name=A -c user.email=a@b.invalid commit -m Start":
        subprocess.run(["git", *words.split()], cwd=tmp_path, check=True, capture_output=True)
    (tmp_path / "elsewhere.py").touch()
    (game / "notes.txt").touch()
    assert unedited(game)
    (game / "sim/jet.py").write_text("X = 1\n")
    assert not unedited(game)


def test_source_with_no_seal_and_no_git_sets_records(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert unedited(tmp_path)
