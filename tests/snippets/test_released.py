"""Links, saved edits and progress name parts of a page, so those names have to last."""

from pathlib import Path

import pytest

from tests.support import LIVE_PAGES, tree_of

LINES = Path(__file__).with_name("released.txt").read_text("utf-8").splitlines()
RELEASED = {page: set(names) for page, *names in map(str.split, LINES)}


def last_parts(page, tag, attribute):
    names = {element.get(attribute) for element in tree_of(page).iter(tag)}
    return sorted(name.split(".")[-1] for name in names)


def names_on(page):
    tree = tree_of(page)
    return [
        *last_parts(page, "live-game", "data-scene"),
        *last_parts(page, "live-switch", "data-variant"),
        *(snippet.get("data-reference") for snippet in tree.iter("live-snippet")),
        *(exercise.get("id") for exercise in tree.iter("live-exercise")),
    ]


@pytest.mark.parametrize("page", sorted({*LIVE_PAGES, *RELEASED}))
def test_a_page_keeps_each_released_name_and_uses_none_twice(page):
    names = names_on(page)
    assert len(set(names)) == len(names)
    assert RELEASED.get(page, set()) - set(names) == set(), "Readers have stored these."
    assert set(names) - RELEASED.get(page, set()) == set(), "Add these to released.txt."
