"""What the page's editors hold. Lines are as short as the game's, and for the same reason."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.canvas import Canvas
from game.view import sprites
from game.view.palette import TEXT
from game.view.sprites import DEPOT, JET, SHIP

HELICOPTER = Canvas()
HELICOPTER.stamp(sprites.HELICOPTER, 0, 0)
HELICOPTER.stamp(sprites.ROTOR, 0, 0, 0.6)


@dataclass
class Ship:
    x: int
    y: int
    speed: int = 0


def two_ships(canvas: Canvas) -> None:
    moored = Ship(40, 50)
    sailing = Ship(x=40, y=140, speed=2)
    sailing.x += 15 * sailing.speed
    for ship in [moored, sailing]:
        canvas.stamp(SHIP, ship.x, ship.y)
        canvas.text(str(ship), ship.x + 25, ship.y, 10, TEXT)


def middle(left: float, right: float) -> float:
    return (left + right) / 2


def between_depots(canvas: Canvas) -> None:
    depots: list[float] = [100, 400]
    for x in depots:
        canvas.stamp(DEPOT, x, 100)
    canvas.stamp(JET, middle(depots[0], depots[1]), 100)


def convoy(canvas: Canvas) -> None:
    place = 100, 50
    x, y = place
    canvas.stamp(JET, x, y + 70)
    canvas.stamp(HELICOPTER, *place)
    first, *rest = [200, 300, 350, 400]
    canvas.stamp(DEPOT, first, y)
    for x in rest:
        canvas.stamp(SHIP, x, y)


def fleet(canvas: Canvas) -> None:
    places = [100 * n for n in range(1, 5)]
    kept = [x for x in places if x > 250]
    for x in places:
        canvas.stamp(SHIP, x, 50)
    for x in kept:
        canvas.stamp(SHIP, x, 140)


def top_up(canvas: Canvas, x: int, fuel: int) -> None:
    canvas.stamp(JET, x, 140)
    if room := 100 - fuel:
        canvas.stamp(DEPOT, x, 55)
        canvas.text(f"+{room}", x + 22, 48, 13, TEXT)


def pit_stop(canvas: Canvas) -> None:
    top_up(canvas, 100, fuel=40)
    top_up(canvas, 200, fuel=100)
    top_up(canvas, 300, fuel=75)


def sprite_for(kind: str, x: int) -> Canvas:
    match kind:
        case "ship":
            return SHIP
        case "helicopter" | "chopper":
            return HELICOPTER
        case "depot" if x < 350:
            return DEPOT
        case _:
            return JET


def parade(canvas: Canvas) -> None:
    kinds = {100: "ship", 200: "chopper", 300: "depot", 400: "duck"}
    for x, kind in kinds.items():
        canvas.stamp(sprite_for(kind, x), x, 100)


def level(x: int) -> float:
    return 30


def slope(x: int) -> float:
    return 70 + x / 5


Shape = Callable[[int], float]


def line_up(canvas: Canvas, shape: Shape) -> None:
    for x in range(50, 450, 50):
        canvas.stamp(JET, x, shape(x))


def formation(canvas: Canvas) -> None:
    line_up(canvas, level)
    line_up(canvas, slope)
