import os
import subprocess
import sys

import pytest

from game.arcade.records import Records
from game.desktop import command, saves, seal
from snippets.build.project import ROOT
from tests.game.desktop.players import leave, press, to_game_over
from tests.game.support import RECORDINGS

STORED = RECORDINGS / "dodger.upriver.json"
DRIVE = ["dodger", "--seed", "3"]  # straight on, it scores 20


def test_a_high_score_is_announced_kept_and_shown_on_the_next_visit(sit, capsys):
    assert sit(DRIVE, to_game_over).keeper.lines() == ["New high score: 20"]
    assert sit(DRIVE, leave).keeper.lines() == ["High score: 20"]
    command.main(["records"])
    assert "Dodger   20\n" in capsys.readouterr().out


def test_saves_of_the_first_version_still_open(home, capsys):
    (home / "settings.json").write_text('{"version": 1, "muted": true}\n')
    (home / "records.json").write_text(
        '{"version": 1, "scores": {"dodger": [1900, 20], "lander": [450], "upriver": [3100]}, '
        '"achieved": ["bridge", "landings", "river-score", "road-score", "top-speed", "tour"], '
        '"awake": true}\n'
    )
    command.main(["records"])
    printed = capsys.readouterr().out
    assert printed.startswith("Upriver  3,100\nDodger   1,900  20\nLander   450\n")
    assert printed.count("[x]") == 6
    assert (saves.load(saves.RECORDS).awake, saves.load(saves.MUTED)) == (True, True)


def test_two_windows_keep_each_others_records(sit):
    def player(seat):
        saves.revise(saves.RECORDS, lambda _: Records({"dodger": [900], "lander": [5]}))
        yield from to_game_over(seat)

    assert sit(DRIVE, player).keeper.lines() == ["High score: 900"]
    assert saves.load(saves.RECORDS).scores == {"dodger": [900, 20], "lander": [5]}


@pytest.mark.parametrize(
    ("arguments", "unedited", "excuse"),
    [
        ([*DRIVE, "--start", "100"], True, "a head start"),
        (["watch", str(STORED)], True, "a recording"),
        (DRIVE, False, "edited code"),
    ],
)
def test_a_game_with_help_sets_no_record(sit, home, monkeypatch, arguments, unedited, excuse):
    monkeypatch.setattr(seal, "unedited", lambda: unedited)
    seat = sit(arguments, to_game_over)
    assert seat.sitting.world.score > 0
    assert seat.keeper.lines() == [f"Not counted: {excuse}"]
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("name", ["records", "settings"])
@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('{"version": 1, "sco', "damaged (not valid JSON)"),
        ('{"version": 2}', "from a newer Upriver"),
    ],
)
def test_a_faulty_save_is_set_aside_whole_with_a_message(sit, home, capsys, name, text, fault):
    def player(seat):
        yield from press("M")
        yield from to_game_over(seat)

    (home / f"{name}.json").write_text(text)
    sit(DRIVE, player)
    [aside] = home.glob(f"{name}.*.json")
    assert aside.read_text() == text
    assert f"is {fault}, so it is set aside as {aside.name}" in capsys.readouterr().err
    assert (saves.load(saves.RECORDS).scores, saves.load(saves.MUTED)) == ({"dodger": [20]}, True)


def test_a_save_that_cannot_be_read_is_left_alone_and_the_game_goes_on(sit, home, capsys):
    (home / "records.json").mkdir()
    assert sit(DRIVE, to_game_over).keeper.lines() == ["New high score: 20"]
    assert "Cannot save your records" in capsys.readouterr().err
    assert [path.is_dir() for path in home.iterdir()] == [True]


def test_a_write_that_fails_halfway_leaves_the_old_save(home, monkeypatch, capsys):
    def full(_):
        raise OSError(28, "No space left on device")

    saves.revise(saves.MUTED, lambda _: True)
    monkeypatch.setattr(os, "fsync", full)
    saves.revise(saves.MUTED, lambda _: False)
    assert "No space left" in capsys.readouterr().err
    assert saves.load(saves.MUTED)
    assert [path.name for path in home.iterdir()] == ["settings.json"]


def another_game(lines):
    opening = "import os, sys, dataclasses\nfrom game.desktop import saves\n"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", opening + lines], cwd=ROOT, **pipes)


COUNT_UP = """
def one_more(kept):
    return dataclasses.replace(kept, scores={"dodger": [kept.scores.get("dodger", [0])[0] + 1]})
print(flush=True), sys.stdin.read()
for _ in range(40):
    saves.revise(saves.RECORDS, one_more)
"""
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="It would use the real saves.")


@linux_only
def test_games_that_save_at_once_lose_none_of_each_others_updates():
    with another_game(COUNT_UP) as first, another_game(COUNT_UP) as second:
        for game in first, second:
            game.stdout.readline()
        for game in first, second:
            game.stdin.close()
    assert saves.load(saves.RECORDS).scores == {"dodger": [80]}


@linux_only
def test_a_game_killed_while_saving_leaves_the_old_save_and_the_next_clears_up(home):
    saves.revise(saves.MUTED, lambda _: True)
    stall = "os.fsync = lambda _: (print(flush=True), sys.stdin.read())\n"
    with another_game(stall + "saves.revise(saves.MUTED, lambda _: False)") as game:
        game.stdout.readline()
        game.kill()
    assert list(home.glob("*.tmp"))
    assert saves.load(saves.MUTED)
    assert [path.name for path in home.iterdir()] == ["settings.json"]
