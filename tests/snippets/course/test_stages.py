"""The stages are made from river.py, and every one of them is a program that runs."""

import ast
import random
import re
import subprocess
import sys
from collections import defaultdict
from itertools import takewhile
from types import SimpleNamespace

import pygame
import pytest

from snippets.build.moves import hunks
from snippets.build.project import ROOT
from snippets.course.stages import STEPS, moves, moves_to, stage
from snippets.source import SourceError

FINISHED = (ROOT / "snippets/course/river.py").read_text("utf-8")


@pytest.fixture
def play(monkeypatch):
    """Runs a program under pygame-ce, with Space and Left held, until it is asked to quit."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    held = defaultdict(bool, {pygame.K_SPACE: True, pygame.K_LEFT: True})
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: held)
    monkeypatch.setattr(pygame.time, "Clock", lambda: SimpleNamespace(tick=lambda fps: 100))
    monkeypatch.setattr(pygame.time, "wait", lambda milliseconds: milliseconds)

    def play(text, frames):
        names, pictures = {}, []

        def flip():
            pictures.append(pygame.transform.average_color(names["screen"], (0, 300, 480, 4)))
            if len(pictures) == 1:
                pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_SPACE))
            if len(pictures) == frames - 1:
                pygame.event.post(pygame.event.Event(pygame.QUIT))
            assert len(pictures) <= frames, "it did not quit"

        monkeypatch.setattr(pygame.display, "flip", flip)
        random.seed(1)
        exec(compile(text, "river.py", "exec"), names)
        return SimpleNamespace(pictures=pictures, **names)

    yield play
    pygame.quit()


def lines_of(text):
    return [line for line in text.splitlines() if line]


def follow(move, lines):
    """Changes the lines as a reader would: by each listing in turn, from the top down."""
    place = 0
    for _, rows in hunks(move):
        rows = [row for row in rows if row.text]
        old = [row.text for row in rows if row.kind != "ins"]
        new = [row.text for row in rows if row.kind != "del"]
        places = [i for i in range(place, len(lines) + 1) if lines[i : i + len(old)] == old]
        assert places, f"the reader's file does not have {old}"
        lines[places[0] : places[0] + len(old)] = new
        unchanged_below = len(list(takewhile(lambda row: row.kind == "same", reversed(rows))))
        place = places[0] + len(new) - unchanged_below


def test_following_the_listings_leads_from_an_empty_file_to_the_finished_game():
    lines = []
    for step in STEPS:
        for name in step.moves:
            follow(moves()[f"{step.number}.{name}"], lines)
        assert lines == lines_of(stage(step.number)), step.number
    assert lines == lines_of(FINISHED)


def test_there_are_twelve_steps_and_every_move_changes_something():
    assert [step.number for step in STEPS] == list(range(1, 13))
    assert all(move.before != move.after for move in moves().values())


@pytest.mark.parametrize("number", [-1, 13])
def test_a_step_that_does_not_exist_is_refused(number):
    with pytest.raises(SourceError, match=f"no step {number}"):
        stage(number)


@pytest.mark.parametrize("name", moves())
def test_the_file_runs_and_draws_after_every_move(play, name):
    frames = 1 if name == "1.window" else 25
    pictures = play(moves()[name].after, frames).pictures
    assert len(pictures) == frames
    assert any(pictures[-1][:3])


def test_the_finished_game_plays_to_its_end_with_no_sound_card(play, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    ended = play(FINISHED, 90)
    assert (ended.BANG, ended.game.mode, ended.game.lives) == (None, "over", 0)


def test_every_move_leaves_a_tidy_file_that_fits_a_narrow_column(tmp_path):
    for name, move in moves().items():
        assert max(map(len, move.after.splitlines())) <= 72, name
        (tmp_path / f"move_{name.replace('.', '_')}.py").write_text(move.after)
    for command in ["check"], ["format", "--diff"]:
        options = ["--no-cache", "--config", ROOT / "pyproject.toml", tmp_path]
        ruff = [sys.executable, "-m", "ruff", *command, *options]
        done = subprocess.run(ruff, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout


def test_each_function_and_class_explains_itself_in_one_line_after_every_move():
    for name, move in moves().items():
        for node in ast.parse(move.after).body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                docstring = ast.get_docstring(node) or ""
                assert re.fullmatch(r"[A-Z].*[.?]", docstring), (name, node.name)


def test_a_number_tuned_in_the_finished_game_reaches_the_step_that_brings_it_in():
    tuned = moves_to(FINISHED.replace("FRICTION = 0.86", "FRICTION = 0.5"))
    assert "FRICTION = 0.5" in tuned["2.friction"].after


def test_a_move_that_names_a_line_which_has_gone_is_named_in_the_error():
    with pytest.raises(SourceError, match=r"move 9\.recover .* 0 lines start with “def recover”"):
        moves_to(FINISHED.replace("def recover", "def revive"))


def test_a_line_that_no_move_adds_is_an_error():
    with pytest.raises(SourceError, match=r"no move adds these lines.*\nimport sys"):
        moves_to(FINISHED.replace("import random\n", "import random\nimport sys\n"))
