"""Programs with folders run as they do under plain Python."""

import subprocess
import sys
from pathlib import Path

import pytest

from snippets.core.protocol import Edit
from snippets.kinds.program.pygame_web import media
from snippets.kinds.program.running.program import Program
from tests.snippets.program.support import given, ran
from tests.support import Conversation

PACKAGES = {
    "main.py": "import shapes.round.ball, things\nfrom things import jet, NAME\n"
    "print(shapes.round.ball.SIZE, NAME, jet.SPEED, things.jet is jet)",
    "shapes/round/ball.py": "from ..sizes import BIG as SIZE",
    "shapes/sizes.py": "BIG = 9",
    "things/__init__.py": "from .names import NAME",
    "things/names.py": "NAME = 'things'",
    "things/jet.py": "from . import names\nSPEED = len(names.NAME)",
}
DATA = {
    "src/main.py": "import json, os\nfrom pathlib import Path\n"
    "top = Path(__file__).parent.parent\nos.chdir(os.path.join(top, 'levels'))\n"
    "print(sorted(os.listdir()), repr(open('1.txt').read()), json.load(open('../a.json')))",
    "levels/1.txt": "##\n#.",
    "levels/2.txt": "",
    "a.json": "[1]",
}
FROM_THE_TOP = {"src/main.py": "print(open('levels/1.txt').read())", "levels/1.txt": "#"}
AS_A_MODULE = {
    "mine/__init__.py": "",
    "mine/__main__.py": "from . import a\nfrom mine.a import A\nprint(a.A, A)",
    "mine/a.py": "A = 1",
}
ON_THE_PATH = {
    "main.py": "import sys, random\nsys.path.append('lib')\nimport a\n"
    "print(a.A, random.randrange(1))",
    "lib/a.py": "A = 1",
    "random/notes.py": "",
}


@pytest.mark.parametrize(
    ("files", "main"),
    [
        (PACKAGES, "main.py"),
        (DATA, "src/main.py"),
        (FROM_THE_TOP, "src/main.py"),
        (AS_A_MODULE, "mine/__main__.py"),
        (ON_THE_PATH, "main.py"),
    ],
)
def test_a_project_prints_what_it_does_under_python(files, main, tmp_path, capsys):
    for path, text in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)
    command = [sys.executable, *(["-m", "mine"] if files is AS_A_MODULE else [main])]
    expected = subprocess.check_output(command, cwd=tmp_path, text=True)
    here = Path.cwd()
    Program({f"program/{path}": text for path, text in files.items()}, f"program/{main}").advance()
    assert (capsys.readouterr().out, Path.cwd()) == (expected, here)


def test_an_edit_says_which_file_is_run():
    talk = Conversation("kinds.program.playing.ProgramScene")
    files = {"program/main.py": "print(1)\n", "program/b/other.py": "print(2)\n"}
    assert talk.settle(Edit(typed=files, stopped={}))["printed"] == ["0: 1"]
    files["program/.main"] = "b/other.py"
    assert talk.settle(Edit(typed=files, stopped={}))["printed"] == ["0: 2"]


def test_a_picture_is_found_by_its_whole_path_and_never_in_another_folder():
    with given(dict.fromkeys(["art/jet/0.png", "art/ship/0.png", "sky.png"], b"")):
        assert media.find(Path("/x/art/ship/0.png")).name == "art/ship/0.png"
        assert media.find("..\\Art\\Jet\\0.PNG").name == "art/jet/0.png"
        assert media.find("art/sky.png").name == "sky.png"
        with pytest.raises(FileNotFoundError, match=r"art/boat/0\.png"):
            media.find("art/boat/0.png")


def test_a_file_that_imports_a_broken_one_is_not_said_to_have_a_fault_of_its_own():
    files = {"program/main.py": "from lib.a import A\n", "program/lib/a.py": "A = 1 / 0\n"}
    heard = Conversation("kinds.program.playing.ProgramScene").settle(Edit(typed=files, stopped={}))
    assert list(heard["problems"]) == ["program/lib/a.py"]


def test_a_pickle_finds_its_class_in_a_module_that_nothing_imports():
    source = "import pickle\nlives = pickle.loads(b'cold\\nHero\\n.').lives"
    assert ran(source, old="class Hero:\n    lives = 3").names["lives"] == 3


LEVEL = """
    import pygame, shared, sys
    pygame.init()
    pygame.display.set_mode((30, 20))
    shared.lives -= 1
    shared.pause()
    print(__name__, sys.argv[1:], shared.lives)
    pygame.quit()
    sys.exit(3)
"""
SHARED = "import pygame\nlives = 3\ndef pause():\n for _ in range(700): pygame.time.wait(1)"


@pytest.mark.parametrize(
    "start",
    [
        "os.system('python \"Level.py\" hard')",
        "subprocess.run([sys.executable, os.path.abspath('level.py'), 'hard']).returncode",
        "Popen('py level.py hard', shell=True).wait()",
    ],
)
def test_a_file_that_a_menu_starts_has_its_own_window_and_modules(start, capsys):
    menu = f"""
        import os.path, shared, subprocess, sys
        from subprocess import Popen
        shared.lives = 9
        status = {start}
        screen.fill("red")
        pygame.display.flip()
        print(status, shared.lives, sys.argv[1:])
    """
    program = ran(menu, 20, level=LEVEL, shared=SHARED)
    assert program.machine.shown.get_size() == (30, 20)
    while not program.ended:
        program.advance()
    assert capsys.readouterr().out == "__main__ ['hard'] 2\n3 9 []\n"
    assert program.machine.shown.get_size() == (80, 60)


def test_a_game_can_start_itself_again_and_end_at_once(capsys):
    source = """
        import os, sys
        print(len(sys.argv))
        if len(sys.argv) == 3:
            os._exit(0)
        os.execv(sys.executable, ["python", *sys.argv, "again"])
        print("never")
    """
    assert ran(source).ended
    assert capsys.readouterr().out == "1\n2\n3\n"


def test_exec_sees_and_sets_the_variables_of_its_caller():
    source = "def f(n):\n exec('seen.append(n)')\nseen = []\nf(2)\nexec('top = seen')"
    assert ran(source).names["top"] == [2]
