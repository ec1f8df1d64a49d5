import re
from math import inf

import pytest

from game.sim.space import screen_y_at
from snippets.build.project import DOCS, ROOT
from snippets.source import SourceError
from tests.support import constants, converted, last_state, playback_of, played

BEATS = (ROOT / "snippets/features/home/beats.ts").read_text("utf-8")
FIRST, STUDIED, LAST = map(int, re.search(r"= \[(\d+), (\d+), (\d+)\]", BEATS).groups())


def test_the_demonstration_goes_on_from_the_poster_and_keeps_its_ghost_in_the_picture():
    assert playback_of("home.Title").playhead.tick == FIRST
    ghost = played("home.Title")
    edited = played("home.Title", constants("game/sim/jet.py", CRUISE=1.9))
    assert set(ghost.trace["phase"] + edited.trace["phase"][: LAST + 60]) == {"playing"}
    assert ghost.state_at(STUDIED).world.held.faster  # so that every line of `throttle` runs
    for tick in STUDIED, LAST:
        y = screen_y_at(ghost.trace["distance"][tick], edited.state_at(tick).world.scroll)
        assert 200 < y < 450


def test_play_starts_a_whole_game():
    playback = playback_of("home.Title")
    playback.play()
    playback.frame(0.1, [], inf)
    assert (playback.run.start, last_state(playback.comparison.main).world.phase) == (0, "playing")


def test_every_chapter_has_one_card_with_its_own_question():
    html = converted((DOCS / "index.md").read_text("utf-8"))
    cards = re.findall(r'<a href="chapters/(\w+)/" data-ticked><img loading="lazy"(.*?)</a>', html)
    assert sorted(name for name, _ in cards) == sorted(p.stem for p in DOCS.glob("chapters/*.md"))
    assert all(card.endswith("?") for _, card in cards)
    assert "<strong>Shimmer</strong> Why does" in dict(cards)["shimmer"]


@pytest.mark.parametrize("page", ["gone.md", "glossary.md"])
def test_a_section_with_no_cards_fails_the_build(page):
    with pytest.raises(SourceError, match=f"no page beside {page}"):
        converted(f"@cards {page}")
