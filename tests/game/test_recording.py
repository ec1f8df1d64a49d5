import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import recording
from game.engine.controls import Controls
from game.engine.recording import Recording, RecordingError, dumps, loads

RUN = Recording("upriver", 7, 100, True, recording.script("3 left fire, 2, 1 pause"), "abc")
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@given(st.lists(st.builds(Controls, *[st.booleans()] * 6), max_size=30))
def test_a_recording_comes_back_as_it_was_saved(controls):
    run = Recording("upriver", 1, controls=controls)
    assert loads(dumps(run).encode()) == run


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_recording_survives_notepad(encoding):
    assert loads(dumps(RUN).replace("\n", "\r\n").encode(encoding)) == RUN


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 2}, "newer Upriver"),
        ({"format": "other"}, "not an Upriver recording"),
        ({"seed": -1}, '"seed" should be 0 to'),
        ({"seed": "7"}, '"seed" should be a whole number'),
        ({"start": 10**9}, '"start" should be 0 to 1,000,000'),
        ({"controls": "3 jump"}, "'3 jump' is no control"),
        ({"controls": "999999999 fire"}, "over two hours"),
    ],
)
def test_a_bad_recording_is_refused_with_its_cause(change, words):
    with pytest.raises(RecordingError, match=words):
        loads(json.dumps(json.loads(dumps(RUN)) | change).encode())


def test_a_slip_in_a_recording_that_was_edited_by_hand_is_pointed_out():
    with pytest.raises(RecordingError, match="line 5, column 10"):
        loads(dumps(RUN).replace('"seed": 7', '"seed": seven').encode())


@given(st.integers(0, len(dumps(RUN)) - 2))
def test_a_recording_that_was_cut_off_is_refused(length):
    with pytest.raises(RecordingError, match="cut off"):
        loads(dumps(RUN).encode()[:length])


@given(st.sampled_from(list(json.loads(dumps(RUN)))), any_json)
def test_any_value_in_any_field_is_refused_or_gives_a_recording_that_saves_again(field, value):
    try:
        run = loads(json.dumps(json.loads(dumps(RUN)) | {field: value}).encode())
    except RecordingError as error:
        assert "recording" in str(error)
    else:
        assert loads(dumps(run).encode()) == run
