"""What an exercise is: its editors, its answers, and how one of its checks says no."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypedDict

from snippets.core.importing.game_copy import GameCopy
from snippets.core.protocol import Script
from snippets.source import Files
from snippets.variant import Change, editor_text

Answer = tuple[Change, ...]  # from the game's real source, not from the starter
FlownRun = tuple[int, int, str]  # a run's seed, start and keys


@dataclass(frozen=True)
class Exercise:
    editors: tuple[str, ...]
    starter: Answer
    solution: Answer
    also_right: Answer  # written differently, to prove that the checks judge behaviour
    wrong: Mapping[str, Answer]  # likely mistakes, each under a phrase of the message it gets
    check: str = "check"  # a function in checks.py: it takes an Attempt and returns praise
    after: "Exercise | None" = None  # the step before, in other editors, which this one needs
    may_be_taken: bool = False  # can the reader put the solution into the editors, and go on?

    def edits(self, files: Files, answer: Answer) -> dict[str, str]:
        """Gives what each editor holds under an answer, with any earlier steps solved."""
        earlier = self.after.edits(files, self.after.solution) if self.after else {}
        return earlier | {editor: editor_text(files, editor, answer) for editor in self.editors}


class Attempt(NamedTuple):
    """What a check is handed. It gets an edited cabinet by importing `game`."""

    files: Files  # with the reader's edits in place
    unedited: GameCopy
    exercise: str  # its name


class Judgement(TypedDict):
    passed: bool
    message: str
    tick: int | None  # that shows the fault
    run: Script | None  # if that tick is not of the scene's own run


class Failure(Exception):
    """What was expected and what happened, and the tick that shows it if there is one.

    The tick is of the page's scene's own run, unless another `run` is given.
    """

    def __init__(self, message: str, tick: int | None = None, run: FlownRun | None = None) -> None:
        super().__init__(message)
        self.tick = tick
        self.run = Script(seed=run[0], start=run[1], keys=run[2]) if run else None

    def outcome(self) -> Judgement:
        return Judgement(passed=False, message=str(self), tick=self.tick, run=self.run)


def outcome_of(judge: Callable[[], str]) -> Judgement:
    """Run a check, which returns praise or raises a Failure."""
    try:
        return Judgement(passed=True, message=judge(), tick=None, run=None)
    except Failure as failure:
        return failure.outcome()


def stopped(path: str, line: int, text: str, why: str) -> str:
    """Says that the reader's code has raised an error, on a line of a file with this text."""
    written = "".join(text.split("\n")[line - 1 : line]).strip()[:100]
    at = f", at `{written}`" if written and written.isprintable() else ""
    end = "" if why.endswith((".", "?", ")")) else "."
    return f"Your code stops on line {line} of {path.rpartition('/')[2]}{at}. {why}{end}"


def folder_and_name(exercise: str) -> tuple[str, str]:
    """`feel` is EXERCISE in feel/answers.py, and `cabinet.TICKING` is TICKING in cabinet/."""
    folder, _, name = exercise.partition(".")
    return folder, name or "EXERCISE"


def builds_on(first: Callable[[Attempt], str], attempt: Attempt) -> None:
    """Runs part 1's check first, for a part 2 that calls the reader's code from it."""
    try:
        first(attempt)
    except Failure as failure:  # its tick is of the first part's scene
        raise Failure(f"This builds on part 1, which does not pass yet. {failure}") from None
