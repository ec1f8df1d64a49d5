from dataclasses import replace

import pytest
from playwright.sync_api import expect

from game.engine.synth import SAMPLE_RATE, samples
from game.view import sounds
from tests.browser.scripts import LISTEN


@pytest.fixture
def listener(reader):
    reader.page.add_init_script(LISTEN)
    return reader.open("chapters/sound/")


def next_sound(reader):
    reader.page.wait_for_function("() => heard.length")
    return reader.page.evaluate("heard.shift()")


def recorded(sound):
    return [SAMPLE_RATE, ",".join(map(str, samples(sound)))]


def wait_for_the_end(reader):
    game = reader.game()
    expect(game).to_have_attribute("data-state", "paused")
    expect(game).to_have_attribute("data-tick", "45")


@pytest.mark.moving
def test_the_samples_that_reach_web_audio_are_those_that_cpython_makes(listener):
    listener.press("Replay")
    assert next_sound(listener) == recorded(sounds.COIN)
    listener.press("Show all instruments")
    presets = {
        "shot": sounds.SHOT,
        "laser": sounds.LASER,
        "alarm": sounds.ALARM,
        "gulp": sounds.gulp(0.25),
        "boom": sounds.boom(1),
    }
    for name, sound in presets.items():
        listener.game().get_by_role("radio", name=name).check()
        assert next_sound(listener) == recorded(sound), name


@pytest.mark.moving
def test_an_edit_is_silent_until_the_reader_has_pressed_something_and_heard_after(listener):
    listener.replace(listener.snippet("COIN"), "987", "500")  # which replays, with no click
    wait_for_the_end(listener)
    assert listener.page.evaluate("[contexts, heard.length]") == [0, 0]
    listener.press("Replay")
    assert next_sound(listener) == recorded(replace(sounds.COIN, hz=500))
    listener.replace(listener.snippet("COIN"), "500", "600")
    assert next_sound(listener) == recorded(replace(sounds.COIN, hz=600))


def test_mute_holds_from_one_visit_to_the_next_and_in_every_tab(listener):
    listener.press("Mute")
    mute = listener.reload().find("Mute")
    expect(mute).to_have_attribute("aria-pressed", "true")
    listener.press("Replay")
    wait_for_the_end(listener)
    assert listener.page.evaluate("[contexts, heard.length]") == [0, 0]
    mute.click()
    listener.press("Replay")
    assert next_sound(listener) == recorded(sounds.COIN)
    (other := listener.page.context.new_page()).goto(f"{listener.site}glossary/")
    other.evaluate("localStorage['upriver:preferences'] = JSON.stringify({muted: true})")
    expect(listener.game().locator(".mute")).to_have_attribute("aria-pressed", "true")
    other.close()
