from collections.abc import Callable
from math import dist

from game.sim.enemies import attacks
from game.sim.laser import nearest_on
from game.sim.state import Beam, Thing
from snippets.exercise import Attempt, Failure
from snippets.exercises.playing import played
from snippets.exercises.returned import pair
from snippets.scenes.chains.laser import Laser

Point = tuple[float, float]
LEEWAY = 1  # pixels

BEAMS = Beam(240, 100, 240, 600), Beam(240, 100, 40, 600), Beam(100, 100, 460, 300)
PLACES = (300, 350), (60, 420), (250, 20), (470, 900)


def check(attempt: Attempt) -> str:
    right = attempt.unedited.module("game.sim.laser").nearest_on
    for tick, game in played(Laser):
        beam = game.world.beam
        if beam and tick % 3 == 0:
            for thing in filter(attacks, game.world.things):
                if beam.distance < thing.distance < beam.far_distance:
                    judge(beam, thing, right, tick)
    for beam in BEAMS:
        for place in PLACES:
            judge(beam, Thing("ship", *place), right, None)
    return (
        "Your point is the nearest one at every lean, and it stops at both ends of the beam. "
        f"The run scores {game.world.score}."
    )


def judge(
    beam: Beam, thing: Thing, right: Callable[[Beam, Thing], Point], tick: int | None
) -> None:
    expected, found = right(beam, thing), pair(nearest_on(beam, thing), "nearest_on")
    if dist(expected, found) <= LEEWAY:
        return
    start, end = (beam.x, beam.distance), (beam.far_x, beam.far_distance)
    off = dist(found, right(beam, Thing("ship", *found)))
    if off > LEEWAY and in_line(start, end, found):
        fault = "which is past the end of the beam"
    elif off > LEEWAY:
        fault = f"which is {off:.0f} pixels off the beam"
    elif dist(found, start) <= LEEWAY:
        fault = "which is stuck at the jet's nose"
    elif dist(found, end) <= LEEWAY:
        fault = "which is stuck at the far end, as if your share of the way were far too big"
    else:
        fault = "which is on the beam, but a line from the ship does not meet it at a right angle"
    raise Failure(
        f"On a beam from {worded(start)} to {worded(end)}, the nearest point to a ship at "
        f"{worded((thing.x, thing.distance))} is {worded(expected)}. You return {worded(found)}, "
        f"{fault}.",
        tick,
    )


def in_line(start: Point, end: Point, point: Point) -> bool:
    """Is the point on the endless line through the other two?"""
    cross = (end[0] - start[0]) * (point[1] - start[1])
    cross -= (end[1] - start[1]) * (point[0] - start[0])
    return abs(cross) <= LEEWAY * dist(start, end)


def worded(point: Point) -> str:
    return f"({point[0]:.0f}, {point[1]:.0f})"
