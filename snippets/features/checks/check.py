"""Plays an attempt, and says how it did."""

from snippets.core.edits.drafts import Drafts, Good
from snippets.core.faults import CopyFailed
from snippets.core.importing import guard
from snippets.core.importing.game_copy import GameCopy
from snippets.exercise import (
    Attempt,
    Exercise,
    Failure,
    Judgement,
    folder_and_name,
    outcome_of,
    stopped,
)
from snippets.features.checks import fresh_globals
from snippets.source import Edits, splice


def exercise_named(original: GameCopy, name: str) -> Exercise:
    folder, attribute = folder_and_name(name)
    exercise: Exercise = original.find(f"exercises.{folder}.answers.{attribute}")
    return exercise


def judge_of(original: GameCopy, name: str) -> str:
    """Gives the dotted name of the function that checks an exercise."""
    return f"exercises.{folder_and_name(name)[0]}.checks.{exercise_named(original, name).check}"


def later_editors(original: GameCopy, name: str) -> set[str]:
    """Gives the editors that only the later parts of an exercise have."""
    answers = original.find(f"exercises.{folder_and_name(name)[0]}.answers.__dict__")
    parts = [each for each in answers.values() if isinstance(each, Exercise)]
    so_far = parts[: parts.index(exercise_named(original, name)) + 1]
    return {e for part in parts for e in part.editors} - {e for p in so_far for e in p.editors}


def check(original: GameCopy, name: str, judge: str, typed: Edits, good: Good) -> Judgement:
    """Judges a part without the later ones, unless it has come to need them in order to pass."""
    later = later_editors(original, name) if judge.startswith("exercises.") else set()
    own = {reference: text for reference, text in typed.items() if reference not in later}
    alone = played(original, name, judge, own, good)
    if alone["passed"] or own == typed:
        return alone
    together = played(original, name, judge, typed, good)
    return together if together["passed"] else alone


def played(original: GameCopy, name: str, judge: str, typed: Edits, good: Good) -> Judgement:
    """Play the game under the edits just as they are typed, with nothing to fall back on."""
    drafts = Drafts(original.files)
    drafts.good = dict(good)
    drafts.take(typed, {})
    copy = GameCopy(drafts.files, original.files)
    try:
        if not drafts.problems:
            return judged(copy, judge, Attempt(drafts.files, original, name))
    except CopyFailed as failure:
        if not drafts.in_force:
            raise
        drafts.blame(failure.error)
    finally:
        copy.close()
    reference, problem = next(iter(drafts.problems.items()))
    files, spans = splice(drafts.original, typed)
    path, line = spans[reference].path, spans[reference].first + problem["line"] - 1
    return Failure(stopped(path, line, files[path], problem["message"])).outcome()


def judged(copy: GameCopy, judge: str, attempt: Attempt) -> Judgement:
    with copy.running():
        function = copy.find(judge)
    with copy.running(guard.TURNS_AT_IMPORT), fresh_globals.kept(copy):
        return outcome_of(lambda: function(attempt))
