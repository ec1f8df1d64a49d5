from game.sim import space
from game.sim.space import distance_at, screen_y_at
from snippets.exercise import Attempt, Failure

HEIGHT = 640
CAMERAS = (0, 0), (405, 150), (98_765.5, None)  # a scroll, and the scene's tick that has it
ROWS = HEIGHT, 0, 200, 123.25, -60, HEIGHT + 50


def check(attempt: Attempt) -> str:
    if space.HEIGHT != HEIGHT:
        raise Failure(f"The screen is {HEIGHT} rows tall. Put `HEIGHT` back to that.")
    real = attempt.unedited.module("game.sim.space")
    cases = [(row, real.distance_at(row, at), at, tick) for at, tick in CAMERAS for row in ROWS]
    for row, distance, scroll, tick in cases:
        if differ(found := number(distance_at(row, scroll), "distance_at"), distance):
            raise Failure(
                f"With `scroll` at {scroll:g}, row {row:g} shows distance {distance:.8g}. "
                f"Your `distance_at` says {found:.8g}. "
                + (detail(row, found, distance) or distance_advice(scroll)),
                tick,
            )
    for row, distance, scroll, tick in cases:
        if differ(found := number(screen_y_at(distance, scroll), "screen_y_at"), row):
            raise Failure(
                f"With `scroll` at {scroll:g}, distance {distance:.8g} belongs on row {row:g}. "
                f"Your `screen_y_at` says {found:.8g}. "
                + (detail(row, found, row) or "It must undo your `distance_at`, which is right."),
                tick,
            )
    return "Each function undoes the other, on the screen and off it, wherever the camera is."


def number(result: object, function: str) -> float:
    if not isinstance(result, int | float):
        raise Failure(f"`{function}` should return a number. Yours returned `{result!r}`.")
    return result


def differ(a: float, b: float) -> bool:
    return not abs(a - b) < 1e-6


def detail(row: float, found: float, expected: float) -> str:
    """What is wrong with a function that has the idea right, if that is the case."""
    if abs(found - expected) < 1:
        return "Keep the fraction: rounding makes the river judder."
    if not 0 <= row <= HEIGHT:
        return "Rows carry on past the edge of the screen, which is where new things are placed."
    return ""


def distance_advice(scroll: float) -> str:
    a_row_up = distance_at(0, scroll) - distance_at(1, scroll)
    a_pixel_on = distance_at(0, scroll + 1) - distance_at(0, scroll)
    if a_row_up < 0:
        return "Your river is upside down: rows count down the screen, and distance counts up it."
    if a_pixel_on == 0:
        return "Your river never moves: the answer has to grow with `scroll`."
    if a_pixel_on < 0:
        return "Your jet flies backwards: the answer has to grow with `scroll`."
    if differ(a_row_up, 1) or differ(a_pixel_on, 1):
        return "One row of the screen is one pixel of river, and so is one of `scroll`."
    return "Every row is out by the same amount: `scroll` is the distance of the bottom row."
