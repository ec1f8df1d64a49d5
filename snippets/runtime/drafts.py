"""Decides which of the reader's edits are in force: each as typed, or its last good text."""

from snippets.protocol import Problem
from snippets.runtime.explain import explained, first_change, place_of, surfacing
from snippets.runtime.tidy import tidied
from snippets.source import Edits, Files, cut, splice

GOOD_TEXTS_KEPT = 8


class Drafts:
    def __init__(self, original: Files) -> None:
        self.released = self.original = original
        self.typed: dict[str, str] = {}  # the most recently changed comes last
        self.good: dict[str, list[str]] = {}
        self.problems: dict[str, Problem] = {}
        self.splice()

    def take(self, typed: Edits, stopped: Edits) -> None:
        """Try these edits, but for those that the page has `stopped`, each with its reason."""
        self.typed, self.problems = {}, {}
        added = {path: "" for path in typed if ":" not in path}
        self.original = added | dict(self.released)  # a new file is an edit to an empty one
        for reference, text in typed.items():
            before = cut(self.original, reference)
            try:
                python = reference.partition(":")[0].endswith(".py")
                self.typed[reference] = tidied(text, before) if python else text
            except (SyntaxError, RecursionError, MemoryError, ValueError) as error:
                self.typed[reference] = text
                line = getattr(error, "lineno", None) or first_change(before, text)
                self.problems[reference] = Problem(line=line, message=explained(error))
            if reference in stopped:
                line = first_change(before, text)
                self.problems[reference] = Problem(line=line, message=stopped[reference])
        self.good = {reference: self.good.get(reference, []) for reference in typed}
        self.splice()

    def splice(self) -> None:
        self.in_force: dict[str, str] = {}
        for reference, text in self.typed.items():
            for choice in self.good[reference][-1:] if reference in self.problems else [text]:
                if choice != cut(self.original, reference):
                    self.in_force[reference] = choice
        self.files, self.spans = splice(self.original, self.in_force)

    def approve(self) -> None:
        """The edits in force have played a whole run: they are what to fall back on."""
        for reference, text in self.in_force.items():
            others = [other for other in self.good[reference] if other != text]
            self.good[reference] = [*others, text][-GOOD_TEXTS_KEPT:]

    def blame(self, error: BaseException) -> None:
        """Mark the edit that caused an error, and fall back to an earlier text for it."""
        message = explained(error)
        if place := place_of(error, self.spans):
            reference, line = place
        else:
            reference = self.suspect(str(error))
            text = self.in_force[reference]
            earlier = [cut(self.original, reference), *self.good[reference]]
            line = first_change([other for other in earlier if other != text][-1], text)
            message += surfacing(error, self.files)
        self.problems.setdefault(reference, Problem(line=line, message=message))
        failed = self.in_force[reference]
        self.good[reference] = [text for text in self.good[reference] if text != failed]
        self.splice()

    def suspect(self, said: str) -> str:
        """With no line to go by: an edit that lost a name in the message, else the newest."""
        names = said.split("'")[1::2]
        for reference, text in self.in_force.items():
            if any(name in cut(self.original, reference) and name not in text for name in names):
                return reference
        untried = [r for r, text in self.in_force.items() if text not in self.good[r]]
        return (untried or list(self.in_force))[-1]
