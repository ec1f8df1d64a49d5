"""A third kind of game needs nothing but a folder in snippets/kinds/."""

from pathlib import Path

import pytest

import snippets.kinds
from snippets.core.kind import kind_named, kinds
from snippets.core.protocol import Edit, Play, Replay, Seek
from snippets.features.inside.protocol import Look
from snippets.features.share.protocol import Extract, MakeLink, MakePlayLink, ReadLink, ReadPlayLink
from tests.support import FILES, Conversation

HERE = Path(__file__).parent
RULES = "snippets/kinds/toy/rules.py"
GRAVITY = f"{RULES}:GRAVITY"


@pytest.fixture
def files(monkeypatch):
    """What a page is given, if the folder toy/ lies beside the other kinds."""
    monkeypatch.setattr(snippets.kinds, "__path__", [*snippets.kinds.__path__, str(HERE)])
    kinds.cache_clear()
    own = kind_named("toy").imports_the_game
    yield FILES | {f"snippets/kinds/toy/{n}": (HERE / "toy" / n).read_text("utf-8") for n in own}
    kinds.cache_clear()


@pytest.fixture
def talk(files):
    return Conversation("kinds.toy.playing.Bounce", files=files)


def gravity(text):
    return Edit(typed={GRAVITY: f"GRAVITY = {text}\n"}, stopped={})


def test_a_toy_game_replays_and_scrubs_to_the_same_pictures(talk):
    talk.turn(Replay(game=0))
    played = {}
    for _ in range(40):
        [news] = talk.turn(elapsed=0.07)["games"]
        played[news["position"]["tick"]] = talk.drawing
    assert len({bytes(calls) for calls in played.values()}) == 40
    for tick in sorted(played, reverse=True):
        assert talk.settle(Seek(game=0, tick=tick))["calls"] == played[tick]


def test_a_toy_game_takes_an_edit_beside_its_ghost_and_outlasts_a_broken_one(talk):
    heard = talk.settle(Seek(game=0, tick=10), gravity("0.2"))
    assert heard["watched"] == [["height", "69.00", "74.50"]]
    assert heard["verdict"] == "Your edit changes “height”, right from the start."
    broken = talk.settle(gravity("None"))
    assert "None" in broken["problems"][GRAVITY]["message"]
    assert talk.settle(Seek(game=0, tick=10))["calls"] == heard["calls"]


def test_a_toy_game_can_be_flown(talk):
    talk.turn(Play(game=0))
    [news] = talk.turn(elapsed=0.1, held=["fire", "left"])["games"]
    assert (news["position"]["tick"], news["picture"]["values"]["height"]) == (6, 90.5)


def test_a_toy_game_shows_its_values_and_its_state(talk):
    talk.settle(Seek(game=0, tick=10))
    while not (sight := talk.ask(Look(game=0, editors=[f"{RULES}:fall"], calls={}, opened=[]))):
        pass
    values = sight["editors"][f"{RULES}:fall"]
    assert [(each["line"], each["text"]) for each in values["lines"]][1:] == [
        (2, "-1"),
        (3, "74.5"),
        (4, "False"),
    ]
    assert [(row["path"], row["text"]) for row in sight["rows"]] == [
        (["height"], "74.5"),
        (["speed"], "-1"),
    ]


def test_a_toy_game_makes_a_play_link_that_plays_as_it_was_edited(talk, files):
    edited = talk.settle(gravity("0.2"))["digest"]
    standalone = talk.ask(Extract(game=0, as_typed=True, called=""))["standalone"]
    fragment = talk.ask(MakePlayLink(standalone=standalone))
    game = Conversation(files=files).ask(ReadPlayLink(fragment=fragment))["game"]
    assert (game["kind"], game["title"]) == ("toy", "Bounce")
    player = Conversation(game["scene"], files=files)
    assert player.settle(Replay(game=0))["digest"] != edited
    assert player.settle(Edit(typed=game["files"], stopped={}))["digest"] == edited


def test_a_toy_games_share_link_holds_its_run(talk):
    memory = talk.settle(Replay(game=0))["memory"]
    fragment = talk.ask(MakeLink(game=0, edits={}, editors={}))
    assert talk.ask(ReadLink(fragment=fragment, editors={}, switches=[]))["memory"] == memory


def test_at_sixty_frames_a_second_each_gets_one_tick_though_their_times_are_rounded(talk):
    talk.settle(Play(game=0))
    heard = [talk.turn(elapsed=ms / 1000) for ms in [16.6, 16.7, 16.7] * 3]
    assert [answer["games"][0]["position"]["tick"] for answer in heard] == [*range(1, 10)]
