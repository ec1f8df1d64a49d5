"""What would have a browser restyle the whole page on every frame of a game."""

import re

from snippets.build.bundle import PAGES
from snippets.build.project import ROOT
from snippets.build.scripts import compiled


def test_no_has_selector_asks_whether_something_is_empty():
    """It would be looked at again whenever any text changed, such as a watched value's."""
    sheets = {path.name: path.read_text("utf-8") for path in ROOT.glob("snippets/**/*.css")}
    assert sheets
    assert [name for name, text in sheets.items() if re.search(r":has\([^)]*:empty", text)] == []


def test_no_has_selector_ends_in_what_most_of_a_page_is():
    """With one such as `a:has(b) > *`, Chromium restyles all the text when any element is added."""
    css = compiled("main", PAGES, BUILD={})["main.css"].decode().replace(":has(", "HAS(")
    while (plainer := re.sub(r"\([^()]*\)", "", css)) != css:
        css = plainer
    assert "HAS" in css
    assert re.findall(r"[^{},]*HAS[^{},]*[ >~+](?:\*|:not|span|div)[,{]", css) == []
