"""The lessons for teachers add up, and quote only what the checks say."""

import re

from snippets.build.project import DOCS
from snippets.course.stages import moves
from tests.snippets.course.answers import SLIPS
from tests.snippets.course.test_checks import assert_passed, in_the_page

LESSONS = (DOCS / "teach.md").read_text("utf-8").split("## Lesson ")[1:]


def test_each_of_six_lessons_takes_fifty_minutes():
    minutes = [re.findall(r"(?m)^\| (\d+) \|", lesson) for lesson in LESSONS]
    assert [sum(map(int, each)) for each in minutes] == [50] * 6


def test_each_slip_is_one_that_the_lessons_step_catches():
    for lesson in LESSONS:
        step = int(re.search(r"build/(\d+)\.md", lesson)[1])
        quoted = set(re.findall(r"(?m)\| “(.*)” \|$", lesson))
        assert quoted
        assert quoted <= set(SLIPS[step])


def test_check_passes_where_a_lesson_stops_short_of_its_steps_end():
    for move in "4.forget", "6.marks", "9.start", "11.ceiling":
        assert_passed(in_the_page(int(move.partition(".")[0]), moves()[move].after))
