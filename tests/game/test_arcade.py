import json
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.arcade.achievements import credited, earned, news
from game.arcade.cabinets import CABINETS
from game.arcade.records import Records, SaveError, dumps, loads, merged
from game.arcade.waking import KONAMI_CODE, Sleeper, woken_by_key, woken_by_knock

any_records = st.builds(
    Records,
    st.dictionaries(st.sampled_from(list(CABINETS)), st.lists(st.integers(1, 9), max_size=4)),
    st.frozensets(st.sampled_from("abc")),
    st.booleans(),
)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(any_records, any_records, any_records)
def test_records_merge_alike_in_any_order_and_survive_saving(a, b, c):
    whole = merged(merged(a, b), c)
    assert whole == merged(c, merged(b, a)) == merged(a, merged(b, c)) == merged(whole, b)
    assert loads(dumps(whole)) == whole


def test_a_table_keeps_the_best_three():
    both = merged(Records({"dodger": [90, 50, 10]}), Records({"dodger": [70], "lander": [5]}))
    assert both.scores == {"dodger": [90, 70, 50], "lander": [5]}


def save_with(**fields):
    return json.dumps(json.loads(dumps(Records())) | fields)


@pytest.mark.parametrize(
    "text",
    [
        *("", "[]", "null", "{}", '{"version": 1}', b"\xff\xfe\x00", dumps(Records())[:-5]),
        pytest.param("[" * 100_000, id="deep"),
        *(save_with(version=version) for version in (0, True, "1")),
        *(save_with(scores={"dodger": table}) for table in (5, ["5"], [-5], [1.5], [True])),
        *(save_with(scores=[]), save_with(achieved=[[]]), save_with(awake="yes")),
    ],
)
def test_a_damaged_save_is_refused(text):
    with pytest.raises(SaveError, match="damaged"):
        loads(text)


def test_a_newer_save_is_told_from_a_damaged_one():
    with pytest.raises(SaveError, match="newer"):
        loads('{"version": 2, "something": "else"}')


@pytest.mark.parametrize("name", CABINETS)
def test_a_game_that_goes_nowhere_earns_nothing(name):
    assert earned(name, CABINETS[name].new_world(1, 0, False), Records()) == Records()


@pytest.mark.parametrize(
    ("name", "fact", "enough", "feat", "wakes"),
    [
        ("upriver", "checkpoint", 1, "bridge", False),
        ("upriver", "score", 3000, "river-score", True),
        ("dodger", "score", 1500, "road-score", True),
        ("dodger", "ticks", 3600, "top-speed", False),
        ("lander", "landings", 3, "landings", False),
    ],
)
def test_each_achievement_is_earned_at_its_mark_and_not_before(name, fact, enough, feat, wakes):
    facts = vars(CABINETS[name].new_world(1, 0, False))
    short, met = (
        earned(name, SimpleNamespace(**facts | {fact: n}), Records()) for n in (enough - 1, enough)
    )
    assert (short.achieved, short.awake) == (set(), False)
    assert (met.achieved, met.awake) == ({feat}, wakes)


def test_a_second_game_with_the_same_score_takes_a_place_of_its_own():
    once = Records({"lander": [500]})
    twice = merged(once, earned("lander", SimpleNamespace(score=500, landings=1), once))
    assert merged(twice, twice).scores == {"lander": [500, 500]}


def test_the_grand_tour_takes_a_score_on_every_cabinet_and_is_news_once():
    two = credited(Records({"upriver": [30]}), Records({"dodger": [10]}))
    three = credited(two, Records({"lander": [1200]}))
    assert news(two, three) == ["New high score: 1,200", "Achievement: Grand tour"]
    assert news(three, credited(three, Records({"lander": [100]}))) == []


def test_the_konami_code_works_after_a_false_start_but_not_with_a_slip_in_it():
    def heard(keys):
        sleeper = Sleeper()
        return [woken_by_key(sleeper, key) for key in keys]

    assert heard(["ArrowUp", *KONAMI_CODE[:-2], "B", "A"]) == [False] * 10 + [True]
    assert not any(heard([*KONAMI_CODE[:5], "x", *KONAMI_CODE[5:]]))


@pytest.mark.parametrize(("knocks", "gap", "wakes"), [(10, 0.33, 1), (9, 0.01, 0), (40, 0.34, 0)])
def test_it_takes_ten_knocks_within_three_seconds(knocks, gap, wakes):
    sleeper = Sleeper()
    assert sum(woken_by_knock(sleeper, gap * knock) for knock in range(knocks)) == wakes
