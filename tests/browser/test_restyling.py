"""Editors on CSS, and the frame-time meter."""

import pytest
from playwright.sync_api import expect

FLICKER = "chapters/flicker/"


@pytest.fixture
def flicker(tourist):
    tourist.go("")
    return tourist.go(FLICKER)


def crt(reader, name):
    """A property of the CRT sheet over the page's first game, whether or not it is switched on."""
    return (
        reader.game()
        .locator(".glass")
        .evaluate(
            """(glass, name) => {
            glass.classList.add('crt')
            return getComputedStyle(glass, '::after')[name]
        }""",
            name,
        )
    )


def test_edited_css_replaces_the_original_on_its_own_page_only(flicker):
    real = crt(flicker, "backgroundImage")
    assert "repeating-linear-gradient" in real
    flicker.write(flicker.snippet("crt.css"), ".crt::after { content: 'mine' }")
    assert (crt(flicker, "content"), crt(flicker, "backgroundImage")) == ('"mine"', "none")
    flicker.go("chapters/handling/")
    assert (crt(flicker, "content"), crt(flicker, "backgroundImage")) == ('""', real)
    flicker.go(FLICKER)
    assert crt(flicker, "content") == '"mine"'
    flicker.press("Reset", flicker.snippet("crt.css"))
    assert crt(flicker, "backgroundImage") == real


def test_edited_css_replaces_the_original_when_its_page_is_the_first_to_open(reader):
    reader.page.add_init_script(
        "addEventListener('DOMContentLoaded', () => { window.reloaded = new Promise(done =>"
        " document.querySelector('[href$=\"/main.css\"]').onload = done) }, {once: true})"
    )
    reader.open(FLICKER).page.evaluate("() => reloaded")
    reader.write(reader.snippet("crt.css"), ".crt::after { content: 'mine' }")
    assert crt(reader, "backgroundImage") == "none"


@pytest.mark.parametrize(
    "css",
    [
        "* { display: none !important }",
        "} } live-snippet, body:has(&), :root { display: none }",
        ".pane, :scope { position: fixed; inset: 0; z-index: 999; width: 200vw; height: 200vh;"
        " max-height: none; background: red; pointer-events: auto }",
        "@media all { @property --surface { syntax: '<length>'; inherits: false;"
        " initial-value: 0px } }",
    ],
)
def test_no_css_can_hide_its_own_editor(flicker, css):
    editor = flicker.snippet("pane.css")
    background = editor.evaluate("editor => getComputedStyle(editor).backgroundColor")
    flicker.write(editor, css)
    expect(editor).to_have_attribute("data-state", "edited")
    expect(editor).to_have_css("background-color", background)
    flicker.press("Reset", editor)
    expect(editor).to_have_attribute("data-state", "original")


def test_the_controls_dress_the_glass_and_the_meter_names_what_it_measures(flicker):
    page, game = flicker.page, flicker.game()
    page.get_by_label("Frost the glass").check()
    page.get_by_label("Give the canvas its own layer").check()
    page.locator("live-panes input").fill("1")
    expect(game.locator(".pane")).to_have_count(2)
    flicker.press("Replay")
    expect(game.locator(".trial").first).to_contain_text("2 panes, blur(12px), own layer")


def test_the_meter_runs_only_while_its_game_plays_and_its_page_is_open(flicker):
    meter = flicker.game().locator("live-meter")
    expect(meter).to_have_attribute("data-measuring", "false")
    expect(meter.locator(".trial")).to_have_count(0)
    flicker.press("Replay")
    expect(meter.locator(".trial")).to_contain_text("ms")
    flicker.press("Pause")
    expect(meter).to_have_attribute("data-measuring", "false")
    flicker.press("Replay")
    expect(meter).to_have_attribute("data-measuring", "true")
    left_behind = meter.element_handle()
    flicker.go("")
    flicker.page.wait_for_function("meter => meter.dataset.measuring === 'false'", arg=left_behind)
