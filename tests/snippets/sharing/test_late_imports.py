"""What a download for the web foresees of a game's imports."""

import pytest

from snippets.core.importing import lazy_stdlib
from tests.snippets.links.support import BENCH, COURSE, extracted

MAIN = "program/river.py"


def found_in(line):
    files = {MAIN: f"import pygame\ndef late(name):\n    {line}\n", "program/util.py": "A = 1\n"}
    return extracted(COURSE, files)


@pytest.fixture(autouse=True)
def pieces(monkeypatch):
    monkeypatch.setattr(lazy_stdlib.finder, "modules", {"turtle": "turtle", "jedi.api": "jedi"})


@pytest.mark.parametrize("line", ["__import__(name)", "map(import_module, name)", "exec(name)"])
def test_an_import_that_is_worked_out_brings_the_whole_library(line):
    assert {"turtle", "jedi.api"} & set(found_in(line)["imports"]) == {"turtle"}


def test_without_one_a_word_in_quotes_is_only_a_word():
    assert "turtle" not in found_in("eval(name), 'turtle'")["imports"]


def test_a_module_that_a_download_lacks_all_the_same_is_named():
    (finder := lazy_stdlib.LazyStdlib()).receive("csv", "")
    with pytest.raises(ImportError, match="`csv` was left out of this file"):
        finder.archive("csv", "csv")


def test_only_a_module_that_cannot_be_had_is_named():
    found = found_in("import util, csv, far.away; from . import util")
    assert found["unavailable"] == ["far"]
    mine = {"game/sim/jet.py:ACCELERATION": "ACCELERATION = 1"}
    assert extracted(BENCH, mine)["unavailable"] == []
