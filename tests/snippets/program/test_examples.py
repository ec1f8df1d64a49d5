"""A plain program that comes with the site is a scene like any other."""

import sys
from io import BytesIO
from types import ModuleType

import pygame
import pytest

from snippets.build.project import EXAMPLES
from snippets.core.protocol import Edit, Seek, SetSwitch
from snippets.features.inside.protocol import Look, ShowFailure
from snippets.features.share.protocol import Extract
from snippets.kinds.program.building import BUILDER, shelved
from snippets.kinds.program.example import Example
from snippets.variant import Value, Variant
from tests.support import FILES, LIVE_PAGES, Conversation, tree_of

DOT, FROG = "snippets/scenes/trial/dot.py", "snippets/scenes/trial/frog.py"
LOOP = """
pygame.init()
screen, clock, x = pygame.display.set_mode((40, 30)), pygame.time.Clock(), 0
while True:
    pygame.event.get()
    x = step(x)
    pygame.display.flip()
    clock.tick(60)
"""
TEXTS = {
    DOT: "import pygame\nSPEED = 1\ndef step(x):\n"
    "    screen.fill('red', (x, 0, 1, 1))\n"
    "    return x + SPEED * pygame.mouse.get_pressed()[0]\n" + LOOP,
    FROG: "import pygame\ndef step(x):\n"
    "    screen.blit(pygame.image.load('frog.png'))\n"
    "    open('score.txt', 'w').write('7')\n" + LOOP,
}


class Dot(Example):
    path, size, ticks, poster_tick, events = DOT, (40, 30), 12, 12, "2 press 1"

    def read(self, program):
        return {"x": program.x}


class Frog(Example):
    path, size, ticks, media = FROG, (40, 30), 3, ("frog.png",)
    __module__ = "snippets.scenes.trial.scenes"


def frog_png():
    picture = pygame.Surface((40, 30))
    picture.fill("green")
    pygame.image.save(picture, file := BytesIO(), "png")
    return file.getvalue()


def speed(files: dict):
    return str(next(Dot.ticks_of(files)).names["SPEED"])


FAST = Variant("Fast", (Value(f"{DOT}:SPEED", "3"),), measure="x")


@pytest.fixture
def talk(monkeypatch):
    for name in "scenes", "media":
        module = ModuleType(f"snippets.scenes.trial.{name}")
        vars(module).update(Dot=Dot, Frog=Frog, FAST=FAST, speed=speed, frog_png=frog_png)
        monkeypatch.setitem(sys.modules, module.__name__, module)
    with shelved(BUILDER.media(Frog)):
        scenes = "trial.scenes.Dot", "trial.scenes.Frog"
        yield Conversation(*scenes, files=FILES | TEXTS, figures=["trial.scenes.speed"])


def edit(symbol, text):
    return Edit(typed={f"{DOT}:{symbol}": text}, stopped={})


def test_an_edit_reaches_its_run_and_its_figure_and_leaves_other_programs_be(talk):
    assert talk.settle()["values"]["x"] == 10
    other = talk.page.playbacks[1].comparison
    heard = talk.settle(edit("SPEED", "SPEED = 2\n"))
    assert (heard["values"]["x"], heard["figures"]) == (20, {"trial.scenes.speed": "2"})
    assert talk.page.playbacks[1].comparison is other


def test_a_switch_is_measured_and_drawn_beside_the_real_code(talk):
    heard = talk.settle(SetSwitch(game=0, switch="trial.scenes.FAST", beside=True))
    assert heard["watched"] == [["x", "30", "10"]]
    both = pygame.image.frombytes(heard["calls"], (heard["width"], heard["height"]), "RGBA")
    assert [both.get_at((x, 0)).r for x in (1, 3, 56 + 1, 56 + 27)] == [0, 255, 255, 0]


def test_a_broken_edit_is_marked_withdrawn_and_can_be_looked_into(talk):
    good, reference = talk.settle()["values"], f"{DOT}:step"
    heard = talk.settle(edit("step", "def step(x):\n    gap = 5 - x\n    return x + gap // gap\n"))
    assert (heard["problems"][reference]["line"], heard["values"]) == (3, good)
    talk.ask(ShowFailure())
    sight = talk.ask(Look(game=0, editors=[reference], calls={}, opened=None))
    assert (sight["tick"], sight["broken"]) == (5, True)
    assert "x=5" in str(sight["editors"][reference])


def test_it_is_given_away_as_a_program_of_the_readers_own(talk):
    talk.settle(edit("SPEED", "SPEED = 2\n"), Seek(game=0, tick=0))
    taken = talk.ask(Extract(game=0, as_typed=False, called=""))
    text = TEXTS[DOT].replace("SPEED = 1", "SPEED = 2")
    assert taken["standalone"]["files"] == {"program/.main": "dot.py", "program/dot.py": text}
    assert taken["left_out"] == []


def test_its_media_are_in_its_poster_and_its_run_and_it_saves_beside_them(talk):
    talk.settle()
    frog = talk.page.playbacks[1]
    assert frog.picture().read()[:4] == bytes([0, 255, 0, 255])
    assert list(frog.comparison.main.adapter.saves()) == ["score.txt"]
    assert pygame.image.load(BytesIO(BUILDER.poster(frog))).get_at((5, 5)).g > 240


def test_a_page_fetches_the_text_that_its_start_does_without():
    at_start = {path: text for path, text in FILES.items() if not path.startswith(EXAMPLES)}
    page = Conversation("games.scenes.Diagonal", files=at_start).page
    assert page.drafts.files.keys() - at_start.keys() == {"snippets/scenes/games/dungeon.py"}


@pytest.mark.parametrize("page", [p for p in LIVE_PAGES if p.startswith(("games/", "recipes"))])
def test_each_example_has_make_it_mine_which_also_keeps_its_saves(page):
    assert {len(list(each.iter("live-mine"))) for each in tree_of(page).iter("section")} == {1}
