"""The layer beside real pygame-ce. tests/browser/test_programs.py compares their pictures."""

import pytest

from snippets.kinds.program.pygame_web.missing import NotInThePage
from snippets.kinds.program.running.program import Program
from tests.snippets.program.support import EXAMPLES, given, ran


@pytest.mark.parametrize(
    "line",
    [
        "from pygame.gfxdraw import bezier\ndef later(): bezier()",
        "import pygame.camera\npygame.camera.init()",
        "pygame.Font(None, 9).outline = 1",
        "screen.get_palette()",
    ],
)
def test_what_the_layer_lacks_says_so(line):
    with pytest.raises(NotInThePage, match="works on the desktop, but not in the page"):
        ran(line)


def test_a_slip_is_not_said_to_work_on_the_desktop():
    with pytest.raises(AttributeError, match=r"`pygame\.draw` has no `rectangle`"):
        ran("pygame.draw.rectangle()")


@pytest.mark.parametrize(
    "line",
    ["screen.fill((300, 0, 0))", "pygame.quit(); pygame.display.flip()", "screen.blit(1, 1)"],
)
def test_what_fails_in_pygame_fails_here_in_the_same_way(line):
    kinds = []
    for real in False, True:
        with pytest.raises((ValueError, TypeError, RuntimeError)) as failure:
            ran(line, real=real)
        kinds.append(failure.type.__name__)
    assert kinds[0] == kinds[1]


@pytest.mark.parametrize("name", ["stars", "chimp", "moveit", "aliens"])
def test_pygames_own_example_plays_unchanged(request, name):
    source, data = (EXAMPLES / f"{name}.py").read_text("utf-8"), EXAMPLES / "data"
    used = [path for path in data.iterdir() if path.name in source]
    files = given({path.name: path.read_bytes() for path in used})
    files.__enter__()
    request.addfinalizer(lambda: files.__exit__(None, None, None))
    program, seen = Program({"a.py": source}, "a.py"), set()
    for tick in range(90):
        program.advance({"right", "fire"}, ["move 500 200", "press 1"] if tick == 20 else [])
        seen.add(program.machine.shown._picture_().name)
    assert (len(seen) > 50, program.ended) == (True, False)
    channels = program.machine.mixer.channels if program.machine.mixer else []
    assert any(track.clip for track in channels) == (name in ("chimp", "aliens"))
    for _ in range(3):
        program.advance(events=["quit"])
    assert program.ended


def test_pygame_locals_gives_the_names_that_it_does_in_pygame():
    source = "before = set(dir())\nfrom pygame.locals import *\ngained = set(dir()) - before"
    ours, theirs = (ran(source, real=real).names["gained"] for real in (False, True))
    assert ours == theirs


@pytest.mark.parametrize(
    "points", ["(1, 2, 3), (4,), (5, 6)", "1, 2, 3", "(1, 'a'), (2, 3), (4, 5)"]
)
def test_points_that_are_not_all_pairs_of_numbers_are_refused(points):
    with pytest.raises(TypeError, match="each point must be a pair"):
        ran(f"pygame.draw.polygon(screen, 'red', [{points}])")
