"""The course's one command."""

from snippets.protocol import CheckStep, Outcome, Table
from snippets.runtime.page import Page


def table(page: Page) -> Table:
    def check(command: CheckStep) -> Outcome:
        raise NotImplementedError

    return CheckStep.handled_by(check)
