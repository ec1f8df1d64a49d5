"""A file that was written for an earlier release still passes, and its reader can still go on."""

from difflib import SequenceMatcher

import pytest

from snippets.build.moves import rows_of
from snippets.course.likeness import released_name
from snippets.course.stages import STEPS, moves, stage
from snippets.features.share.bases import texts_at
from tests.snippets.course.test_checks import assert_passed, in_the_page
from tests.snippets.course.test_stages import lines_of


def of_0_5_0(step):
    earlier_releases = (step > 1) + (step > 5)  # in which that step's file was different
    return texts_at(released_name(step))[earlier_releases]


def followed(move, lines):
    """Makes only the marked changes, as a reader does whose other lines are not all ours."""
    ours, places = lines_of(move.before), {}
    for _, i, j, k, m in SequenceMatcher(None, ours, lines, autojunk=False).get_opcodes():
        places |= {n: min(k + n - i, m) for n in range(i, j)} | {j: m}
    result, passed = list(lines), len(ours)
    for row in reversed([row for row in rows_of(move) if row.text]):
        passed -= row.kind != "ins"
        if row.kind == "ins":
            result.insert(places[passed], row.text)
        elif row.kind == "del":
            assert result.pop(places[passed]) == row.text
    return result


@pytest.mark.parametrize("step", [step.number for step in STEPS])
def test_a_file_from_an_earlier_release_passes_its_step(step):
    assert "shells" not in of_0_5_0(step)
    assert_passed(in_the_page(step, of_0_5_0(step)))


@pytest.mark.slow
@pytest.mark.parametrize("done", range(1, 12))
def test_a_reader_who_is_midway_with_an_older_file_can_follow_todays_pages(done):
    lines = lines_of(of_0_5_0(done))
    for step in STEPS[done:]:
        for name in step.moves:
            lines = followed(moves()[f"{step.number}.{name}"], lines)
        if step.number in (done + 1, 11, 12):
            assert_passed(in_the_page(step.number, "\n".join(lines)))
    assert set(lines_of(stage(12))) - set(lines_of(stage(done))) - set(lines) == set()
