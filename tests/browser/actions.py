"""What readers do in the tests of more than one feature."""

import re

from playwright.sync_api import expect

from snippets.core.importing.game_copy import GameCopy
from snippets.features.checks.check import exercise_named
from tests.support import FILES


def open_file(reader, path):
    file = reader.page.locator(f".tree [data-path='{path}']")
    parts = path.split("/")
    for folder in ("/".join(parts[:depth]) for depth in range(1, len(parts))):
        shut = reader.page.locator(f".tree [data-path='{folder}/'][aria-expanded=false]")
        if shut.count():
            shut.click()
    file.click()
    return reader.snippet(path)


def share(reader, name):
    """Open Share, and press one of its buttons."""
    reader.page.get_by_role("button", name="Share", exact=True).first.click()
    reader.page.get_by_role("button", name=name, exact=True).click()


def notice(reader):
    return reader.page.locator(".notice .status")


def downloaded(reader, button, folder):
    with reader.page.expect_download() as download:
        reader.press(button, reader.page)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def shared(reader):
    share(reader, "Share link")
    address = reader.page.get_by_role("textbox", name="Link", exact=True)
    expect(address).to_be_visible()
    return address.input_value().removeprefix(reader.site)


def import_file(reader, path):
    reader.page.get_by_label("File to import").set_input_files(path)
    return notice(reader)


def play_link(reader):
    share(reader.settle(), "Play link")
    expect(link := reader.page.get_by_role("textbox", name="Link", exact=True)).to_be_visible()
    return link.input_value().removeprefix(reader.site)


def plays(place):
    """Press the one button, and see the game go on."""
    game = place.locator("live-game")
    expect(game.get_by_role("button")).to_have_text(["Play"])
    game.get_by_role("button").click()
    expect(game).to_have_attribute("data-tick", re.compile(r"^([2-9]\d|\d{3,})$"))
    return game


def pad_key(game, name):
    return game.locator(".pad").get_by_role("button", name=name, exact=True)


def solve(reader, name):
    exercise = exercise_named(GameCopy(FILES, FILES), name)
    for reference, text in exercise.edits(FILES, exercise.solution).items():
        reader.write(reader.snippet(reference), text.removesuffix("\n"))
    panel = reader.page.locator("live-exercise").first
    reader.press("Check", panel)
    expect(panel).to_have_attribute("data-state", "passed")
    return panel


def search(reader, query):
    page = reader.page
    page.get_by_role("textbox", name="Search").fill(query)
    return page.locator(".search-box ol a")


def caption(reader):
    return reader.game().locator(".title-bar > span")
