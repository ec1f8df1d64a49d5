import gc
import sys
from types import SimpleNamespace

import pytest

from game.desktop import command, saves, seal, window

import pygame  # isort: skip  (after game.desktop, which silences its greeting)
from pygame._sdl2 import controller  # isort: skip


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No screen, no speaker, and an empty folder both to work in and to keep saves in."""
    for name in "SDL_VIDEODRIVER", "SDL_AUDIODRIVER":
        monkeypatch.setenv(name, "dummy")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    if sys.platform != "linux":  # where SDL pays that no heed
        (tmp_path / "upriver").mkdir()
        monkeypatch.setattr(pygame.system, "get_pref_path", lambda *_: tmp_path / "upriver")
    monkeypatch.setattr(seal, "unedited", lambda: True)
    monkeypatch.chdir(tmp_path)
    assert saves.save_path("records").parent == tmp_path / "upriver"
    yield tmp_path / "upriver"
    controller.quit()  # which pygame.quit does only the first time
    pygame.quit()


@pytest.fixture
def sit(monkeypatch):
    """Runs the command, with a generator for a player. Each of its yields lasts eight ticks.

    Unless the player `quits`, the window must stay open to the end of what the player asserts.
    """

    def sit(arguments, player, quits=False):
        seen = SimpleNamespace(seconds=0, done=False)

        class Watched(window.Window):
            def play(self, save):
                seen.window, seen.turns = self, player(self)
                super().play(save)

        def tick(_):
            seen.seconds += 1
            if next(seen.turns, "done") == "done":
                seen.done = True
                pygame.event.post(pygame.Event(pygame.QUIT))

        monkeypatch.setattr(command, "Window", Watched)
        monkeypatch.setattr(window, "perf_counter", lambda: seen.seconds)
        monkeypatch.setattr(pygame, "Clock", lambda: SimpleNamespace(tick=tick))
        gc.collect()  # or an earlier window's texture may free the one that now has its address
        command.main(arguments)
        assert seen.done != quits
        return seen.window

    return sit
