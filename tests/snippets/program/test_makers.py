"""The files that the workbench's editors write are ones that pygame-ce reads."""

import json
import subprocess
import wave
from base64 import b64decode, b64encode
from io import BytesIO

import pygame
import pytest

from game.engine import synth
from snippets.build.scripts import library_script
from snippets.core.protocol import Edit
from snippets.kinds.program.makers.protocol import MakeSound, PathFromMain
from snippets.kinds.program.pygame_web import clips, media
from tests.snippets.program.picture_files import chunk, png
from tests.snippets.program.support import given
from tests.snippets.program.test_loading import PICTURES
from tests.support import FILES, Conversation

SCENE = "kinds.program.playing.ProgramScene"
SETTINGS = {"wave": "noise", "hz": 3000, "end_hz": 3000, "step_at": 0, "seconds": 1, "volume": 1}
PAINT_THE_LAST_PIXEL = """
const [script, files] = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const { drawingIn, pngOf, line } = (0, eval)(script);
console.log(JSON.stringify(files.map((file) => {
  const drawing = drawingIn(new Uint8Array(Buffer.from(file, "base64")));
  line(drawing, [10, 8], [10, 8], 0xff030201);
  return Buffer.from(pngOf(drawing)).toString("base64");
})));
"""


def pixels(content):
    """Gives each pixel as a program sees it, with no alpha if it has the colour key."""
    surface = pygame.image.load(BytesIO(content))
    shown = pygame.mask.from_surface(surface, 0)
    places = [(x, y) for y in range(surface.height) for x in range(surface.width)]
    return [(*surface.get_at(at)[:3], surface.get_at(at).a * shown.get_at(at)) for at in places]


def test_painting_one_pixel_of_any_png_changes_no_other_and_keeps_its_colour_key():
    files = {name: file for name, file in PICTURES.items() if file.startswith(b"\x89PNG")}
    files = {name: file for name, file in files.items() if not name.endswith(".png")}
    palette = png(3, 2, clear=b"\0")
    files["the key twice"] = palette[:33] + chunk(b"PLTE", bytes(12)) + palette[57:]
    script = library_script("kinds/program/makers/drawing.ts")
    asked = json.dumps([script, [b64encode(file).decode() for file in files.values()]])
    told = subprocess.check_output(["node", "-e", PAINT_THE_LAST_PIXEL], input=asked.encode())
    saved = dict(zip(files, map(b64decode, json.loads(told)), strict=True))
    for name, file in files.items():
        assert pixels(saved[name]) == [*pixels(file)[:-1], (1, 2, 3, 255)], name
    assert pygame.image.load(BytesIO(saved["clear colour"])).get_colorkey()


@pytest.mark.parametrize("seconds", [0.05, 0.07, 1])
def test_a_sound_is_the_synthesisers_whatever_the_reader_has_done_to_that(seconds, monkeypatch):
    python, settings = Conversation(SCENE), SETTINGS | {"seconds": seconds}
    broken = FILES["game/engine/synth.py"].replace("32767", "0 / 0")
    python.turn(Edit(typed={"game/engine/synth.py": broken}, stopped={}))
    content = b64decode(python.ask(MakeSound(settings=settings)))
    with wave.open(BytesIO(content)) as file:
        levels = file.readframes(file.getnframes())
    wanted = synth.samples(synth.Sound(**settings))
    assert max(abs(258 * (a - 128) - b) for a, b in zip(levels, wanted, strict=False)) <= 129
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.init()
    assert pygame.mixer.Sound(BytesIO(content)).get_length() == pytest.approx(seconds, abs=0.002)
    assert clips.seconds_in(media.holding(content), "") == pytest.approx(seconds, abs=0.002)
    assert len(content) < 22_500


@pytest.mark.parametrize(
    ("code", "paths"),
    [("", ["a.png", "../art/b.png"]), ("open('art/b.png')", ["src/a.png", "art/b.png"])],
)
def test_a_path_is_given_from_where_the_program_runs(code, paths):
    python, files = Conversation(SCENE), {"src/a.png": b"a", "art/b.png": b"b"}
    typed = {"program/src/main.py": code, "program/.main": "src/main.py", "program/setup.py": ""}
    with given(files):
        python.turn(Edit(typed=typed, stopped={}))
        assert [python.ask(PathFromMain(main="src/main.py", path=p)) for p in files] == paths
