"""The course's one command."""

from snippets.course.checks.judge import judged, stopped
from snippets.course.checks.play import Attempt
from snippets.course.scene import Course
from snippets.exercise import Failure
from snippets.protocol import CheckStep, Outcome, Table
from snippets.runtime.page import Page
from snippets.runtime.tidy import tidied
from snippets.source import PROGRAM


def table(page: Page) -> Table:
    return CheckStep.handled_by(check)


def check(command: CheckStep) -> Outcome:
    """Play the files just as they are typed, with nothing to fall back on."""
    files = {}
    for path, text in command.files.items():
        try:
            files[path] = tidied(text, "") if path.endswith(".py") else text
        except (SyntaxError, RecursionError, MemoryError, ValueError) as error:
            return Failure(stopped(path, text, getattr(error, "lineno", 0) or 1, error)).outcome()
    return judged(command.step, Attempt(files, PROGRAM + Course.main))
