"""Runs a step's check, and says how the reader's program did."""

from collections.abc import Callable
from traceback import walk_tb

from snippets.course.checks import (
    banks,
    crashing,
    fuel,
    gun,
    harder,
    jet,
    land,
    ships,
    sparks,
    window,
)
from snippets.course.checks.play import Attempt, Moment
from snippets.exercise import Failure, outcome_of
from snippets.protocol import Outcome
from snippets.runtime import lazy_stdlib, output
from snippets.runtime.explain import explained
from snippets.runtime.faults import Attributed

# Each gives praise, or raises a Failure.
CHECKS: dict[int, Callable[[Attempt], str]] = {
    1: window.window,
    2: jet.steering,
    3: jet.clock,
    4: land.scrolling,
    5: banks.river,
    6: banks.still_banks,
    7: ships.ships,
    8: gun.gun,
    9: crashing.crashing,
    10: fuel.fuel,
    11: harder.harder,
    12: sparks.sparks,
}


def judged(step: int, attempt: Attempt) -> Outcome:
    """What the program prints is dropped. An error in a check itself is raised."""
    output.stream.divert(output.Printed())
    try:
        return outcome_of(lambda: praise(step, attempt))
    finally:
        attempt.close()
        output.stream.put_back()
        lazy_stdlib.finder.insist()


def praise(step: int, attempt: Attempt) -> str:
    if not attempt.files.get(attempt.main, "").strip():
        raise Failure(
            f"{name_of(attempt.main)} is empty, so there is nothing to check yet. "
            "Step 1 gives you its first lines."
        )
    try:
        return CHECKS[step](attempt)
    except (Failure, Attributed, KeyboardInterrupt):
        raise
    except BaseException as error:
        places = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno or 1))
        theirs = [(path, line) for path, line in places if path in attempt.files]
        if not theirs:
            raise
        # Recursion can give out on any line, and the commonest is the one at fault.
        recursed = isinstance(error, RecursionError)
        path, line = max(theirs, key=theirs.count) if recursed else theirs[-1]
        play = attempt.latest
        raise Failure(
            stopped(path, attempt.files[path], line, error) + (play.aside if play else ""),
            *(play.moment() if play else Moment()),
        ) from None


def stopped(path: str, text: str, line: int, error: BaseException) -> str:
    written = "".join(text.split("\n")[line - 1 : line]).strip()[:100]
    at = f", at `{written}`" if written and written.isprintable() else ""
    words = explained(error)
    end = "" if words.endswith((".", "?", ")")) else "."
    return f"Your program stops on line {line} of {name_of(path)}{at}. {words}{end}"


def name_of(path: str) -> str:
    return path.rpartition("/")[2]
