"""The search index, and the names in the API reference."""

import ast

import griffe

from snippets.build.lookup import module_of
from snippets.build.project import ROOT
from snippets.build.search_index import Section, sections
from snippets.build.unpacked_names import UnpackedNames
from tests.support import FILES

PAGE = """<nav><h2 id="menu">Menu</h2></nav><article>
<section><div><h1 id="fuel">Fuel</h1><p>It burns.</p></div>
<div data-search-exclude><div>A</div><h2 id="hint">hint</h2></div>
<div><p>One</p><p>two</p><pre><span>burn</span><span>(a &lt; b)</span></pre>
<h2 id="game.tank"><code>game/tank.py</code></h2>
<h4 id="game.tank.Tank.fill">
  <code>fill</code></h4>To the top.</div></section>
<dl><dt id="tick">Tick</dt><dd>A step.</dd></dl></article><footer>Next</footer>"""


def test_text_is_filed_under_the_heading_before_it_however_they_are_nested():
    assert sections("fuel/", PAGE) == [
        Section("fuel/", "Fuel", "Fuel", "It burns. One two burn(a < b)"),
        Section("fuel/#game.tank", "Fuel", "game/tank.py", ""),
        Section("fuel/#game.tank.Tank.fill", "Fuel", "Tank.fill", "To the top."),
        Section("fuel/#tick", "Fuel", "Tick", "A step."),
    ]


def test_the_reference_has_every_name_that_a_module_assigns():
    game = griffe.load("game", search_paths=[ROOT], extensions=griffe.Extensions(UnpackedNames()))
    for path in (p for p in FILES if p.startswith("game/") and p.endswith(".py") and "__" not in p):
        lines = [line for line in ast.parse(FILES[path]).body if isinstance(line, ast.Assign)]
        names = [node for line in lines for node in ast.walk(line.targets[0])]
        assigned = {n.id for n in names if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
        assert assigned <= set(game[module_of(path).removeprefix("game.")].members), path
    assert str(game["cabinets.lander.rules.touchdown.SOFTNESS_POINTS"].value) == "50"
