"""Editors on CSS, and the frame-time meter."""

import pytest
from playwright.sync_api import expect

FLICKER = "chapters/flicker/"


@pytest.fixture
def flicker(warm_reader):
    return warm_reader().go("").go(FLICKER)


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
    reader.open(FLICKER)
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


@pytest.mark.warm
def test_the_blur_check_reads_any_colour_that_the_browser_does(reader):
    reader.go("exercises/blur/")
    panel = reader.page.locator("live-exercise#blur")
    for background, verdict in {
        "color-mix(in srgb, black 70%, transparent)": "Passed",
        "midnightblue": "100% opaque",
        "oklch(0.15 0.03 250 / 0.75)": "Passed",
        "color-mix(in oklab, var(--tint) 30%, transparent)": "with a white flash behind",
        "linear-gradient(to top, rgb(0 0 0 / 70%), hsla(220, 90%, 9%, 0.8))": "Passed",
        "color-mix(in srgb, currentColor 70%, transparent)": "a contrast of 1.0",
        "rgb(0 0 0 70%)": "should be a colour",
    }.items():
        rule = f".pane {{ --tint: Navy; color: snow; background: {background} }}"
        reader.write(reader.snippet("pane.css"), rule)
        reader.press("Check", panel)
        expect(panel).to_have_attribute("aria-busy", "false")
        expect(panel.get_by_role("status")).to_contain_text(verdict)
