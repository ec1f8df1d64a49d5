"""Each step's check begins with the one before it."""

from functools import partial
from typing import Any

from game.cabinets import yours
from game.engine.cabinet import Cabinet
from game.engine.digest import digest
from game.engine.phases import BaseWorld, Phase
from snippets.exercise import Failure
from snippets.exercises.cabinet.trial import Trial
from snippets.exercises.cabinet.workbench import HEIGHT, WIDTH, chase, flee, written
from snippets.runtime.checking import Attempt


def drawing(attempt: Attempt) -> str:
    need("new_world", "draw")
    trial = Trial(seed=7)
    world = trial.world
    if not isinstance(world, BaseWorld):
        raise Failure("`new_world` should return your `World`, a subclass of `BaseWorld`.")
    if world.seed != 7:
        raise Failure(f"Asked for seed 7, `new_world` made a world with seed {world.seed}.")
    for title, phase in (False, Phase.PLAYING), (True, Phase.TITLE):
        if (found := Trial(title=title).world.phase) != phase:
            raise Failure(
                f"With `title` {title}, a new world should open in `{phase.name}`. "
                f"Yours opens in `{str(found).upper()}`."
            )
    need_facts(world, "x")
    if not trial.shows(world, "x", trial.world.x + 50):
        raise Failure(
            "The paddle should be drawn at `world.x`, but the picture is the same wherever "
            "that is.",
            0,
        )
    return "There is a world, and a picture of it."


def steering(attempt: Attempt) -> str:
    drawing(attempt)
    need("step")
    for key, way in ("left", -1), ("right", 1):
        trial = Trial()
        before = trial.world.x
        trial.hold(f"10 {key}")
        if not 6 <= (speed := way * (trial.world.x - before) / 10) <= 12:
            raise trial.failure(
                f"Holding {key} should move the paddle that way at 6 to 12 pixels a tick. "
                f"Yours makes {speed:z.1f}."
            )
        trial.hold(f"70 {key}")
        if not 0 <= trial.world.x <= WIDTH:
            raise trial.failure(
                f"The paddle should stop at the edge, but it has left the field: `x` is "
                f"{trial.world.x:.0f}."
            )
    trial = Trial()
    trial.hold("1 pause")
    before = trial.world.x
    trial.hold("20 right")
    if trial.world.phase != Phase.PAUSED or trial.world.x != before:
        raise trial.failure(
            "After pause is pressed the paddle should keep still, but the game goes on. "
            "Does all the moving happen inside `run_phase`?"
        )
    return "It steers, and it pauses, though you wrote nothing about pausing."


def catching(attempt: Attempt) -> str:
    steering(attempt)
    trial = Trial()
    need_facts(trial.world, "star_x", "star_y")
    if places(Trial()) != places(Trial()):
        raise Failure(
            "Two games with one seed should get the same stars, and yours differ, so no run "
            "could be replayed. Roll them from a `stream` that the world keeps."
        )
    if not all(trial.shows(trial.world, name, 123) for name in ("star_x", "star_y")):
        raise Failure("The star should be drawn at `star_x`, `star_y`, but it is not.", 0)
    seen = set()
    for score in 1, 2, 3:
        seen.add(trial.world.star_x)
        follow_star(trial, catch=True)
        if trial.world.score != score:
            raise trial.failure(
                f"The paddle was under star number {score}, so the score should be {score}. "
                f"It is {trial.world.score}."
            )
    if len(seen) == 1:
        raise trial.failure("Each star should fall somewhere new, but three fell in one place.")
    follow_star(trial, catch=False)
    if trial.world.score > 3:
        raise trial.failure("The paddle was nowhere near that star, and it still scored.")
    return "Three stars caught and one missed, for three points."


def losing(attempt: Attempt) -> str:
    catching(attempt)
    trial = Trial()
    follow_star(trial, catch=True)
    follow_star(trial, catch=False)
    if trial.world.phase != Phase.DYING:
        raise trial.failure(
            f"A miss should lead to `DYING`, but the phase is `{trial.world.phase.upper()}`. "
            "The table has no arrow from `PLAYING` straight to `OVER`."
        )
    trial.hold("120")
    if trial.world.phase != Phase.OVER:
        raise trial.failure(
            "Two seconds after a miss the game should be over, but it is stuck in "
            f"`{trial.world.phase.upper()}`."
        )
    if not trial.shows(trial.world, "phase", Phase.TITLE):
        raise trial.failure("The game is over, but no sign says so. Call `draw_signs`.")
    trial.hold("50, 1 fire, 10, 1 fire, 5")
    if trial.world.score or trial.world.phase != Phase.PLAYING or trial.world.star_y > HEIGHT / 2:
        raise trial.failure(
            "A second game should start afresh, with no score and a star at the top. Yours has "
            f"a score of {trial.world.score}, and `star_y` is {trial.world.star_y:.0f}."
        )
    return "It can be lost, and played again."


def check(attempt: Attempt) -> str:
    losing(attempt)
    if not isinstance(getattr(yours, "YOURS", None), Cabinet):
        raise Failure("The file should end by making a `Cabinet` named `YOURS`. There is none.")
    trial = Trial()
    for score in 1, 2, 3:
        trial.play(trial.cabinet.pilot, partial(ended, goal=score))
        if trial.world.score < score:
            raise trial.failure(f"Your pilot should catch three stars. It caught {score - 1}.")
        judge_trimmings(trial)
    if "3" not in str(words := trial.cabinet.summary(trial.world)):
        raise Failure(f"With 3 points, `summary` should give the score. It says “{words}”.")
    bare = trial.cabinet.new_world(trial.seed, 0, False)
    for controls in trial.keys:
        trial.cabinet.step(bare, controls)
    if digest(bare) != digest(trial.world):
        raise Failure(
            "The same controls should give the same world with or without the show, and they "
            "do not. Only `step` may change the world."
        )
    return "That is a whole cabinet. Press Play, and see how many you can catch."


def ended(world: Any, goal: int) -> bool:
    return bool(world.score >= goal or world.phase != Phase.PLAYING)


def judge_trimmings(trial: Trial) -> None:
    """Call this on the tick of a catch."""
    show = trial.sitting.show
    if not (show.sounds and show.particles):
        lack = "sparks" if show.sounds else "sound"
        raise trial.failure(f"A catch should make a sound and sparks. This one made no {lack}.")
    if not trial.shows(show, "particles", []):
        raise trial.failure("The sparks exist, but nothing draws them. Call `draw_particles`.")
    noisy = 0
    for _ in range(10):
        trial.tick(trial.cabinet.pilot(trial.world))
        noisy += bool(show.sounds)
    if noisy == 10:
        raise trial.failure(
            "A catch should sound once, but it starts again on every tick. "
            "Is last tick's news ever cleared?"
        )


def need(*names: str) -> None:
    for name in names:
        if not written(name):
            raise Failure(f"The file should have a function named `{name}`. There is none yet.")


def need_facts(world: object, *names: str) -> None:
    for name in names:
        if not isinstance(getattr(world, name, None), int | float):
            raise Failure(f"Your world should have a number named `{name}`. It has none yet.")


def places(trial: Trial) -> list[float]:
    """Where the star is on each tick of a short game."""
    found = []
    for _ in range(400):
        found.append(trial.world.star_x)
        trial.tick(chase(trial.world))
    return found


def follow_star(trial: Trial, catch: bool) -> None:
    """Play until this star has gone back to the top, or has ended the game."""
    pilot = chase if catch else flee
    for _ in range(400):
        before = trial.world.star_y
        trial.tick(pilot(trial.world))
        if trial.world.star_y < before or trial.world.phase != Phase.PLAYING:
            return
    raise trial.failure(
        "A star should fall to the paddle and then give way to another, but after 400 ticks "
        f"`star_y` is {trial.world.star_y:.0f}."
    )
