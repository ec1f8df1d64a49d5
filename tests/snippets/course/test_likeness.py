"""Check a class knows our own files, of every release, and takes nobody's work for one."""

import json
import re
from pathlib import Path

from snippets.course.likeness import likeness
from snippets.course.stages import STEPS, stage
from snippets.features.share.links import fragments
from tests.snippets.course.answers import edited


def test_the_end_of_each_step_is_ours():
    for step in STEPS:
        assert likeness(stage(step.number)) == {"step": step.number, "same_numbers": True}


def test_the_finished_game_of_an_earlier_release_is_ours():
    for text in json.loads(Path(fragments.__file__).with_name("dictionaries.json").read_bytes()):
        assert likeness(text) == {"step": 12, "same_numbers": True}


def test_comments_docstrings_and_spacing_make_no_file_a_pupils_own():
    text = re.sub(r'""".*"""', '"""In my own words."""', stage(5)).replace("\n\n", "\n  \n# Me\n")
    text = text.replace("    ", "\t").replace(" = ", "=").replace("flip()", "flip()  # show it")
    assert likeness(f'"""By Ada.\n\nClass 9B.\n"""\n{text}') == {"step": 5, "same_numbers": True}


def test_a_file_in_which_only_numbers_differ_is_told_apart():
    assert likeness(edited(2, "0.86", "-.9e0")) == {"step": 2, "same_numbers": False}


def test_any_other_change_makes_it_the_pupils_own():
    outdented = edited(1, "    pygame.display.flip()", "pygame.display.flip()")
    for text in "", "# Nothing yet", outdented, stage(5) + "print('mine')\n":
        assert likeness(text) is None
