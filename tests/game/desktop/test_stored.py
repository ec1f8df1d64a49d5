"""What the first release stored opens whole. tests/stored/README.md describes the samples."""

import json
import shutil
from pathlib import Path

import pytest

from game.desktop import command, saves

STORED = Path(__file__).parents[2] / "stored"


def test_records_and_settings_open_as_they_were_left(home, capsys):
    for name in "records.json", "settings.json":
        shutil.copy(STORED / name, home)
    command.main(["records"])
    assert "Dodger   20\n" in capsys.readouterr().out
    assert saves.load(saves.MUTED) is True


@pytest.mark.parametrize("name", ["my-run.upriver.json", "desktop.upriver.json"])
def test_a_recording_replays_to_its_digest(name, capsys):
    command.main(["replay", str(STORED / name)])
    assert capsys.readouterr().out.split()[-1] == json.loads((STORED / name).read_bytes())["digest"]
