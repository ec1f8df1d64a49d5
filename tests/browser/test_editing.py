"""Editing the source in a page: dragging, pasting, breaking it, and never losing it."""

import pytest
from playwright.sync_api import expect

HANDLING = "chapters/handling/"
LAST_LINE = "    jet.x += jet.vx"


def problem(snippet):
    return snippet.get_by_role("alert")


def marked_line(snippet):
    return snippet.locator(".cm-line:has(.cm-lintRange-error)")


@pytest.mark.warm
def test_a_broken_edit_marks_its_line_while_the_last_good_game_goes_on(reader):
    steer = reader.open(HANDLING).snippet("steer")
    good = reader.replace(steer, "0.84", "0.9").digest()
    text = reader.text(steer)
    for old, new, line, words in [
        ("0.9 ", "1/0 ", "FRICTION = 1/0", "divides by zero"),
        ("def steer", "def turn", "def turn", "`steer` is no longer defined here"),
        ("jet.vx * FRICTION", "jet.vx * FRICTON", "FRICTON", "Did you mean FRICTION?"),
        (LAST_LINE, "    jet.x = None", "jet.x = None", "None where a value is needed"),
        (LAST_LINE, "    jet.vx = float('nan')", "nan", "not a number"),
        ("0.9 ", "0,92 ", "FRICTION = 0,92", "Write 0.92"),
        ("0.9 ", "0.9€ ", "FRICTION = 0.9€", "€"),
        (LAST_LINE, "    while True: pass", "while True", "without ending"),
        (LAST_LINE, "    while True: print('help ' * 99)", "while True", "without ending"),
        (LAST_LINE, "    steer(jet, controls)", "steer(jet, controls)", "keeps calling itself"),
        (LAST_LINE, "    big = [0] * 10**9", "big = ", "more memory"),
    ]:
        reader.write(steer, text.replace(old, new))
        expect(problem(steer)).to_contain_text(words.replace("`", ""))
        expect(problem(steer)).not_to_contain_text("snippets/")
        expect(steer).to_have_attribute("data-state", "error")
        expect(marked_line(steer)).to_contain_text(line)
        assert reader.digest() == good, new
    reader.press("Replay")
    reader.wait_for_tick(50)


@pytest.mark.warm
def test_an_endless_loop_that_is_reached_only_on_firing_is_stopped_too(reader):
    steer = reader.open(HANDLING).snippet("steer")
    reader.replace(steer, LAST_LINE, f"{LAST_LINE}\n    while controls.fire: pass")
    expect(steer).to_have_attribute("data-state", "edited")
    reader.press("Play")
    reader.page.keyboard.down("Space")
    expect(marked_line(steer)).to_contain_text("while controls.fire")
    reader.wait_for_tick(reader.tick() + 20)


@pytest.mark.warm
def test_an_edit_that_hangs_python_is_stopped_kept_and_can_be_reset_after_a_reload(reader):
    steer = reader.open(HANDLING).snippet("steer")
    good = reader.replace(steer, "0.84", "0.9").digest()
    reader.replace(steer, "5.4", "10**10**10")
    expect(problem(steer)).to_contain_text("kept Python busy")
    assert reader.digest() == good
    assert reader.reload().digest() == good
    expect(problem(steer)).to_contain_text("kept Python busy")
    assert "10**10**10" in reader.text(steer)
    reader.press("Reset", steer)
    expect(steer).to_have_attribute("data-state", "original")


@pytest.mark.warm
def test_leaving_a_page_whose_edit_has_hung_python_does_not_hang_the_next(reader):
    steer = reader.open(HANDLING).snippet("steer")
    steer.evaluate("s => s.write(s.text.replace('5.4', '10**10**10'))")
    expect(reader.go("exercises/feel/").game()).to_have_attribute("data-state", "ready")


@pytest.mark.warm
def test_code_from_a_word_processor_just_works(reader):
    steer = reader.open(HANDLING).snippet("steer")
    clean = reader.replace(steer, "0.84", "0.92").digest()
    text = reader.text(steer).replace("    ", "\u00a0" * 4).replace("-TOP", "−TOP")
    reader.write(steer, f"\ufeffstate = ‘play’\u200b\r\n{text}")
    expect(steer).to_have_attribute("data-state", "edited")
    assert reader.digest() == clean


@pytest.mark.warm
@pytest.mark.journey
def test_an_edit_survives_an_instant_reload_reaches_another_tab_and_reset_can_be_undone(reader):
    steer = reader.open(HANDLING).snippet("steer")
    first, edited = reader.digest(), reader.text(steer).replace("0.84", "0.92")
    reader.write(steer, edited)
    assert reader.reload().digest() != first
    assert reader.text(steer) == edited
    other = reader.page.context.new_page()
    other.goto(reader.page.url)
    theirs = other.locator("live-snippet").first
    expect(theirs).to_contain_text("0.92")
    reader.press("Reset", steer)
    expect(theirs).to_contain_text("0.84")
    reader.press("Undo reset", steer)
    expect(theirs).to_contain_text("0.92")
    other.close()


@pytest.mark.warm
@pytest.mark.journey
def test_only_the_number_drags_by_pointer_or_keys_and_the_picture_follows(reader):
    page, steer = reader.open(HANDLING).page, reader.snippet("steer")
    reader.replace(steer, "FRICTION = 0.84", 'x1 = 0.84 + len("p2")  # 7\nFRICTION = x1 - 2')
    line = steer.locator(".cm-line", has_text="x1 = ")
    expect(line.locator(".draggable")).to_have_text(["0.84"])
    reader.seek(60)
    picture, figure = reader.picture(), page.locator("live-figure[data-figure$=top_speed]").last
    line.locator(".draggable").hover()
    box = line.locator(".draggable").bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2 + 26, box["y"], steps=4)
    expect(line).to_have_text('x1 = 0.88 + len("p2")  # 7')
    assert reader.settle().picture() != picture
    assert reader.tick() == 60
    page.mouse.up()
    expect(figure).to_have_text("4.547")
    line.locator(".draggable").click()
    page.keyboard.press("Alt+ArrowDown")
    expect(line).to_contain_text("0.87")


@pytest.mark.warm
@pytest.mark.journey
def test_a_slider_a_suggestion_and_a_switch_all_work_the_same_game(reader):
    page, steer = reader.open(HANDLING).page, reader.snippet("steer")
    first = reader.digest()
    page.get_by_role("button", name="At 0.92").click()
    suggested = reader.digest()
    expect(page.get_by_role("slider", name="FRICTION")).to_have_value("0.92")
    page.get_by_role("slider", name="FRICTION").fill("0.84")
    expect(steer).to_have_attribute("data-state", "original")
    assert reader.digest() == first != suggested
    page.get_by_role("radio", name="Side by side").first.check()
    assert reader.digest() not in (first, suggested)
    expect(reader.game().locator(".watched")).to_contain_text("switched")
    expect(steer).to_have_attribute("data-state", "original")


@pytest.mark.warm
@pytest.mark.moving
def test_on_a_phone_a_number_drags_by_touch_with_the_game_in_view(phone):
    page, steer = phone.open(HANDLING).page, phone.snippet("steer")
    number = steer.locator(".draggable", has_text="0.84")
    number.evaluate("n => n.scrollIntoView({block: 'center'})")
    box, touch = number.bounding_box(), page.context.new_cdp_session(page)
    for kind, across in ("touchStart", 0), ("touchMove", 25), ("touchMove", 50):
        point = {"x": box["x"] + 9 + across, "y": box["y"] + 9}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(steer).to_contain_text("FRICTION = 0.92")
    expect(phone.game().locator(".glass canvas")).to_be_in_viewport(ratio=1)
    expect(phone.game()).to_have_attribute("data-state", "playing")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.journey
def test_the_solution_leaves_the_attempt_alone_and_a_pass_shows_on_the_index(reader):
    page, steer = reader.open("exercises/feel/").page, reader.snippet("steer")
    panel = page.locator("live-exercise")
    attempt = reader.replace(steer, "0.84", "0.95").text(steer)
    reader.press("Check", panel)
    expect(panel).to_contain_text("faster than before")
    expect(reader.game()).to_have_attribute("data-tick", "70")
    reader.press("Hint", panel)
    expect(panel.locator("li:visible")).to_have_count(1)
    reader.press("Solution", panel)
    expect(panel.locator("ins").first).to_be_visible()
    reader.press("Solution", panel)
    assert reader.text(steer) == attempt
    reader.replace(steer, "0.62", "0.17").press("Check", panel)
    expect(panel).to_have_attribute("data-state", "passed")
    reader.go("exercises/")
    passed = page.locator("td", has=page.get_by_role("img", name="passed"))
    expect(passed).to_have_text("Put the jet on ice")
    level = reader.go("exercises/ceilings/").snippet("level_at")
    rest = "(min(1, scroll % 2400 / 800) if scroll >= 2400 else 1)"
    reader.replace(level, "return scroll", f"return {rest} * scroll")
    reader.press("Check", second := page.locator("live-exercise").last)
    expect(second).to_have_attribute("data-state", "passed")
    page.goto(reader.site + "exercises/")
    expect(passed).to_have_text(["A rest after each bridge", "Put the jet on ice"])


def test_any_standard_module_can_be_imported_and_print_shows(reader):
    steer = reader.open(HANDLING).snippet("steer")
    lines = "import statistics, email.utils\nprint('<b>', statistics.median([1, 5, 9]))\n"
    reader.replace(steer, "TOP_SPEED = ", f"{lines}TOP_SPEED = ")
    expect(reader.game().locator(".printed")).to_have_text("0: <b> 5")
