import re

from snippets.build.project import DOCS
from tests.snippets.inside.support import Paused
from tests.support import FILES, source

EXAMPLES = "snippets/scenes/python/examples.py"


def test_each_section_quotes_a_real_line_of_the_game():
    page = (DOCS / "python.md").read_text("utf-8")
    quotes = re.findall(r'```python title="(.+)"\n(.+)\n```', page)
    assert len(quotes) == page.count("\n## ")
    for path, line in quotes:
        assert line in map(str.strip, FILES[path].splitlines())


def test_the_second_call_is_the_choppers_and_the_fourth_the_ducks():
    editor = f"{EXAMPLES}:sprite_for..parade"
    talk = Paused("python.pictures.Match", 1, {editor: source(editor)})
    for call, kind, answer in (2, "chopper", "return HELICOPTER"), (4, "duck", "return JET"):
        seen = talk.beside(editor, calls={f"{EXAMPLES}:sprite_for": call})
        assert kind in seen["def sprite_for(kind: str, x: int) -> Canvas:"]
        assert [line for line in seen if line.startswith("return")] == [answer]


def test_the_first_jet_has_room_for_fuel_and_the_second_has_none():
    editor = f"{EXAMPLES}:top_up..pit_stop"
    talk = Paused("python.pictures.Walrus", 1, {editor: source(editor)})
    for call, answer in (1, "True"), (2, "False"):
        seen = talk.beside(editor, calls={f"{EXAMPLES}:top_up": call})
        assert seen["if room := 100 - fuel:"] == answer
