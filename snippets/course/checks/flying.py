"""Keeps the jet in the air while a check looks at something else, however far the game has got."""

from collections.abc import Iterator
from typing import Any

from snippets.course.checks.spy import WIDTH
from snippets.course.checks.trial import SECOND, Subject, Trial

CRUISING_FPS = 20  # since step 3, fewer frames make the same game
CLEARANCE = 90  # pixels up or down the river within which a ship is a danger


def started(subject: Subject, fps: int = 60) -> Trial:
    """A fresh run, past its title if it has one."""
    play = subject.play(fps)
    play.wait(3)
    if play.find("game.mode") == "title":
        press_start(play)
    return play


def press_start(play: Trial) -> None:
    was = play.need("game.mode")
    for tick in range(5 * SECOND):
        play.tick(*["fire"] * (tick % 20 < 4))
        if play.need("game.mode") == "playing":
            return play.wait(2)
    mode = play.need("game.mode")
    raise play.failure(
        f'Space should take `game.mode` from "{was}" to "playing". Yours is "{mode}" five seconds '
        "later. Does the event loop listen for that `KEYDOWN`? If a function makes a new `game`, "
        "does it name it in a `global` line?"
    )


def can_crash(play: Trial) -> bool:
    return play.find("game.mode") is not None


def water(play: Trial) -> tuple[float, float]:
    """Says where the jet can be."""
    if can_crash(play) and play.find("banks_at"):
        return play.banks(play.number("jet.distance"))
    return 0, WIDTH


def to_midstream(play: Trial) -> None:
    play.set("jet.x", sum(water(play)) / 2)


def steer_clear(play: Trial) -> None:
    """Move the jet if a bank or a ship is near."""
    if not can_crash(play):
        return
    (left, right), x = water(play), play.number("jet.x")
    ships = [ship.x for ship in within(play, "ships", -CLEARANCE, CLEARANCE)]

    def room(x: float) -> float:
        return min([x - left, right - x, *(abs(x - ship) - 25 for ship in ships)])

    if room(x) < 45:
        play.set("jet.x", max((left + (right - left) * n / 8 for n in range(1, 8)), key=room))


def within(play: Trial, name: str, nearest: float, furthest: float) -> list[Any]:
    """The things that are so far ahead of the jet, if the game has any such list yet."""
    if play.find(name) is None:
        return []
    here = play.number("jet.distance")
    return [thing for thing in play.things(name) if nearest <= thing.distance - here <= furthest]


def sweep(play: Trial, name: str, furthest: float = CLEARANCE) -> None:
    """Takes away what is near. Any shells go with the ships, though no step asks for them."""
    if name == "ships" and isinstance(shells := play.find("shells"), list):
        for shell in shells.copy():
            play.remove("shells", shell)
    for thing in within(play, name, -CLEARANCE, furthest):
        play.remove(name, thing)


def spare(play: Trial, *keys: str) -> None:
    """A frame in which the tank is kept filled, and any crash is taken back, with its bang."""
    lives, fuel = play.find("game.lives"), play.find("jet.fuel")
    if isinstance(fuel, int | float) and fuel < 20:
        play.set("jet.fuel", 100)
    sounds = len(play.spy.played)
    play.frame(*keys)
    if play.find("game.mode") in ("dying", "over"):
        del play.spy.played[sounds:]
        play.set("game.mode", "playing")
        if lives is not None:
            play.set("game.lives", lives)


def fly(play: Trial, *keys: str) -> None:
    """One safe frame."""
    steer_clear(play)
    spare(play, *keys)


def flight(play: Trial, ticks: float, *keys: str) -> Iterator[int]:
    """Safe frames for so long. After each, it gives the ticks that have passed."""
    start = play.ticks
    while play.ticks - start < ticks:
        fly(play, *keys)
        yield play.ticks - start


def fly_for(play: Trial, ticks: float, *keys: str) -> None:
    for _ in flight(play, ticks, *keys):
        pass


def approach(play: Trial, name: str, nearest: float, furthest: float) -> Any:
    """Fly on until one of these things is so far ahead, and give it."""
    play.need(name)
    for _ in flight(play, 90 * SECOND):
        if found := within(play, name, nearest, furthest):
            play.spy.fps = 60
            return found[0]
        play.spy.fps = CRUISING_FPS
    raise play.failure(
        f"Check flew for a minute and a half, and met nothing from `{name}`. They should keep "
        "coming. Does `update` call the function that makes them?"
    )


def fly_over(play: Trial, name: str) -> Iterator[None]:
    """Lines the jet up with the next of these things, for each frame until it is passed."""
    thing = approach(play, name, CLEARANCE - 20, CLEARANCE + 60)
    for _ in range(10 * SECOND):
        if thing.distance < play.number("jet.distance") - 30:
            return
        left, right = water(play)
        play.set("jet.x", x := min(max(thing.x, left + 30), right - 30))
        if abs(thing.x - x) > 10:
            play.place(thing, "x", x)
        yield
