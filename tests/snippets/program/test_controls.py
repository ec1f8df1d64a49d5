"""The keys that a program reads, in all the ways that it may read them."""

import ast

import pygame
import pytest

from snippets.course.stages import stage
from snippets.kinds.program.playing import ProgramAdapter, ProgramScene
from snippets.kinds.program.running.controls import NAMES, controls_of
from tests.snippets.program.support import ran

DOWN = "for event in pygame.event.get():\n  if event.type == KEYDOWN:\n    "
HELD = "keys = pygame.key.get_pressed()\n"
CLICK = "if e.type == MOUSEBUTTONDOWN"


def pad(source, **modules):
    """In short: each cross in brackets, then the keys, then whatever else it needs."""
    files = {f"{name}.py": text for name, text in modules.items()}
    found = controls_of(files | {"main.py": source}, "main.py")
    crosses = [f"[{' '.join(filter(None, cross))}]" for cross in found["crosses"]]
    flags = [f"+{name}" for name in ("typing", "mouse") if found[name]]
    return " ".join([*crosses, *found["keys"], *flags]).replace("Arrow", "")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("print('K_a is not read')  # nor is K_b", ""),
        ("from pygame.locals import K_a, K_b, K_c as fire\nx = K_b, fire", "b c"),
        ("import pygame as pg\nJUMP = {'p1': pg.K_SPACE}\npg.K_RETURN, pg.K_q", "Space Enter q"),
        ("name = input('Who? ')", "Enter +typing"),
        ("self.input()", ""),
        ("K_w, K_a, K_s, K_d, K_e", "[a d w s] e"),
        ("K_a, K_d, K_w", "[a d w]"),
        ("K_s, K_d, K_UP", "Up d s"),
        ("KSCAN_LEFT, KSCAN_RIGHT, KMOD_SHIFT, KMOD_RCTRL", "[Left Right] ControlRight ShiftLeft"),
        ("K_AC_BACK, K_MINE, K_F11, K_TAB", "F11 Tab"),
        (DOWN + "if event.key == ord('a') or event.key in (27, 32): go()", "Space Escape a"),
        (HELD + "LEFT = 97\nleft = 101\nkeys[LEFT], keys[100], keys[left]", "[a d]"),
        (HELD + "for c in 'xy': keys[ord(c)]\nchr(ord('a') + 1)", "x y"),
        (DOWN + "if K_1 <= event.key <= K_3: slot = event.key - K_1", "1 2 3"),
        (DOWN + "if event.key >= K_1 and event.key <= K_3: go()", "1 2 3"),
        (HELD + "keys[K_7 + slot]", "7 8 9"),
        (DOWN + "if K_a <= event.key <= K_z or event.key == K_ESCAPE: go()", "Escape +typing"),
        (DOWN + "c = event.unicode.upper()\n    if c == 'Y' or c in 'N+': go()", "+ n y"),
        (DOWN + "match event.unicode:\n      case 'h' | 'j': go()", "h j"),
        (DOWN + "if event.key == K_RETURN: go()\n    else: name += event.unicode", "Enter +typing"),
        ("if e.type == TEXTINPUT: name += e.text\nlabel.text == 'x'", "+typing"),
        (DOWN + "if pygame.key.name(event.key) == 'escape': go()", "Escape"),
        ("DO = {'up': 1, 'down': 2}\n" + DOWN + "DO.get(key.name(event.key))", "[Up Down]"),
        ("B = {'left': 'z'}\nfor do, n in B.items(): pygame.key.key_code(n)", "z"),
        ("def key(n): return getattr(pygame, f'K_{n}')\nkey('SPACE'), key('x')", "Space x"),
        ("pygame.key.key_code(load()['jump'])", "[Left Right Up Down] Space Enter +typing"),
        # Any key
        (DOWN + "waiting = False", "Space"),
        (DOWN + "if event.key == K_ESCAPE: quit()\n    else: start()", "Space Escape"),
        (DOWN + "if event.key == K_ESCAPE: quit()\n    menu.hear(event)", "Escape"),
        ("if event.type == KEYDOWN and event.key == K_ESCAPE: quit()", "Escape"),
        # One player with two sets of keys, or two players
        (HELD + "if keys[K_a] or keys[K_LEFT]: a()\nkeys[K_d] | keys[K_RIGHT]", "[Left Right]"),
        ("{K_w: -1, K_UP: -1, K_s: 1, K_DOWN: 1}", "[Up Down]"),
        (
            "if k == K_w: y = 1\nelif k == K_UP: y = 1\nk in (K_s, K_DOWN)\n"
            "k in (K_s, K_w, K_UP, K_DOWN)",
            "[Up Down]",
        ),
        (
            "Bat(K_w, K_s), Bat(K_UP, K_DOWN)\nk in (K_w, K_UP), k in (K_s, K_DOWN)",
            "[w s] [Up Down]",
        ),
        ("keys = K_w, K_s, K_UP, K_DOWN", "[w s] [Up Down]"),
        ("k in (K_RETURN, K_KP_ENTER), K_LSHIFT or K_RSHIFT", "Enter ShiftLeft"),
        # The mouse
        (CLICK + " and e.button == 1: go()", "+mouse"),
        (CLICK + " and e.button in (3, 4): go()", "RightClick WheelUp +mouse"),
        ("held = pygame.mouse.get_pressed()\nheld[2]", "RightClick +mouse"),
        ("left, wheel, right = pygame.mouse.get_pressed()\nleft, wheel", "MiddleClick +mouse"),
        ("if e.type == JOYBUTTONDOWN and e.button == 3: go()", ""),
        ("K_a = (", ""),
        ("best: int\n" + DOWN + "best = ord('İ') - 1, ord('İ')", "Space i"),
    ],
)
def test_the_pad_has_the_keys_that_a_program_reads(source, expected):
    assert pad(source) == expected


def test_only_the_modules_that_a_game_imports_give_it_keys():
    assert pad("import settings", settings="FIRE = K_x", editor="K_s, K_l") == "x"


def test_a_broken_module_takes_no_keys_from_the_rest():
    assert pad("import settings\nK_x", settings="K_y = (") == "x"


def test_an_edit_is_parsed_once_for_its_keys_and_its_code(monkeypatch):
    parsed, parse = [], ast.parse
    monkeypatch.setattr(ast, "parse", lambda *given: parsed.append(given[0]) or parse(*given))
    for number, name in (27, "Escape"), (32, "Space"):
        text = f"import pygame\npygame.init()\nheld = lambda: pygame.key.get_pressed()[{number}]"
        state = ProgramAdapter(ProgramScene({}), {"program/main.py": text}).begin(1, 0)
        assert parsed.count(text) == 1
        assert name in state.controls


def test_a_drag_parses_nothing_for_an_unused_module_or_a_refused_import(monkeypatch):
    files = {"program/art.py": "import turtle, numpy\n", "program/editor.py": "import art\n"}
    parsed, parse = [], ast.parse
    monkeypatch.setattr(ast, "parse", lambda *given: parsed.append(given[0]) or parse(*given))
    for main in "import art\nSPEED = 1", "import art\nSPEED = 2":
        parsed.clear()
        ProgramAdapter(ProgramScene({}), files | {"program/main.py": main}).begin(1, 0)
    assert sorted(parsed) == [main, main, files["program/art.py"]]


def test_a_module_that_is_imported_with_a_dot_gives_it_keys():
    files = {"main.py": "import jet", "jet/__init__.py": "from . import guns", "jet/guns.py": "K_x"}
    files = {f"program/{path}": text for path, text in files.items()}
    assert controls_of(files, "program/main.py")["keys"] == ["x"]


def test_the_courses_game_has_a_cross_and_space():
    assert pad(stage(12)) == "[Left Right Up Down] Space"


def test_each_name_presses_the_key_that_it_was_given_for():
    program = ran("heard = []\nwhile True: heard.append(pygame.event.wait())")
    keys = [(f"Digit{n}" if n.isdigit() else n, n.replace("Space", " ")) for n in NAMES.values()]
    program.advance(events=[f"key {code} 0 {key}" for code, key in keys])
    for _ in NAMES:
        program.advance()
    assert [e.key for e in program.names["heard"] if e.type == pygame.KEYDOWN] == [*NAMES]
