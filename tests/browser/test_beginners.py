"""What beginners type, in the Python that a browser really has."""

import pytest
from playwright.sync_api import expect

HANDLING = "chapters/handling/"
LAST_LINE = "    jet.x += jet.vx"
WINDY = """\
import itertools, logging, random, time, warnings
from datetime import datetime
wind = 0
logging.warning("logged")
warnings.warn("warned")
TOP_SPEED = """
GUSTS = """\
    global wind
    wind += 0.0005
    jet.vx += wind + random.uniform(-0.5, 0.5) + time.time() % 0.01
    jet.x += jet.vx + datetime.now().microsecond / 1e7"""


@pytest.mark.warm
def test_state_dice_and_clocks_give_one_picture_a_tick_and_the_same_run_after_a_reload(reader):
    steer = reader.open(HANDLING).snippet("steer")
    windy = reader.text(steer).replace("TOP_SPEED = ", WINDY).replace(LAST_LINE, GUSTS)
    counted = windy.replace("wind = 0", "wind, ticks = 0, itertools.count()")
    for text in windy, counted.replace("0.0005", "next(ticks) / 1e5"):
        reader.write(steer, text)
        digest, pictures = reader.digest(), {}
        expect(steer.get_by_role("alert")).to_be_hidden()
        for tick in 70, 30, 130, 70, 130, 30:
            reader.seek(tick)
            assert pictures.setdefault(tick, reader.picture()) == reader.picture()
        printed = reader.game().locator(".printed")
        expect(printed).to_contain_text("0: WARNING:root:logged")
        expect(printed).to_contain_text("UserWarning: warned")
    assert reader.reload().digest() == digest


@pytest.mark.warm
def test_code_too_tangled_to_compile_gets_a_message_and_python_lives_on(reader):
    steer = reader.open(HANDLING).snippet("steer")
    text, alert, unedited = reader.text(steer), steer.get_by_role("alert"), reader.digest()

    def add(lines):
        reader.write(steer, f"{text}\n{lines}\n")
        return reader.settle()

    add("a = " + "+".join("1" * 201) + "\nb = " + "[" * 50 + "]" * 50)
    expect(alert).to_be_hidden()
    for tangle in "+".join("1" * 1000), "(" * 199 + "1" + ")" * 199:
        add(f"a = {tangle}")
        expect(alert).to_contain_text("more than Python can read in a browser")
    assert reader.faults == []
    add("a = " + "1 if a else " * 3000 + "1")  # which only trying it finds out
    expect(alert).to_be_visible()
    reader.faults.clear()  # Pyodide's last words
    assert reader.reload().digest() == unedited
    expect(alert).to_be_visible()


@pytest.mark.warm
def test_p_stops_a_flight_and_p_space_or_resume_flies_on(reader):
    page, game = reader.open("").page, reader.game()
    reader.press("Play")
    resume = game.get_by_role("button", name="Resume", exact=True)
    reader.wait_for_tick(1)
    for fly_on in lambda: page.keyboard.press("p"), lambda: page.keyboard.press(" "), resume.click:
        expect(game).to_have_attribute("data-state", "playing")
        page.keyboard.press("p")
        expect(resume).to_be_visible()
        paused_at = reader.settle().tick()
        fly_on()
        reader.wait_for_tick(paused_at + 5)
