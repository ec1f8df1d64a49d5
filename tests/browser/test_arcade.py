import json

import pytest
from playwright.sync_api import expect

from game.cabinets.dodger.cabinet import DODGER
from snippets.scenes.arcade import Dodger
from tests.browser.actions import downloaded, pad_key
from tests.browser.reader import Reader

KEY = "upriver:records"
KONAMI = [f"Arrow{way}" for way in ("Up", "Up", "Down", "Down", *["Left", "Right"] * 2)] + [*"ba"]
WHOLE_GAME = ["title", "playing", "dying", "over"]

# Frames claim to come five times as far apart as they do, so a whole game takes seconds.
# Each game also notes the values that it has shown, and the page its animations.
HURRY = """
const frame = requestAnimationFrame, hurry = new AbortController(), { signal } = hurry
window.stopHurrying = () => { window.requestAnimationFrame = frame; hurry.abort() }
window.requestAnimationFrame = (then) => frame((now) => then(5 * now))
addEventListener("news", ({ target, detail }) => {
    if (detail.position.flying && detail.picture) (target.seen ??= []).push(detail.picture.values)
}, { capture: true, signal })
window.animations = []
addEventListener("animationstart", (event) => animations.push(event.animationName), { signal })
"""

# Presses fire, and then each key as soon as the car has gone that far.
DRIVE = """(game, presses) => {
    const tap = (code) => ["keydown", "keyup"].forEach((type) =>
        game.querySelector("canvas").dispatchEvent(new KeyboardEvent(type, { code })))
    tap("Space")
    let justTapped = false // taps on two frames running would read as one long press
    game.addEventListener("news", ({ detail }) => {
        if (!detail.picture) return
        const { phase, distance } = detail.picture.values
        justTapped = !justTapped && phase === "playing" && distance >= presses[0]?.[0]
        if (justTapped) tap(presses.shift()[1])
    })
}"""


def arrive(reader, script=""):
    reader.page.add_init_script(f"if (window === top) {{ {HURRY}{script} }}")
    return enter(reader)


@pytest.fixture
def hurried(warm_reader):
    """A warm reader, whose page is in a hurry for this test alone."""
    reader = warm_reader()
    reader.page.evaluate(f"() => {{ {HURRY} }}")
    yield reader
    reader.page.evaluate("stopHurrying()")


def enter(reader):
    reader.open("arcade/")
    expect(reader.page.locator(".feats li")).to_have_count(6)
    return reader.page


def card(reader, name):
    return reader.page.locator(f".cabinet[data-name={name}]")


def sit(reader, name, by="click"):
    """Choose a cabinet, and wait for its title screen."""
    button = card(reader, name).get_by_role("button", name=f"Play {name}")
    expect(button).to_be_enabled()
    button.press("Enter") if by == "keys" else getattr(button, by)()
    game = reader.page.locator(f"live-game[data-scene='arcade.{name.title()}']")
    wait_for(game, "title")
    return game


def wait_for(game, phase):
    seen = "([game, phase]) => game.seen?.at(-1).phase === phase"
    game.page.wait_for_function(seen, arg=[game.element_handle(), phase])


def seen(game, name):
    return list(dict.fromkeys(game.evaluate("(game, name) => game.seen.map(v => v[name])", name)))


def tap(page, box):
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def back(reader):
    return reader.page.get_by_role("button", name="All cabinets")


def crash_the_dodger(reader):
    game = sit(reader, "dodger")
    reader.page.keyboard.press("Space")
    wait_for(game, "over")


def stored(page):
    page.wait_for_function("key => localStorage[key]?.endsWith('}')", arg=KEY)
    return json.loads(page.evaluate("key => localStorage[key]", KEY))


def assert_played_out(game, name):
    """From the title to the end, with the car steered or the engine lit on the way."""
    wait_for(game, "over")
    assert seen(game, "phase") == WHOLE_GAME
    answered = {"dodger": "v.x < 180", "lander": "v.fuel < 600"}[name]
    assert game.evaluate(f"game => game.seen.some(v => v.phase !== 'title' && {answered})")


@pytest.mark.journey
@pytest.mark.moving
@pytest.mark.moving
def test_by_keys_alone_the_lander_wakes_both_games_are_played_out_and_it_all_lasts(reader):
    page = arrive(reader)
    expect(card(reader, "lander")).to_contain_text("Out of order")
    for key in KONAMI:
        page.keyboard.press(key)
    page.wait_for_function("() => animations.includes('glitch')")
    for name, key in ("dodger", "ArrowLeft"), ("lander", "ArrowUp"):
        game = sit(reader, name, "keys")
        page.keyboard.press("Space")
        wait_for(game, "playing")
        page.keyboard.press(key)
        assert_played_out(game, name)
        back(reader).press("Enter")
        expect(card(reader, name).get_by_role("button")).to_be_focused()
    reader.reload()
    expect(card(reader, "lander")).to_have_attribute("data-state", "open")
    assert page.evaluate("animations.includes('glitch')") is False


def test_by_touch_alone_the_lander_wakes_and_both_games_are_played_out(phone):
    page = arrive(phone)
    lander = card(phone, "lander")
    lander.scroll_into_view_if_needed()
    box = lander.locator(".tube").bounding_box()
    for _ in range(10):
        tap(page, box)
    expect(lander).to_have_attribute("data-state", "open")
    for name, control in ("dodger", "Left"), ("lander", "Up"):
        game = sit(phone, name, "tap")
        pad_key(game, "Space").tap(trial=True)  # waits for the scene to change
        fire, other = (pad_key(game, each).bounding_box() for each in ("Space", control))
        tap(page, fire)
        wait_for(game, "playing")
        tap(page, other)
        assert_played_out(game, name)
        phone.press("Back to the page", game)
        back(phone).tap()


def presses_that_score(points):
    world, presses = DODGER.new_world(Dodger.seed, 0, False), []
    while world.score < points:
        controls = DODGER.pilot(world)
        if controls.sideways:
            presses.append((world.distance, "ArrowLeft" if controls.left else "ArrowRight"))
        DODGER.step(world, controls)
    return presses


def test_a_good_score_wakes_the_lander_without_motion_if_so_asked_and_is_kept(hurried):
    page = enter(reader := hurried)
    game = sit(reader, "dodger")
    game.evaluate(DRIVE, presses_that_score(1800))
    wait_for(game, "over")
    score = seen(game, "score")[-1]
    assert score >= 1500
    assert stored(page) == {
        "version": 1,
        "scores": {"dodger": [score]},
        "achieved": ["road-score"],
        "awake": True,
    }
    back(reader).click()
    expect(card(reader, "lander").get_by_role("button", name="Play Lander")).to_be_visible()
    assert "glitch" not in page.evaluate("animations")
    reader.go("").go("arcade/")
    expect(card(reader, "dodger")).to_contain_text(f"{score:,}")
    expect(page.locator(".feats .earned")).to_contain_text("Rush hour")


def test_restored_records_join_those_of_another_browser(hurried, visit, tmp_path):
    reader, other = hurried, visit()
    enter(reader)
    crash_the_dodger(reader)
    [score] = stored(reader.page)["scores"]["dodger"]
    file = downloaded(reader.go("work/"), "Save all my work", tmp_path)

    theirs = {"version": 1, "scores": {"dodger": [7777]}, "achieved": [], "awake": False}
    other.open("work/").page.evaluate("([k, v]) => localStorage[k] = v", [KEY, json.dumps(theirs)])
    for words in "your records", "already has all":
        other.reload().page.locator("live-backup input").set_input_files(file)
        expect(other.page.locator("live-backup .status")).to_contain_text(words)
        expect(card(other.go("arcade/"), "dodger")).to_contain_text("7,777")
        other.go("work/")
    assert stored(other.page)["scores"] == {"dodger": [7777, score]}


def test_an_edited_game_does_not_count_until_the_edit_is_set_aside(hurried):
    page = enter(reader := hurried)
    game = sit(reader, "dodger")
    page.get_by_text("drive a lorry").click()
    reader.settle().press("Play", game)
    wait_for(game, "title")
    page.keyboard.press("Space")
    expect(page.locator(".toasts")).to_contain_text("will not count (edited code)")
    expect(page.locator(".toasts")).to_contain_text("did not count (edited code)")
    assert seen(game, "score")[-1] > 0
    assert page.evaluate("key => localStorage.getItem(key)", KEY) is None
    page.get_by_role("button", name="Set my edits aside").click()
    reader.settle().press("Play", game)
    wait_for(game, "title")
    page.keyboard.press("Space")
    assert stored(page)["scores"] == {"dodger": [20]}


def test_a_link_opens_on_its_cabinet_and_its_code_neither_sees_nor_sets_records(reader):
    page = arrive(reader)
    crash_the_dodger(reader)
    records, rows = stored(page), reader.snippet("row_spacing")
    reader.replace(rows, "\n", "\nMINE = 1\n")
    game = page.locator("live-game[data-scene='arcade.Dodger']")
    reader.press("Share link", game)
    expect(link := page.get_by_role("textbox", name="Link", exact=True)).to_be_visible()
    page.goto(link.input_value())
    reader.press("Run this code", page)
    expect(game).to_be_visible()
    reader.settle().press("Play", game)
    wait_for(game, "title")
    page.keyboard.press("Space")
    expect(page.locator(".toasts")).to_contain_text("did not count (edited code)")
    expect(card(reader, "dodger")).not_to_contain_text("20")
    reader.press("Back to my own", page)
    expect(card(reader, "dodger")).to_contain_text("20")
    assert stored(page) == records


def test_two_tabs_keep_each_others_records(reader):
    page = arrive(reader)
    other = Reader(page.context.new_page(), reader.site)
    arrive(other)
    for key in KONAMI:
        other.page.keyboard.press(key)
    expect(card(reader, "lander")).to_have_attribute("data-state", "open")
    page.bring_to_front()  # or it would get a frame a second
    crash_the_dodger(reader)
    expect(card(other, "dodger")).to_contain_text("20")
    both = stored(page)
    assert (both["awake"], both["scores"]) == (True, {"dodger": [20]})
    # As when a tab writes in the same instant, and so knows nothing of the last write
    blind = json.dumps(both | {"scores": {"lander": [500]}, "awake": False})
    other.page.evaluate("([key, text]) => { localStorage[key] = text }", [KEY, blind])
    page.wait_for_function("key => /dodger.*lander.*true/.test(localStorage[key])", arg=KEY)
    assert other.faults == []


@pytest.mark.parametrize(
    ("text", "fault"), [('{"version": 1, "sco', "damaged"), ('{"version": 2}', "a newer Upriver")]
)
@pytest.mark.warm
def test_a_faulty_save_is_set_aside_whole_with_a_message(reader, text, fault):
    page = reader.go("").page
    page.evaluate("([key, text]) => { localStorage[key] = text }", [KEY, text])
    reader.go("arcade/")
    expect(page.locator(".trouble")).to_contain_text(fault)
    kept = page.evaluate("({ ...localStorage })")
    [aside] = [key for key in kept if key.startswith(KEY)]
    assert aside.startswith(f"{KEY}@")
    assert kept[aside] == text
    expect(page.locator(".trouble")).to_contain_text(aside)


def test_with_no_room_to_set_a_faulty_save_aside_it_is_left_alone(reader):
    full = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    page = arrive(reader, f"localStorage['{KEY}'] = 'scrambled'; {full}")
    crash_the_dodger(reader)
    expect(page.locator(".toasts")).to_contain_text("New high score: 20")
    expect(page.locator(".trouble")).to_contain_text("will not outlast this visit")
    assert page.evaluate("key => localStorage[key]", KEY) == "scrambled"
