"""A file that was written for an earlier release still passes, and its reader can still go on."""

import pytest

from snippets.build.course import hunks
from snippets.course.likeness import released_name
from snippets.course.stages import STEPS, moves, stage
from snippets.features.share.bases import texts_at
from tests.snippets.course.test_checks import assert_passed, in_the_page
from tests.snippets.course.test_stages import lines_of


def of_0_5_0(step):
    earlier_releases = (step > 1) + (step > 5)  # in which that step's file was different
    return texts_at(released_name(step))[earlier_releases]


def follow_loosely(move, lines):
    """Changes the lines as a reader does whose unmarked lines are not all the same as ours."""
    for _, listing in hunks(move):
        rows = [row for row in listing if row.text]
        old = [row.text for row in rows if row.kind != "ins"]
        starts = range(-len(old), len(lines))
        likeness = {
            start: sum(
                0 <= i < len(lines) and lines[i] == text for i, text in enumerate(old, start)
            )
            for start in starts
        }
        place = max(starts, key=likeness.get)
        for row in rows:
            if row.kind == "del":
                assert lines.pop(place) == row.text
                continue
            if row.kind == "ins":
                lines.insert(place, row.text)
            place += 1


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
            follow_loosely(moves()[f"{step.number}.{name}"], lines)
        if step.number in (done + 1, 11, 12):
            assert_passed(in_the_page(step.number, "\n".join(lines)))
    assert set(lines_of(stage(12))) - set(lines_of(stage(done))) - set(lines) == set()
