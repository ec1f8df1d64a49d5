"""The one way to check an exercise, for the browser and for pytest."""

from typing import NamedTuple

from snippets.exercise import Exercise, Failure, Replay, folder_and_name
from snippets.runtime import guard
from snippets.runtime.drafts import Drafts
from snippets.runtime.game_copy import GameCopy
from snippets.source import Edits, Files


class Attempt(NamedTuple):
    """What a check is handed. It gets the edited game by importing `game`."""

    files: Files  # with the reader's edits in place
    unedited: GameCopy


class Outcome(NamedTuple):
    passed: bool
    message: str
    tick: int | None = None
    run: Replay | None = None


def exercise_named(original: GameCopy, name: str) -> Exercise:
    folder, attribute = folder_and_name(name)
    exercise: Exercise = original.find(f"exercises.{folder}.answers.{attribute}")
    return exercise


def check(original: GameCopy, name: str, typed: Edits) -> Outcome:
    """Play the game under the edits just as they are typed, with nothing to fall back on."""
    exercise, drafts = exercise_named(original, name), Drafts(original.files)
    drafts.take(typed, {})
    copy = GameCopy(drafts.files, original.files)
    try:
        if not drafts.problems:
            judge = copy.find(f"exercises.{folder_and_name(name)[0]}.checks.{exercise.check}")
            guard.refill(guard.TURNS_AT_IMPORT)
            return Outcome(True, judge(Attempt(drafts.files, original)))
    except Failure as failure:
        return Outcome(False, str(failure), failure.tick, failure.run)
    except BaseException as error:
        if not drafts.in_force:
            raise
        drafts.blame(error)
    finally:
        copy.close()
    reference, (line, message) = next(iter(drafts.problems.items()))
    written = typed[reference].split("\n")[line - 1 :][:1]
    return Outcome(False, f"Your code does not run yet, at `{''.join(written).strip()}`. {message}")
