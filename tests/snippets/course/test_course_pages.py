"""The course's pages show every line that the reader needs, and say where it goes."""

import re

import pytest

from snippets.build.moves import hunks, move_html, rows_of
from snippets.build.project import DOCS
from snippets.course.stages import STEPS, moves
from snippets.source import SourceError

each_step = pytest.mark.parametrize("step", STEPS, ids=lambda step: step.number)


def page(step):
    return (DOCS / f"build/{step.number}.md").read_text("utf-8")


@each_step
def test_a_page_shows_all_of_its_moves_in_order_and_has_no_other_code(step):
    shown = re.findall(r"(?m)^@move (\S+)", page(step))
    assert shown == [f"{step.number}.{name}" for name in step.moves]
    assert page(step).startswith(f"# {step.number}. {step.title}\n")
    assert "```" not in page(step)


@each_step
def test_a_step_and_its_chapter_link_to_each_other(step):
    assert f"(../chapters/{step.chapter}.md)" in page(step)
    chapter = (DOCS / f"chapters/{step.chapter}.md").read_text("utf-8")
    assert f"(../build/{step.number}.md)" in chapter


@each_step
def test_the_names_in_a_page_are_in_the_file_by_the_end_of_its_step(step):
    so_far = [
        move.after for name, move in moves().items() if int(name.split(".")[0]) <= step.number
    ]
    known = set(re.findall(r"\w+", "".join(so_far)))
    quoted = " ".join(re.findall(r"`([^`/]+)`", page(step)))
    assert set(re.findall(r"\b[A-Za-z]+_\w+|\b[A-Z]{3,}\b", quoted)) <= known


def test_a_move_shows_each_line_that_it_changes_once():
    for name, move in moves().items():
        shown = [row for _, rows in hunks(move) for row in rows]
        changed, seen = (
            [row for row in rows if row.kind != "same" and row.text]
            for rows in (rows_of(move), shown)
        )
        assert seen == changed, name


@pytest.mark.parametrize(
    ("name", "places"),
    [
        ("1.water", ["Near the top of the file", "In the while loop"]),
        ("2.velocity", ["In the section “The jet”", "In Jet", "In steer"]),
        ("6.beach", ["In the section “The river”", "In draw_river"]),
        ("7.launch", [*["A new section, above the loop"] * 2, "In update", "In draw"]),
    ],
)
def test_each_change_says_where_it_goes(name, places):
    assert [place for place, _ in hunks(moves()[name])] == places


def test_a_move_that_does_not_exist_fails_the_build():
    with pytest.raises(SourceError, match=r"no move 2\.wings"):
        move_html("2.wings")


def minutes_for(step):
    """The method that docs/manual/writing.md gives."""
    minutes = 5 + len(re.sub(r"(?m)^@.*", "", page(step)).split()) / 180
    for name, folded in re.findall(r"(?m)^@move (\S+)( folded)?", page(step)):
        new = [row.text.strip() for row in rows_of(moves()[name]) if row.kind == "ins"]
        code = [line for line in new if line and not line.startswith(("#", '"""'))]
        minutes += len(code) / (1.5 if folded else 3)
    return 5 * round(minutes / 5)


def test_each_step_says_how_long_it_takes_and_the_index_adds_them_up():
    index, times = (DOCS / "build/index.md").read_text("utf-8"), list(map(minutes_for, STEPS))
    for step, minutes in zip(STEPS, times, strict=True):
        assert f"\n@minutes {minutes}\n" in page(step), step.number
        assert re.search(rf"\({step.number}\.md\).* \| {minutes} \|\n", index), step.number
    assert f"about {round(sum(times) / 60)} hours" in index
