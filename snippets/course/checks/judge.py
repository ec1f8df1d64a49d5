"""Runs a step's check, and says how the reader's program did."""

from collections.abc import Callable
from posixpath import basename

from snippets.core.edits.explain import comma_behind, explained, places_of
from snippets.core.faults import Attributed, OwnFault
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
from snippets.course.checks.trial import Evidence, Subject
from snippets.course.scene import main_of
from snippets.exercise import Attempt, Failure, stopped
from snippets.kinds.program import PROGRAM

# Each gives praise, or raises a Failure.
CHECKS: dict[int, Callable[[Subject], str]] = {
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


def judged(step: int, subject: Subject) -> str:
    """Gives praise, or raises a Failure. An error in a check itself is ours."""
    try:
        return praise(step, subject)
    finally:
        subject.close()


def check(attempt: Attempt) -> str:
    """Checks a step for the page, where its name is such as `course.3`."""
    files = {path: text for path, text in attempt.files.items() if path.startswith(PROGRAM)}
    return judged(int(attempt.exercise.partition(".")[2]), Subject(files, main_of(files)))


def praise(step: int, subject: Subject) -> str:
    if not subject.files.get(subject.main, "").strip():
        raise Failure(
            f"{basename(subject.main)} is empty, so there is nothing to check yet. "
            "Step 1 gives you its first lines."
        )
    try:
        return CHECKS[step](subject)
    except (Failure, Attributed, KeyboardInterrupt):
        raise
    except BaseException as error:
        theirs = [(path, line) for path, line in places_of(error) if path in subject.files]
        if not theirs:
            raise OwnFault from error
        (path, line), why = theirs[-1], explained(error)
        for each, text in subject.files.items():
            if comma := comma_behind(error, text, "", subject.files):
                path, (line, why) = each, comma
        play = subject.latest
        raise Failure(
            stopped(path, line, subject.files[path], why) + (play.aside if play else ""),
            *(play.moment() if play else Evidence()),
        ) from None
