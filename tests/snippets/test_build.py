import re
import subprocess
import sys
from html import unescape

import pytest

from snippets.build.project import ROOT
from snippets.source import SourceError
from tests.support import converted, source, suggested


@pytest.mark.slow
def test_a_symbol_that_does_not_exist_fails_the_build_with_the_page_and_the_name(tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/lost.md").write_text("# Lost\n\n@snippet game/sim/jet.py:stear\n")
    config = tmp_path / "mkdocs.yml"
    config.write_text(f"site_name: Test\nhooks: ['{ROOT}/snippets/build/plugin.py']\n")
    command = [sys.executable, "-m", "mkdocs", "build", "-f", config]
    build = subprocess.run(command, capture_output=True, text=True)
    assert build.returncode != 0
    assert "'lost.md': game/sim/jet.py has no symbol named stear" in build.stderr
    assert "Traceback" not in build.stderr


@pytest.mark.parametrize(
    ("markdown", "words"),
    [
        (
            "@snippet game/sim/jet.py:FRICTION\n\n@snippet game/sim/jet.py:ACCELERATION..steer",
            "overlaps",
        ),
        ("@scene handling.Nothing", "cannot find handling.Nothing"),
        ("{{ handling.nothing }}", "cannot find handling.nothing"),
        ("@slider FRICTION 0 1 0.1", "no snippet on this page sets FRICTION"),
        ("[go](set:nothing=1)", "knob named nothing"),
        ("@snipet game/sim/jet.py:steer", "is no directive"),
        ("/// predict | Well?\n- One\n- Two\n\nWhy.\n///", "needs options"),
        ("@show x", "comes before any scene"),
        ("@scene handling.Slalom\n@show x, Pixels, speed", "no instrument named “speed”"),
        ("@minutes soon", "needs a whole number"),
        ("/// remember\n- One\n- Two\n///", "exactly three lines"),
        ("/// remember\n- One\n- Two\n- Three\n- Four\n///", "exactly three lines"),
    ],
)
def test_a_directive_that_names_nothing_is_refused(markdown, words):
    with pytest.raises(SourceError, match=words):
        converted(markdown)


def test_a_directive_in_a_code_block_is_only_text():
    assert "live-" not in converted("```\n@snippet nothing\n```\n\n`{{ no.thing }}`")


def test_a_switch_shows_its_code_whole_and_first_and_folds_the_real_code():
    html = converted("@scene loop.gauges.Backlog\n\n@switch loop.NO_CAP")
    shown, folded = (
        unescape(re.sub(r"<(?!mark).*?>", "", code))
        for code in re.findall(r"(?s)<code>(.*?)</code>", html)
    )
    [(reference, naive)] = suggested("loop.NO_CAP").items()
    docstring = source(reference).splitlines(keepends=True)[1]
    assert '"""' in docstring and shown == naive.replace(docstring, "")
    cap = "    clock.backlog = min"
    assert folded == source(reference).replace(docstring, "").replace(cap, f"<mark>{cap}")
    assert html.index("<code>") < html.index("<details") < html.rindex("<code>")
