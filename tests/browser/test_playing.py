"""Flying a game in a page: keys, touch, gamepad, the timeline, and the page around it."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import pad_key
from tests.browser.axe import violations

HANDLING = "chapters/handling/"

FAKE_PAD = """
window.pad = {axes: [0, 0], buttons: Array.from({length: 16}, () => ({pressed: false}))}
pad.mapping = 'standard'
navigator.getGamepads = () => [window.pad, null]
"""
# Frames come only when the test gives them, each stamped with the time that it chooses.
HAND_CRANKED = """
async ([hertz, seconds]) => {
  const game = document.querySelector('live-game'), real = requestAnimationFrame
  const answered = () => new Promise((done, fail) => {
    const timer = setTimeout(() => fail(new Error(`No news: ${game.dataset.state}`)), 60_000)
    game.addEventListener('news', () => done(clearTimeout(timer)), {once: true})
  })
  let waiting = [], time = 1e7
  window.requestAnimationFrame = callback => waiting.push(callback)
  const frame = async () => {
    const heard = answered(), due = waiting
    waiting = []
    for (const callback of due) callback(time)
    await heard
    while (game.dataset.settled !== 'true') await answered()
  }
  const {painter} = game.screen, {paint} = painter
  painter.paint = () => {}  // which is most of a frame's cost, and none of its pace
  game.send({command: 'Play'})
  while (game.dataset.settled !== 'true') await answered()
  await frame(); await frame()
  const first = Number(game.dataset.tick)
  for (let i = 0; i < hertz * seconds; i++) { time += 1000 / hertz; await frame() }
  window.requestAnimationFrame = real
  painter.paint = paint
  const ticks = Number(game.dataset.tick) - first
  game.send({command: 'Pause', pinned: true})
  for (const callback of waiting) real(callback)
  while (game.dataset.settled !== 'true') await answered()
  return ticks
}
"""


def watched(reader, name):
    entry = reader.game().locator(".watched div", has=reader.page.get_by_text(name, exact=True))
    return entry.locator("b").first


def fly(reader):
    reader.press("Play")
    expect(reader.game()).to_have_attribute("data-state", "playing")


@pytest.mark.warm
@pytest.mark.journey
def test_fly_edit_and_reset(reader):
    reader.open(HANDLING)
    game, keys = reader.game(), reader.page.keyboard
    expect(game).to_have_attribute("data-state", "ready")
    fly(reader)
    keys.down("ArrowRight")
    expect(game).to_have_attribute("data-controls", "right")
    reader.wait_for_tick(reader.tick() + 12)
    keys.up("ArrowRight")
    reader.press("Pause")
    expect(game).to_have_attribute("data-state", "paused")
    first, flown = reader.digest(), game.get_attribute("data-run-digest")
    assert flown != first
    assert float(watched(reader, "x").text_content()) > 260

    steer = reader.snippet("steer")
    reader.replace(steer, "0.84", "0.92")
    expect(steer).to_have_attribute("data-state", "edited")
    assert reader.digest() != first
    assert game.get_attribute("data-run-digest") != flown
    expect(game.locator(".verdict")).to_contain_text("changes “sideways speed”")

    reader.press("Reset", steer)
    assert reader.digest() == first
    assert game.get_attribute("data-run-digest") == flown
    expect(steer).to_have_attribute("data-state", "original")


@pytest.mark.warm
def test_the_game_and_the_page_each_keep_their_own_keys(reader):
    page, game = reader.open(HANDLING).page, reader.game()
    fly(reader)
    for key in ["s", "f", "/", "n", "p", ",", ".", "ArrowDown", "ArrowUp", "Space"]:
        page.keyboard.press(key)
    expect(game.locator(".glass canvas")).to_be_focused()
    assert page.url.endswith(HANDLING)
    assert page.evaluate("scrollY") == 0

    steer = reader.snippet("steer")
    steer.locator(".cm-content").focus()
    page.keyboard.type("#a d")
    page.keyboard.down("a")
    expect(game).to_have_attribute("data-controls", "")
    page.keyboard.up("a")
    assert reader.text(steer).startswith("#a da")
    search = page.get_by_role("textbox", name="Search")
    search.press_sequentially("a d")
    expect(search).to_have_value("a d")
    search.fill("")
    search.press_sequentially("smoothstep")
    expect(page.locator(".search-box ol")).to_contain_text("The river")


@pytest.mark.warm
def test_keys_go_by_position_and_nothing_stays_held(reader):
    page, game = reader.open(HANDLING).page, reader.game()
    fly(reader)
    game.locator(".glass canvas").dispatch_event("keydown", {"code": "KeyA", "key": "q"})  # AZERTY
    expect(game).to_have_attribute("data-controls", "left")
    page.keyboard.press("ArrowLeft")
    expect(game).to_have_attribute("data-controls", "left")
    page.get_by_role("textbox", name="Search").focus()
    expect(game).to_have_attribute("data-controls", "")
    expect(game).to_have_attribute("data-state", "paused")


def test_a_gamepad_steers_keeps_its_hold_when_a_key_is_let_go_and_resumes_after_escape(reader):
    reader.page.add_init_script(FAKE_PAD)
    page, game = reader.open(HANDLING).page, reader.game()
    fly(reader)
    page.evaluate("pad.axes[0] = -1; pad.buttons[0].pressed = true")
    page.keyboard.press("ArrowLeft")
    expect(game).to_have_attribute("data-controls", "left fire")
    expect(watched(reader, "sideways speed")).to_contain_text("-")
    page.keyboard.press("Escape")
    expect(game).to_have_attribute("data-state", "paused")
    page.evaluate("pad.buttons[9].pressed = true")
    expect(game).to_have_attribute("data-state", "playing")
    expect(game.locator(".glass canvas")).to_be_focused()


@pytest.mark.warm
def test_space_flies_on_after_escape_and_never_replaces_a_flight(reader):
    keys, game = reader.open(HANDLING).page.keyboard, reader.game()
    fly(reader)
    reader.wait_for_tick(40)
    keys.press("Escape")
    expect(game).to_have_attribute("data-state", "paused")
    flown = reader.settle().tick()
    game.evaluate("""game => {
        game.ticks = []
        game.addEventListener('news', ({detail}) => game.ticks.push(detail.position.ticks))
    }""")
    keys.press("Space")
    reader.wait_for_tick(flown + 5)
    expect(game).to_have_attribute("data-flying", "true")
    keys.press("Escape")
    reader.seek(10)
    game.locator(".glass canvas").press("Space")
    reader.wait_for_tick(15)
    expect(game).to_have_attribute("data-flying", "false")
    assert min(game.evaluate("game => game.ticks")) >= flown


@pytest.mark.warm
@pytest.mark.moving
def test_handing_back_to_the_pilot_plays_on_and_a_figure_forgets_an_edit_that_is_reset(reader):
    page, game = reader.open("chapters/difficulty/").page, reader.game()
    fly(reader)
    page.get_by_role("button", name="hand back to the pilot").click()
    expect(game).to_have_attribute("data-flying", "false")
    expect(game).to_have_attribute("data-state", "playing")

    figure = page.locator("live-figure[data-figure$=fastest_enemy]").first
    tooltip, built = figure.get_attribute("title"), figure.inner_text()
    page.get_by_role("slider", name="MOST_EXTRA_SPEED").fill("2")
    expect(figure).to_have_attribute("title", f"Before your edit: {built}")
    reader.press("Reset", page.locator("live-snippet[data-state=edited]"))
    expect(figure).to_have_attribute("title", tooltip)


@pytest.mark.warm
def test_a_fault_in_our_own_script_is_called_ours_spares_the_edit_and_ends_with_retry(reader):
    game, steer = reader.open(HANDLING).game(), reader.snippet("steer")
    edited = reader.replace(steer, "0.84", "0.92").digest()
    text = reader.text(steer)
    game.evaluate("game => { game.readouts.show = () => { throw new Error('a <b>slip</b>') } }")
    reader.press("Step")
    expect(game.get_by_role("alert")).to_contain_text("Upriver itself has gone wrong")
    game.get_by_text("Details, for a bug report").click()
    expect(game.locator("details pre")).to_contain_text("a <b>slip</b>")
    expect(game.get_by_role("button", name="Retry")).to_be_in_viewport(ratio=1)
    expect(steer).to_have_attribute("data-state", "edited")
    assert violations(reader.page) == []

    game.evaluate("game => { delete game.readouts.show; delete game.dataset.digest }")
    reader.press("Retry")
    assert reader.digest() == edited
    expect(game.get_by_role("alert")).to_have_count(0)
    assert (reader.reload().digest(), reader.text(steer)) == (edited, text)


@pytest.mark.journey
def test_one_tap_starts_the_game_with_sound_refused_and_a_lost_touch_is_let_go(phone):
    phone.page.add_init_script("AudioContext.prototype.resume = () => Promise.reject(new Error())")
    page, game = phone.open(HANDLING).page, phone.game()
    game.get_by_role("button", name="Play", exact=True).tap()
    expect(game).to_have_attribute("data-state", "playing")
    touch = page.context.new_cdp_session(page)
    thumbs = [pad_key(game, name).bounding_box() for name in ("Right", "Space")]
    points = [{"x": box["x"] + 25, "y": box["y"] + 25, "id": i} for i, box in enumerate(thumbs)]
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points})
    expect(game).to_have_attribute("data-controls", "right fire")
    expect(watched(phone, "x")).not_to_have_text("240.00")
    touch.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    expect(game).to_have_attribute("data-controls", "")


@pytest.mark.warm
def test_a_flight_outlasts_a_trip_to_an_anchor_and_to_the_scenes_run(reader):
    page, game = reader.open(HANDLING).page, reader.game()
    fly(reader)
    reader.wait_for_tick(10)
    reader.press("Pause")
    flown = reader.settle().game().get_attribute("data-run-digest")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.evaluate("location.hash = 'handling'")
    reader.press("Show demo")
    expect(game).to_have_attribute("data-run-digest", reader.digest())
    reader.press("Show yours")
    expect(game).to_have_attribute("data-run-digest", flown)
    assert not [url for url in asked if HANDLING in url]


@pytest.mark.warm
def test_tab_and_escape_lead_from_the_header_to_the_footer(reader):
    page = reader.open(HANDLING).page
    in_footer, editors = "!!document.activeElement.closest('.md-footer')", 0
    page.locator("article a, article [tabindex='0']").first.focus()
    for _ in range(150):
        if page.evaluate("document.activeElement.matches('.cm-content')"):
            editors += 1
            page.keyboard.press("Escape")
        page.keyboard.press("Tab")
        if page.evaluate(in_footer):
            break
    assert page.evaluate(in_footer)
    assert editors == page.locator("live-snippet[data-state=original]").count() > 0


@pytest.mark.warm
def test_scrubbing_and_stepping_give_the_picture_that_playing_does(reader):
    reader.open("workbench/").press("Replay")
    boom = int(reader.game().locator(".marks span").first.evaluate("m => m.title.match(/\\d+/)[0]"))
    reader.wait_for_tick(boom + 3)
    reader.press("Pause")
    tick, played = reader.settle().tick(), reader.picture()
    reader.seek(800)
    assert reader.picture() != played
    reader.seek(tick + 1)
    reader.press("Back")
    assert reader.settle().picture() == played
    reader.press("Step")
    expect(reader.game()).to_have_attribute("data-tick", str(tick + 1))


@pytest.mark.warm
def test_the_reader_can_take_over_at_any_tick_hand_back_and_jump(reader):
    game = reader.open("workbench/").game()
    reader.seek(200)
    before = reader.picture()
    reader.press("Take the controls")
    reader.wait_for_tick(210)
    reader.press("Let the computer play")
    expect(game).to_have_attribute("data-flying", "false")
    reader.settle().seek(200)
    assert reader.picture() == before
    assert game.get_attribute("data-run-digest") != reader.digest()
    reader.press("More")
    game.get_by_label("Distance").fill("9000")
    reader.press("Jump")
    reader.wait_to_hear("flying at distance 9,0")


@pytest.mark.warm
def test_the_game_keeps_the_same_pace_at_every_refresh_rate(reader):
    reader.page.set_viewport_size({"width": 1000, "height": 450})
    reader.open(HANDLING)
    for hertz, seconds in (30, 3), (60, 3), (144, 2), (240, 1):
        ticks = reader.page.evaluate(HAND_CRANKED, [hertz, seconds])
        assert ticks == pytest.approx(60 * seconds, abs=1)


@pytest.mark.warm
def test_with_reduced_motion_an_edit_changes_the_picture_but_starts_nothing(reader):
    reader.go(HANDLING)
    tick, picture = reader.tick(), reader.picture()
    reader.replace(reader.snippet("steer"), "0.84", "0.92")
    assert (reader.tick(), reader.game().get_attribute("data-state")) == (tick, "ready")
    assert reader.picture() != picture


def test_five_trips_to_the_next_chapter_and_back_leave_one_worker_and_one_loop(reader):
    page, started = reader.page, []
    page.on("frameattached", lambda frame: started.append(frame))
    first = reader.open(HANDLING).digest()
    for _ in range(5):
        fly(reader)
        reader.go("exercises/feel/")
        page.go_back()
        expect(page.locator("live-game[data-scene='handling.Slalom']")).to_be_visible()
        assert reader.digest() == first
    assert len(started) == 1
    assert reader.page.evaluate(HAND_CRANKED, [60, 1]) == pytest.approx(60, abs=1)
    reader.replace(reader.snippet("steer"), "0.84", "0.92")
    assert reader.digest() != first
    assert (
        reader.snippet("steer").locator(".cm-scroller").evaluate("e => getComputedStyle(e).display")
        == "flex"
    )


@pytest.mark.warm
def test_a_still_chart_offers_no_replay(reader):
    chart = reader.go("chapters/palette/").page.locator("live-game:has(.still)").first
    expect(chart.get_by_role("button", name="More")).to_be_visible()
    expect(chart.get_by_role("button", name="Replay", include_hidden=True)).to_have_count(0)
