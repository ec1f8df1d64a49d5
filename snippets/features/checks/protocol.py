"""The command behind every Check button."""

from snippets.core.command import Command, Texts
from snippets.exercise import Judgement


class Check(Command[Judgement]):
    exercise: str
    judge: str  # the function that plays the attempt, such as "exercises.feel.checks.check"
    typed: Texts
