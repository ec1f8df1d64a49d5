import json
import re
import zlib
from base64 import urlsafe_b64encode
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snippets.core.command import Refused
from snippets.core.numbers import only_numbers_differ
from snippets.features.share.links import diffs, fragments, shared_runs
from snippets.features.share.links.shared_runs import Link
from snippets.features.share.protocol import MakeLink, ReadLink
from tests.support import Conversation, source

STEER = "game/sim/jet.py:ACCELERATION..steer"
LINK = Link(
    edits={"game/sim/jet.py:FRICTION": "FRICTION = 0.9"},
    scene="handling.Slalom",
    switch="",
    beside=False,
    settings={},
    seed=7,
    start=0,
    title=False,
    controls="9 left",
    ticks=9,
)


def packed(link):
    return fragments.packed("share", link._asdict())


def unpacked(fragment):
    return shared_runs.checked(fragments.unpacked(fragment).contents)


FRAGMENT = packed(LINK)


def fragment_of(data):
    return "share=1." + urlsafe_b64encode(zlib.compress(data)).decode()


def test_a_link_of_the_first_version_still_opens():
    fragment = (
        "share=1.eNpFjUEKwjAQRa9S_rq03UkCrgShGwX1AjGZttFpKs2ASOndnS7E3WPe488CClEy7ILejVTnONYP"
        "kur1scdLe7i15xMsfljsi6YyWEtkT4nUDC4Fjqmvrux4GqHmHcUPqpTvlGPQrHOcSRWJaLt92yaIAuxOQdws"
        "sE0JicL_3E9J5ok1hymYOsFW-KcezPoFbTc7Qg"
    )
    assert unpacked(fragment) == LINK


@pytest.mark.parametrize(
    "mangled",
    [
        *(FRAGMENT + after for after in (").", "%20thanks%20all", "&fbclid=1", "%E2%80%9D", "__")),
        *(FRAGMENT[:30] + gap + FRAGMENT[30:] for gap in ("%0D%0A", "%0A%3E%20", "%E2%80%8B", " ")),
        FRAGMENT.replace("=", "%3D").replace(".", "%2E"),
    ],
)
def test_a_link_survives_mail_and_chat(mangled):
    assert unpacked(mangled) == LINK


@given(st.text(), st.integers(0, 900))
def test_a_link_has_no_long_run_and_nothing_that_chat_takes_for_formatting(text, bulk):
    link = LINK._replace(edits={"a": text, "b": Random(bulk).randbytes(bulk).hex()})
    assert re.fullmatch(r"share=3\.([^\W_]{200}-)*[^\W_]{1,200}", packed(link))
    assert unpacked(packed(link)) == link


@given(st.integers(0, len(FRAGMENT) - 3))
def test_a_link_that_was_cut_off_is_refused(length):
    with pytest.raises(Refused, match="cut off"):
        unpacked(FRAGMENT[:length])


def test_a_link_that_stops_short_says_where_and_what_to_do():
    with pytest.raises(Refused, match=r"after 100 characters.*paste them all"):
        unpacked(FRAGMENT[:100])


@given(st.integers(8, len(FRAGMENT) - 1), st.characters())
def test_a_link_with_one_character_changed_is_refused_or_means_the_same(place, character):
    try:
        assert unpacked(FRAGMENT[:place] + character + FRAGMENT[place + 1 :]) == LINK
    except Refused as refusal:
        assert "damaged" in str(refusal)


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        ("share=1." + "A" * 200_000, "too long"),
        (fragment_of(b" " * 3_000_000), "holds too much"),
    ],
    ids=["long", "swollen"],
)
def test_an_oversized_link_is_refused(fragment, words):
    with pytest.raises(Refused, match=words):
        unpacked(fragment)


@pytest.mark.parametrize(
    "change",
    [
        *({"seed": -1}, {"ticks": 10**9}, {"start": "0"}, {"controls": "99 left"}),
        *({"edits": {"a": [1, [hunk]]}} for hunk in ([-1, 0, ""], [0, -1, ""])),
        *({"edits": {"a": 1}}, {"edits": {"a": [1, [[0]]]}}, {"edits": []}, {"events": {"a": []}}),
    ],
)
def test_a_link_with_an_impossible_run_is_refused(change):
    fragment = fragment_of(json.dumps(LINK._asdict() | change).encode())
    with pytest.raises(Refused, match="damaged"):
        Conversation("handling.Slalom").ask(ReadLink(fragment=fragment, editors={}, switches=[]))


def test_a_link_finds_its_game_and_its_switch_after_they_have_moved_to_other_modules():
    talk = Conversation("sound.mix.Mix", "sound.bench.Bench")
    link = LINK._replace(scene="sound.Bench", switch="sound.NO_ENVELOPE", settings={"mine": 1})
    switches = ["sound.mix.EXACT_ROAR", "sound.bench.NO_ENVELOPE"]
    read = talk.ask(ReadLink(fragment=packed(link), editors={}, switches=switches))
    assert (read["game"], read["switch"]) == (1, "sound.bench.NO_ENVELOPE")
    assert read["memory"]["settings"]["mine"] == 1


@pytest.mark.parametrize(
    ("after", "harmless"),
    [
        ("x = -2.5e3 + f(0xFF)  # 1", True),
        ("x = .5 + f(2.)  # 1", True),
        ("x = 1 + f2(2)  # 1", False),
        ("x = 1 + f(2j)  # 1", False),
        ("x = 1 + f(2)  # 2", False),
        ("x = 1 + g(2)  # 1", False),
        ("x = 1 + f('2')  # 1", False),
        ("x = 1 + f(2)  # 1\nimport js", False),
        ("x = 1 + f(2", False),
    ],
)
def test_only_a_change_of_numbers_may_run_unseen(after, harmless):
    assert only_numbers_differ("x = 1 + f(2)  # 1", after) is harmless


def test_a_diff_breaks_lines_only_where_python_does():
    assert diffs.differences("a", "a\u2028\x0cb") == ["⋯", "-a", "+a\u2028\x0cb"]


def test_a_link_to_a_text_that_was_never_released_shows_its_lines_and_runs_none():
    talk, fork = Conversation("handling.Slalom"), "DRAG = 1\n" + source(STEER)
    icy = {STEER: fork.replace("0.84", "0.92")}
    fragment = talk.ask(MakeLink(game=0, edits=icy, editors={STEER: fork}))
    link = talk.ask(ReadLink(fragment=fragment, editors={STEER: source(STEER)}, switches=[]))
    assert (link["harmless"], link["changes"]["edits"]) == (False, {})
    assert link["changes"]["lost"][STEER][-1].startswith("+FRICTION = 0.92")
