from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.engine.recording import loads
from tests.bench.browsers import firefox
from tests.browser.reader import Reader
from tests.support import constants, played


@pytest.mark.skipif(not firefox(), reason="Firefox is not on PATH")
def test_the_main_path_gives_cpythons_digests_in_firefox(playwright, site):
    with playwright.firefox.launch(channel="moz-firefox", executable_path=firefox()) as browser:
        reader = Reader(browser.new_page(viewport={"width": 1440, "height": 900}), site)
        first, game = reader.open("chapters/handling/").digest(), reader.game()
        assert first == played("handling.Slalom").digest()
        reader.press("Play")
        reader.page.keyboard.down("ArrowRight")
        expect(game).to_have_attribute("data-controls", "right")
        reader.wait_for_tick(60)
        reader.page.keyboard.up("ArrowRight")

        steer, icy = reader.snippet("steer"), constants("game/sim/jet.py", FRICTION=0.92)
        reader.replace(steer, "FRICTION = 0.84", "import statistics\nFRICTION = 0.92")
        assert reader.digest() == played("handling.Slalom", icy).digest()
        expect(game.locator(".verdict")).to_contain_text("in sideways speed")
        reader.press("Reset", steer)
        assert reader.digest() == first

        path = Path(__file__).parents[1] / "recordings/upriver.upriver.json"
        reader.go("workbench/").page.locator("input[type=file]").set_input_files(path)
        expect(game).to_have_attribute("data-run-digest", loads(path.read_bytes()).digest)
        assert reader.faults == []
