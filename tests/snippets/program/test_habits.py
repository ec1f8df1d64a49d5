"""Habits of beginners' games that a desktop forgives."""

import sys

import pytest

from snippets.core.faults import UnplayableResult
from snippets.core.worker.start import brief_warning
from snippets.kinds.program.running.program import Program
from tests.snippets.program.support import OPENING, ran


@pytest.mark.parametrize("limit", [0, 1000, 9999])
def test_a_loop_with_no_limit_turns_once_a_tick_and_no_frame_takes_no_time(limit):
    source = f"""
        clock, total = pygame.time.Clock(), 0
        while True:
            pygame.display.flip()
            total += (milliseconds := clock.tick({limit}))
            rate = 1000 / milliseconds
    """
    names = ran(source, 60).names
    assert (names["total"], names["rate"]) == pytest.approx((1000, 60), abs=3)


@pytest.mark.parametrize("flips", [1, 2, 10])
def test_a_loop_with_no_clock_turns_once_a_tick_though_it_flips_after_each_thing(flips):
    source = f"""
        turns = 0
        while True:
            pygame.event.get()
            turns += 1
            for _ in range({flips}):
                pygame.display.flip()
    """
    assert ran(source, 40).names["turns"] - ran(source, 10).names["turns"] == 30


def test_a_module_that_the_page_lacks_may_be_imported_and_never_used():
    source = """
        import tkinter as tk, numpy, matplotlib.pyplot as plt
        from tkinter import messagebox
        from turtle import width
        from pygame.examples.moveit import WIDTH
        from pygame import surfarray, Rect
        import pygame.camera
        width = 7
        area = width * Rect(0, 0, 7, 7).w
    """
    assert ran(source).names["area"] == 49


@pytest.mark.parametrize(
    "source",
    [
        "from turtle import *",
        "import turtle as t\ndef later(): t.forward(1)",
        "import turtle\ndef later(turtle): pass\nturtle.forward(1)",
        "from turtle import speed\nspeed(1)\nspeed = 2",
    ],
)
def test_one_that_is_used_is_named(source):
    with pytest.raises(UnplayableResult, match="`turtle`"):
        ran(source)


@pytest.mark.parametrize("folder", ["sys.path[0]", "os.path.dirname(sys.argv[0])"])
def test_a_program_finds_its_own_folder_by_sys(folder):
    source = f"import os, sys\nsys.path += ['lib']\nfound = os.listdir({folder})"
    assert ran(source).names["found"] == ["main.py"]
    assert "lib" not in sys.path


def test_the_names_that_editors_put_in_type_hints_are_there():
    source = "from pygame.rect import RectType\nfrom pygame.surface import SurfaceType\n"
    assert ran(source + "fits = isinstance(screen.get_rect(), RectType)").names["fits"]


@pytest.mark.parametrize("module", ["font", "freetype"])
def test_a_missing_font_is_warned_of_by_the_name_that_the_reader_knows_the_file_by(module):
    source = f"{OPENING}pygame.{module}.SysFont('Futura', 9)"
    with pytest.warns(UserWarning, match="Futura") as caught:
        Program({"program/main.py": source}, "program/main.py").advance()
    [warning] = [each for each in caught if "Futura" in str(each.message)]
    assert brief_warning("", UserWarning, warning.filename, warning.lineno).startswith("main.py:4:")


@pytest.mark.parametrize(
    "name", ["display.set_caption", "mixer.music.stop", "sprite.Group", "quit"]
)
def test_a_slip_that_assigns_to_one_of_pygames_functions_is_gone_in_the_next_run(name):
    ran(f"pygame.{name} = 'Pong'")
    assert ran(f"mended = callable(pygame.{name})").names["mended"]


@pytest.mark.parametrize("name", ["Rect.move", "time.Clock.tick", "sprite.Sprite.kill"])
def test_a_slip_that_assigns_to_one_of_pygames_classes_is_gone_in_the_next_run(name):
    kind = f"pygame.{name.rpartition('.')[0]}"
    ran(f"pygame.{name} = {kind}.speed = 60")
    found = ran(f"found = callable(pygame.{name}), hasattr({kind}, 'speed')").names["found"]
    assert found == (True, False)


@pytest.mark.parametrize(
    "made",
    [
        *("Rect(1, 2, 3, 4)", "FRect()", "Vector2()", "Vector3()", "Color('red')", "Clock()"),
        *("Surface((2, 2))", "Mask((2, 2))", "PixelArray(screen)", "Font(None, 9)"),
        *("freetype.Font(None)", "Sound(bytes(8))", "Channel(0)"),
    ],
)
def test_a_subclass_may_give_its_private_members_any_ordinary_name(made):
    source = f"import pygame.freetype\npygame.freetype.init()\nnames = dir(pygame.{made})"
    names = ran(source).names["names"]
    assert [name for name in names if name[0] == "_" != name[-1]] == []


def test_a_name_that_is_put_in_builtins_is_seen_by_each_module_of_that_run_alone():
    source = "import builtins\nbuiltins.lives = 3\nfrom hud import shown"
    assert ran(source, hud="shown = lives").names["shown"] == 3
    with pytest.raises(NameError):
        ran("lives")


def test_a_date_is_a_date_wherever_it_came_from():
    source = """from datetime import date, datetime
class Birthday(date): pass
both = datetime.now(), datetime.now().date()
found = [isinstance(each, kind) for kind in (date, datetime, Birthday) for each in both]
"""
    assert ran(source).names["found"] == [True, True, True, False, False, False]


def test_a_module_runs_again_once_it_is_taken_off_sys_modules():
    again = "import sys\nif 'game' in sys.modules: del sys.modules['game']\nimport game\n"
    game = "import __main__\n__main__.plays += 1\nif __main__.plays == 4: exit()\n"
    game += f"if __main__.plays > 1: exec({again!r})"
    program = ran(f"plays = 0\n{again * 2}", game=game)
    assert (program.names["plays"], program.ended) == (4, True)


def test_a_star_takes_all_of_sys():
    assert ran("from sys import *\nfound = argv[0][-7:], maxsize").names["found"][0] == "main.py"


def test_timeits_timer_is_the_runs_clock():
    source = "from timeit import default_timer\npygame.time.wait(500)\nnow = default_timer()"
    assert ran(source, 31).names["now"] == pytest.approx(0.5)


def test_input_takes_a_line_in_the_window_and_then_gives_the_window_back(capsys):
    source = """
        pygame.event.set_blocked(None)
        screen.fill("red")
        pygame.display.flip()
        def ask(): return int(input("Age? "))
        age = ask()
    """
    program = ran(source, 700)
    assert program.machine.shown.get_at((0, 0)) == (0, 0, 0)
    for key in "1", "3", "Backspace", "2", "Enter":
        program.advance(events=[f"key {key} 0 {key}", f"lift {key}"])
        program.advance()
    assert (program.names["age"], capsys.readouterr().out) == (12, "Age? 12\n")
    assert program.machine.shown.get_at((0, 0)) == (255, 0, 0)


def test_input_shows_what_was_printed_before_it():
    sources = "print(1)\ninput('?')", "input('1\\n?')", "input('?')"
    printed, prompted, bare = (ran(each).machine.shown._picture_().read() for each in sources)
    assert printed == prompted != bare


def test_closing_the_window_ends_a_program_that_waits_for_input():
    program = ran("pygame.quit()\ninput('Press Enter to leave')", 2)
    program.advance(events=["quit"])
    assert program.ended


def test_a_module_that_is_stood_in_for_still_gains_its_parts():
    assert ran("import importlib\nimport importlib.simple\npart = importlib.simple").names["part"]
