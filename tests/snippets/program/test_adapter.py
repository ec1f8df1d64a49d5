"""A reader's pygame program gets all that Upriver's own game does."""

import gc
from itertools import count
from textwrap import indent
from unittest.mock import Mock

import pytest

from snippets.core.edits.explain import suggestion
from snippets.core.protocol import Edit, Pause, Play, Recall, Replay, Scrub, Seek, TakeOver
from snippets.core.replay import adapter, slicing
from snippets.core.replay.adapter import Adapter
from snippets.kinds.program.running import film
from snippets.kinds.program.running.program import Program
from snippets.kinds.program.running.take import ENDED, FAILED, NO_WINDOW
from tests.support import Conversation

FILE = "program/river.py"
WALKER = """\
import random, pygame
screen, clock, x = pygame.display.set_mode((300, 200)), pygame.Clock(), 0
SPEED = 2
while not pygame.event.get(pygame.QUIT):
    x += SPEED * pygame.key.get_pressed()[pygame.K_d]
    screen.fill("navy")
    pygame.draw.circle(screen, "gold", (x, random.randrange(200)), 9)
    pygame.display.set_caption(f"{x}")
    pygame.display.flip()
    clock.tick(60)
"""


def typed(text=WALKER, **modules):
    return Edit(typed={FILE: text} | {f"program/{n}.py": t for n, t in modules.items()}, stopped={})


@pytest.fixture
def talk():
    return Conversation("course.scene.Course")


def walk(talk):
    """Holds D for a second, and gives each picture that was seen."""
    talk.settle(typed())
    talk.turn(Play(game=0), elapsed=0)
    seen = {}
    for frame in range(20):
        events = {0: ["down KeyD d"], 10: ["up KeyD"]}.get(frame, [])
        [news] = talk.turn(elapsed=0.1, events=events)["games"]
        seen[news["position"]["tick"]] = talk.drawing
    return seen, talk.settle(Pause(game=0, pinned=True))


def test_a_play_is_scrubbed_replayed_under_an_edit_and_recalled_by_another_worker(talk):
    seen, heard = walk(talk)
    assert (heard["width"], heard["values"]["caption"]) == (300, "120")
    for tick in sorted(seen, reverse=True):
        assert talk.settle(Seek(game=0, tick=tick))["calls"] == seen[tick]
    faster = typed(WALKER.replace("SPEED = 2", "SPEED = 3"))
    assert talk.settle(faster, Seek(game=0, tick=120))["values"]["caption"] == "180"
    other = Conversation("course.scene.Course")
    again = other.settle(typed(), Recall(game=0, memory=heard["memory"]))
    assert again["run_digest"] == heard["run_digest"] != again["digest"]


def test_a_play_can_be_taken_over_part_way(talk):
    walk(talk)
    talk.settle(Seek(game=0, tick=30), TakeOver(game=0))
    talk.turn(elapsed=0.1, events=["blur"])
    heard = talk.settle(Pause(game=0, pinned=True))
    assert (heard["ticks"], heard["values"]["caption"]) == (36, "60")


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("    clock.tick(60)", "    clock.tick(60 / (x - x))", 10, "divides by zero"),
        ("SPEED = 2", "while True: pass", 3, "without ending"),
        ("draw.circle", "draw.cirle", 7, "Did you mean `circle`?"),
        ('"navy"', '"navy"); screen.set_palette(1', 6, "works on the desktop, but not in the page"),
        ("SPEED = 2", "pygame.image.load('art/jet.png')", 3, "no file `art/jet.png`"),
        ("SPEED = 2", "import webbrowser\nwebbrowser.get()", 4, "cannot open another page"),
        ("SPEED = 2", "return", 3, "outside function"),
    ],
)
def test_an_error_lands_on_its_line_and_ends_the_run(talk, old, new, line, words):
    talk.settle(typed())
    heard = talk.settle(typed(WALKER.replace(old, new)))
    assert (heard["problems"][FILE]["line"], heard["values"]["status"]) == (line, FAILED)
    assert words in heard["problems"][FILE]["message"]


def test_a_private_name_is_suggested_only_for_a_private_one():
    assert suggestion("size", ["_size", "sizes"]) == " Did you mean `sizes`?"
    assert suggestion("_siz", ["_size", "sizes"]) == " Did you mean `_size`?"


def test_an_error_in_another_module_lands_there(talk):
    heard = talk.settle(typed("import art\nart.draw()", art="def draw():\n    1 / 0\n"))
    assert heard["problems"]["program/art.py"]["line"] == 2


def test_the_page_is_told_of_no_window_an_end_and_what_was_printed(talk):
    assert talk.settle(Replay(game=0))["values"]["status"] == NO_WINDOW
    heard = talk.settle(typed("import pygame\npygame.display.set_mode((9, 9))\nprint('hi')"))
    assert (heard["values"]["status"], heard["printed"]) == (ENDED, ["0: hi"])


@pytest.mark.parametrize("limit", ["running.film.MOST_LATEST", "playing.FILM_BYTES"])
def test_a_film_that_has_thinned_out_still_gives_every_tick_exactly(talk, monkeypatch, limit):
    seen, heard = walk(talk)
    monkeypatch.setattr(f"snippets.kinds.program.{limit}", 20)
    monkeypatch.setattr(film, "MOST_OLDER", 4)
    monkeypatch.setattr(slicing, "LONGEST_TURN", 1e-9)
    talking = typed(WALKER + "    print('lap')\n")
    assert talk.settle(talking, Seek(game=0, tick=120))["run_digest"] == heard["run_digest"]
    turns = [talk.turn(Seek(game=0, tick=62), elapsed=0) for _ in range(3)]
    shares = [turn["games"][0]["position"]["progress"] for turn in turns]
    assert 0 < shares[0] < shares[1] < shares[2] < 1
    for tick in sorted(seen, reverse=True)[::3]:
        again = talk.settle(Seek(game=0, tick=tick))
        assert again["calls"] == seen[tick]
        assert again["values"]["caption"] == f"{2 * min(tick, 60)}"
        assert again["printed"][-1] == f"{tick}: lap"


def test_a_drag_of_the_timeline_lands_on_a_picture_that_was_kept(talk, monkeypatch):
    monkeypatch.setattr(film, "MOST_LATEST", 20)
    monkeypatch.setattr(film, "MOST_OLDER", 100)
    talk.settle(typed())
    assert [talk.settle(Scrub(game=0, tick=tick))["tick"] for tick in (51, 171)] == [50, 171]


def test_a_play_outlasts_a_cabinets_flight_and_a_picture_is_sent_only_once(talk, monkeypatch):
    monkeypatch.setattr(Adapter, "longest_flight", 10)
    talk.settle(typed(WALKER.replace("random.randrange(200)", "9")))
    talk.turn(Play(game=0), elapsed=0)
    for _ in range(3):
        [news] = talk.turn(elapsed=0.1)["games"]
        assert news["picture"] and talk.api.pictures == [None]
    assert (news["position"]["tick"], news["position"]["flying"]) == (18, True)


def test_the_finally_of_a_run_that_has_gone_does_not_quit_the_one_on_show(talk):
    guarded = f"try:\n{indent(WALKER, '    ')}finally:\n    pygame.quit()\n"
    talk.settle(typed(guarded))
    for _ in range(3):
        talk.turn(Play(game=0), elapsed=0.1)
    gc.collect()
    assert talk.turn(elapsed=0.1)["problems"] == {}


def test_play_starts_the_program_once_and_keeps_the_digest_of_the_scenes_run(talk, monkeypatch):
    digest = talk.settle(typed())["digest"]
    monkeypatch.setattr("snippets.kinds.program.playing.Program", started := Mock(wraps=Program))
    assert talk.settle(Play(game=0), Pause(game=0, pinned=True))["digest"] == digest
    assert started.call_count == 1


def test_a_heavy_game_shows_more_pictures_and_does_not_try_to_catch_up(talk, monkeypatch):
    talk.settle(typed())
    talk.turn(Play(game=0), elapsed=0)
    monkeypatch.setattr(adapter, "LONGEST_FRAME_SECONDS", 2.5)
    monkeypatch.setattr(adapter, "perf_counter", count().__next__)  # each tick takes a second
    ticks = [talk.turn(elapsed=0.1)["games"][0]["position"]["tick"] for _ in range(2)]
    assert ticks == [3, 6]
