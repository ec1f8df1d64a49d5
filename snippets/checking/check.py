"""Plays an attempt, and says how it did."""

from snippets.checking import fresh_globals
from snippets.exercise import Attempt, Exercise, Failure, folder_and_name, outcome_of
from snippets.protocol import Outcome
from snippets.runtime import guard
from snippets.runtime.drafts import Drafts
from snippets.runtime.faults import CopyFailed
from snippets.runtime.game_copy import GameCopy
from snippets.source import Edits


def exercise_named(original: GameCopy, name: str) -> Exercise:
    folder, attribute = folder_and_name(name)
    exercise: Exercise = original.find(f"exercises.{folder}.answers.{attribute}")
    return exercise


def check(original: GameCopy, name: str, typed: Edits) -> Outcome:
    """Play the game under the edits just as they are typed, with nothing to fall back on."""
    drafts = Drafts(original.files)
    drafts.take(typed, {})
    copy = GameCopy(drafts.files, original.files)
    try:
        if not drafts.problems:
            return judged(copy, name, Attempt(drafts.files, original))
    except CopyFailed as failure:
        if not drafts.in_force:
            raise
        drafts.blame(failure.error)
    finally:
        copy.close()
    reference, problem = next(iter(drafts.problems.items()))
    line = problem["line"]
    written = "".join(typed[reference].split("\n")[line - 1 : line]).strip()
    return Failure(f"Your code does not run yet, at `{written}`. {problem['message']}").outcome()


def judged(copy: GameCopy, name: str, attempt: Attempt) -> Outcome:
    function = exercise_named(attempt.unedited, name).check
    with copy.running():
        judge = copy.find(f"exercises.{folder_and_name(name)[0]}.checks.{function}")
    with copy.running(guard.TURNS_AT_IMPORT), fresh_globals.kept(copy):
        return outcome_of(lambda: judge(attempt))
