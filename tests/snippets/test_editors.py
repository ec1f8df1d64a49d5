"""Every editor is wired to its page: the page runs the reader's copy of what the editor shows."""

import ast
import builtins
import textwrap
from functools import partial

import pytest

from snippets.core.importing.game_copy import GameCopy
from snippets.core.protocol import Edit, Play
from snippets.features.checks.check import exercise_named
from snippets.features.checks.protocol import Check
from tests.support import FILES, LIVE_PAGES, Conversation, tree_of

ORIGINAL = GameCopy(FILES, FILES)


def planted(reference, text):
    """The text with a call of `reached` in each function, or else at its end, and their names."""
    tree = ast.parse(textwrap.dedent(text))
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    path = reference.partition(":")[0]
    names = [f"{path}:{function.name}" for function in functions] or [reference]
    for node, name in zip(functions or [tree], names, strict=True):
        node.body.insert(
            0 if functions else len(tree.body), ast.parse(f"reached({name!r})").body[0]
        )
    return ast.unparse(tree) + "\n", names


def editors(tree):
    """What each holds. In an exercise that is the solution: a starter leaves calls out."""
    snippets = tree.iter("live-snippet")
    texts = {snippet.get("data-reference"): snippet.find("pre").text for snippet in snippets}
    for element in tree.iter("live-exercise"):
        exercise = exercise_named(ORIGINAL, element.get("id"))
        texts |= exercise.edits(FILES, exercise.solution)
    return texts


@pytest.mark.slow
@pytest.mark.usefixtures("page_media")
@pytest.mark.parametrize("page", LIVE_PAGES)
def test_a_page_runs_each_function_in_its_editors_as_the_reader_has_it(page, monkeypatch):
    tree, reached, typed, shown = tree_of(page), set(), {}, set()
    for reference, text in editors(tree).items():
        if reference.partition(":")[0].endswith(".py"):
            typed[reference], names = planted(reference, text)
            shown.update(names)
    monkeypatch.setattr(builtins, "reached", reached.add, raising=False)
    scenes = [game.get("data-scene") for game in tree.iter("live-game")]
    figures = [figure.get("data-figure") for figure in tree.iter("live-figure")]
    talk = Conversation(*scenes, figures=figures)
    talk.turn(Edit(typed=typed, stopped={}))
    for visit in visits(talk, tree, typed):
        if shown <= reached:
            break
        visit()
    assert talk.page.drafts.problems == {}
    assert shown - reached == set()
    talk.api.copies.close()


def visits(talk, tree, typed):
    """What a reader might do on a page, a step at a time."""
    playbacks = talk.page.playbacks
    for playback in playbacks:
        playback.scene.ghosted = False
        yield partial(look_through, playback)
    yield talk.settle
    for exercise in tree.iter("live-exercise"):
        name, judge = exercise.get("id"), exercise.get("data-judge")
        yield partial(talk.ask, Check(exercise=name, judge=judge, typed=typed))
    for game, playback in enumerate(playbacks):
        talk.turn(Play(game=game))
        for held in ["fire"], ["left"], []:
            yield partial(playback.frame, 0.1, [held], float("inf"))


def look_through(playback):
    main = playback.comparison.main
    for tick in range(0, playback.run.ticks + 1, 20):
        main.reach(min(playback.run.ticks, tick + playback.scene.foresight))
        playback.comparison.picture(tick, 0.5, playback.experiment.beside)
        for sound in main.sounds(tick)[:1]:
            main.adapter.samples(sound)
