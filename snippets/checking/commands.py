"""The exercises' one command."""

from snippets.checking.check import check
from snippets.protocol import Check, Table
from snippets.runtime.page import Page


def table(page: Page) -> Table:
    return Check.handled_by(lambda c: check(page.copies.original, c.exercise, c.typed))
