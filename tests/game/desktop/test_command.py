import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.arcade import unfinished
from game.arcade.cabinets import CABINETS
from game.cabinets import yours
from game.desktop import command, replaying, seal
from game.engine import recording
from game.engine.digest import digest
from game.engine.phases import Phase
from tests.game.desktop.players import leave, press
from tests.game.support import RECORDINGS

import pygame  # isort: skip  (after game.desktop, which silences its greeting)

ROOT = Path(__file__).parents[3]
STORED = RECORDINGS / "dodger.upriver.json"


@pytest.mark.parametrize("game", [[], ["dodger"], ["lander"]], ids=list(CABINETS))
def test_f5_saves_a_recording_that_replay_and_watch_both_follow(sit, game, capsys):
    digests = []

    def player(seat):
        yield from press("SPACE", 2)
        yield from press("RIGHT", 2)
        digests.append(digest(seat.sitting.world))
        yield from press("F5")

    def watcher(seat):
        while len(seat.run.controls) < len(run.controls):
            yield
        assert seat.run.controls == run.controls
        assert digest(seat.sitting.world) == digests[0]

    sit(game, player)
    [file] = Path().glob("*.upriver.json")
    run = recording.loads(file.read_bytes())
    assert run.cabinet == [*game, "upriver"][0]
    command.main(["replay", str(file)])
    printed = capsys.readouterr().out
    assert printed.splitlines()[-1] == digests[0]
    assert "other rules" not in printed
    sit(["watch", str(file)], watcher)


def test_the_module_replays_with_no_screen_and_prints_the_digest_last():
    bare = os.environ | {"SDL_VIDEODRIVER": "none"}
    line = [sys.executable, "-m", "game", "replay", STORED]
    printed = subprocess.check_output(line, cwd=ROOT, env=bare, text=True)
    assert printed.splitlines()[-1] == json.loads(STORED.read_text())["digest"]


def test_with_no_screen_the_game_says_so(monkeypatch):
    pygame.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "none")
    with pytest.raises(SystemExit, match="Cannot open a window"):
        command.main([])


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere there is always a display.")
def test_with_no_display_the_game_says_so_and_does_not_run_unseen(tmp_path):
    bare = {"HOME": str(tmp_path), "SDL_AUDIODRIVER": "dummy"}
    line = [sys.executable, "-m", "game"]
    ended = subprocess.run(line, cwd=ROOT, env=bare, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 1
    assert "Cannot open a window: there is no display" in ended.stderr


def test_ctrl_c_ends_the_game_without_a_traceback(sit):
    def player(seat):
        yield
        raise KeyboardInterrupt

    try:
        sit([], player, quits=True)
    except KeyboardInterrupt:
        pytest.fail("It got through.")


@pytest.mark.parametrize("line", ["--seed 7 --calm dodger", "dodger --seed 7 --calm"])
def test_options_go_before_or_after_the_name_of_the_game(sit, line):
    sitting = sit(line.split(), leave).sitting
    assert (sitting.world.seed, "shake" in sitting.show.effects.off) == (7, True)


@pytest.mark.parametrize("verb", ["replay", "watch"])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "No such file"),
        ("", "not a recording"),
        (STORED.read_text()[:200], "cut off"),
        ("[1]", "not an Upriver recording"),
        (STORED.read_text().replace('"version": 1', '"version": 2'), "newer Upriver"),
        (STORED.read_text().replace('"dodger"', '"pinball"'), "no game named 'pinball'"),
        (STORED.read_text().replace("fire", "jump"), "is no control"),
    ],
    ids=["missing", "empty", "cut", "other", "newer", "pinball", "jump"],
)
def test_a_bad_file_gets_a_clear_message(verb, text, message):
    if text is not None:
        Path("bad.json").write_text(text)
    with pytest.raises(SystemExit, match=f"^bad.json: .*{message}"):
        command.main([verb, "bad.json"])


def test_a_seed_is_refused_with_a_recording(capsys):
    with pytest.raises(SystemExit):
        command.main(["--seed", "4", "replay", str(STORED)])
    assert "its own seed" in capsys.readouterr().err


def test_a_recording_that_ends_differently_says_so(capsys):
    Path("old.json").write_text(STORED.read_text().replace('"seed": 3', '"seed": 4'))
    command.main(["replay", "old.json"])
    assert "other rules" in capsys.readouterr().out


def test_source_that_no_seal_vouches_for_is_replayed_with_its_drawing(monkeypatch):
    drawn = []
    monkeypatch.setattr(replaying, "draw", lambda *call: drawn.append(call))
    command.main(["replay", str(STORED)])
    assert len(drawn) == len(recording.loads(STORED.read_bytes()).controls)


def test_your_own_cabinet_starts_unfinished_and_sets_records_though_it_is_an_edit(
    sit, monkeypatch, capsys
):
    def step(world, _):
        world.score, world.phase = 7.5, Phase.OVER

    monkeypatch.setattr(seal, "unedited", lambda: False)
    monkeypatch.setattr(yours, "new_world", unfinished.bare_world, raising=False)
    monkeypatch.setattr(yours, "step", step, raising=False)
    sit(["yours"], lambda _: press("SPACE", 2))
    command.main(["records"])
    assert "Yours    7" in capsys.readouterr().out
