"""A program with a loop of its own is paused between frames, whatever shape the loop has."""

import pytest

from snippets.core.faults import UnplayableResult
from snippets.kinds.program.running.program import Program
from tests.snippets.program.support import ran

FRAME = "frames.append(1); pygame.display.flip(); clock.tick(60)"
LOOPS = {
    "at the top": f"while True: {FRAME}",
    "two calls deep": f"def a():\n {FRAME}\ndef b():\n while True: a()\nb()",
    "in a method": f"class G:\n def update(self):\n  while True: {FRAME}\nG().update()",
    "in __init__": f"class G:\n def __init__(self):\n  while True: {FRAME}\nG()",
    "through super": f"class A:\n def go(self):\n  {FRAME}\n"
    "class B(A):\n def go(self):\n  while True: super().go()\nB().go()",
    "a callback": f"def play():\n while True: {FRAME}\ndef button(act): act()\nbutton(play)",
    "a table": f"def play():\n while True: {FRAME}\n{{'play': play}}['play']()",
    "another module": "from loop import run as go\ngo(frames, clock)",
    "inside a call": f"def f(n=abs(1)):\n {FRAME}\n return f\nwhile True: f(f(1))",
    "with no clock": "while True: frames.append(1); pygame.display.update()",
    "by sleeping": "import time\nwhile True: frames.append(1); time.sleep(1 / 60)",
    "by a timer": "pygame.time.set_timer(pygame.USEREVENT, 17)\n"
    "while True: pygame.event.wait(); frames.append(1)",
    "a lambda": f"def play():\n while True: {FRAME}\nact = lambda n: n and [play()]\nact(1)",
    "a partial": f"def play(n):\n while True: {FRAME}\n"
    "from functools import partial\nact = partial(play, 1)\nact()",
    "a decorator": "def logged(f):\n def inner(): return f()\n return inner\n"
    f"@logged\ndef play():\n while True: {FRAME}\nplay()",
    "getattr": f"class G:\n def menu(self):\n  while True: {FRAME}\ngetattr(G(), 'menu')()",
    "an object that is called": f"class G:\n def __call__(self):\n  while True: {FRAME}\n"
    "g = G()\ng()",
    "an abstract class": "import abc\n"
    f"class G(abc.ABC):\n def __init__(self):\n  while True: {FRAME}\nG()",
    "a property": f"class G:\n @property\n def won(self):\n  while True: {FRAME}\nG().won",
    "a comprehension": f"def play():\n while True: {FRAME}\n[play() for _ in 'a']",
    "a sprite in a group": "class Button(pygame.sprite.Sprite):\n def update(self):\n"
    f"  while True: {FRAME}\npygame.sprite.Group(Button()).update()",
    "an import": "pygame.shared = frames, clock\ndef menu():\n import game\nmenu()",
    "an import of an import": "pygame.shared = frames, clock\nfrom launcher import *",
    "importlib": "pygame.shared = frames, clock\nimport importlib\nimportlib.import_module('game')",
    "exec": "pygame.shared = frames, clock\ndef menu(): exec(open('game.py').read())\nmenu()",
    "runpy": "pygame.shared = frames, clock\nimport runpy\nrunpy.run_path('game.py')",
    "globals": f"def level1():\n while True: {FRAME}\nglobals()['level1']()",
    "a reload": "pygame.shared = frames, clock\nimport once\nfrom importlib import reload\n"
    "while True: reload(once)",
    "under another name": "from pygame.display import update as show\n"
    "while True: frames.append(1); show()",
    "for pygbag": f"import asyncio\nasync def main():\n while True: {FRAME}; await asyncio.sleep(0)"
    "\nasyncio.run(main())",
    "by asyncio's sleep": "from asyncio import run, sleep\nasync def main():\n"
    " while True: frames.append(1); await sleep(1 / 60)\nrun(main())",
    "watching the clock": "while True:\n while pygame.time.get_ticks() < 50 * len(frames) / 3: pass"
    "\n frames.append(1); pygame.time.wait(15)",
}


@pytest.mark.parametrize("shape", LOOPS)
def test_a_loop_of_any_shape_runs_sixty_times_a_second(shape):
    game = f"import pygame\nframes, clock = pygame.shared\nwhile True: {FRAME}"
    loop = f"import pygame\ndef run(frames, clock):\n while True: {FRAME}"
    modules = {"loop": loop, "game": game, "launcher": "import game"}
    modules["once"] = game.replace("while True: ", "")
    program = ran(f"frames, clock = [], pygame.Clock()\n{LOOPS[shape]}", 60, **modules)
    assert len(program.names["frames"]) == pytest.approx(61, abs=4)


def test_a_function_that_waits_still_gives_its_value_to_a_caller_that_cannot_pause():
    source = "def f(n):\n pygame.time.wait(9)\n return n\nfound = sorted([2, 1], key=f), [f(3)]"
    assert ran(source, 3).names["found"] == ([1, 2], [3])


def test_a_loop_that_cannot_be_paused_says_so():
    for start in "any(play() for _ in 'a')", "class Game:\n while True: pygame.display.flip()":
        with pytest.raises(UnplayableResult, match="cannot pause"):
            ran(f"def play():\n while True: pygame.display.flip()\n{start}")


def test_a_pause_screen_that_only_reads_events_waits_for_its_key():
    program = ran("while not pygame.event.get(pygame.KEYDOWN): pass", 30)
    assert not program.ended
    for events in ["down KeyP p"], []:
        program.advance(events=events)
    assert program.ended


LOGGER = """
import pygame
log, clock = [], pygame.Clock()
pygame.key.set_repeat(100, 50)
while True:
    log += [(pygame.event.event_name(e.type), e.dict) for e in pygame.event.get()]
    held = pygame.key.get_pressed()[pygame.K_a], pygame.mouse.get_pressed()[0]
    clock.tick(60)
"""


def test_keys_pads_and_the_pointer_become_pygames_events_and_none_stays_held():
    program = ran(LOGGER)
    program.advance({"left"}, ["down KeyA A", "down Digit1 !", "move 3 4", "press 1"])
    log, names = program.names["log"], program.names
    assert [(e["key"], e["unicode"]) for name, e in log if name == "KeyDown"] == [
        (names["pygame"].K_LEFT, ""),
        (ord("a"), "A"),
        (ord("1"), "!"),
    ]
    assert log[-1] == (
        "MouseButtonDown",
        {"pos": (3, 4), "button": 1, "touch": False, "window": None},
    )
    assert names["held"] == (True, True)
    for _ in range(10):
        program.advance()
    assert [e["key"] for name, e in log if name == "KeyDown"].count(ord("a")) == 3
    program.advance(events=["blur"])
    assert names["held"] == (False, False)


def test_dice_clocks_and_files_are_the_same_in_every_run():
    source = """
        import os, random, time
        from datetime import date, datetime
        seen = [os.path.exists("best.txt"), random.random(), random.Random().random()]
        open("best.txt", "w").close()
        time.sleep(2)
        seen += date.today().year, time.ctime()[-4:], time.time(), datetime.now().second
    """
    first, second = (ran(source, 130).names["seen"] for _ in range(2))
    assert first == second
    assert (first[0], *first[-4:-2], first[-1]) == (False, 2000, "2000", 2)


def test_a_folder_that_it_makes_is_gone_in_the_next_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for _ in range(2):
        ran("import os; os.mkdir('saves')")
    assert not any(tmp_path.iterdir())


def test_it_can_pickle_its_own_classes_while_another_run_has_its_own():
    source = """
        import pickle, shapes
        class Save: pass
        pygame.time.wait(10)
        back = pickle.loads(pickle.dumps([Save(), shapes.P(), pygame.Rect(1, 2, 3, 4)]))
        same = list(map(type, back)) == [Save, shapes.P, pygame.Rect]
    """
    for program in [ran(source, shapes="class P: pass") for _ in range(2)]:
        program.advance()
        assert program.names["same"]


def test_dataclasses_work_in_any_of_its_modules():
    module = "from dataclasses import dataclass\n@dataclass\nclass P:\n x: 'int' = 3"
    assert ran(f"import shapes\n{module}\nn = P().x + shapes.P().x", shapes=module).names["n"] == 6


@pytest.mark.parametrize("ending", ["pygame.quit()", "quit()", "import sys; sys.exit('Bye')"])
def test_a_program_may_end(ending):
    program = Program({"a.py": f"import pygame\n{ending}"}, "a.py")
    program.advance()
    assert program.ended
