"""Finds the jet and the other things in a picture, whatever they look like."""

from collections import Counter
from collections.abc import Callable
from itertools import product
from typing import Any, NamedTuple

from snippets.course.checks.flying import (
    approach,
    can_crash,
    fly_for,
    spare,
    steer_clear,
    to_midstream,
)
from snippets.course.checks.spy import HEIGHT, Drawn
from snippets.course.checks.trial import Trial

WIDEST = 170  # anything bigger is scenery
NEAR = 60
MOST_TAKEN = 3  # from a list at once, since a game may count on its last item


class Part(NamedTuple):
    """A mark near the jet, measured from `jet.x`."""

    kind: str
    left: float
    right: float
    row: float


def small(picture: list[Drawn]) -> list[Drawn]:
    return [m for m in picture if m.kind != "text" and max(m.width, m.height) <= WIDEST]


def parts(play: Trial) -> set[Part]:
    """Over a few frames, since a jet may blink."""
    found = set()
    play.spy.watching = True
    for _ in range(12):
        spare(play)
        x = play.number("jet.x")
        for mark in small(play.spy.picture):
            if abs(mark.x - x) < NEAR and 0 <= mark.row <= HEIGHT:
                left, right = round(mark.left - x), round(mark.right - x)
                found.add(Part(mark.kind, left, right, round(mark.row)))
    play.spy.watching = False
    return found


def jet_parts(play: Trial) -> list[Part]:
    """Gives what goes sideways with `jet.x`, and stays on its row."""
    if play.spy.fps:  # or else the program keeps to its own rate, as it must before step 3
        play.spy.fps = 60
    if can_crash(play):
        to_midstream(play)
    before, start = parts(play), play.number("jet.x")
    for _ in range(120):
        if abs(play.number("jet.x") - start) < 24:
            spare(play, "right")
    for _ in range(15):
        spare(play)
    return [new for new in sorted(parts(play)) if any(is_same(old, new) for old in before)]


def is_same(old: Part, new: Part) -> bool:
    shift = (new.left + new.right - old.left - old.right) / 2
    return old.kind == new.kind and abs(shift) <= 9 and abs(new.row - old.row) <= 12


def judge_jet_row(play: Trial) -> None:
    if not jet_parts(play):
        raise play.failure(
            "The jet should be drawn at `jet.x`, and keep its row while the land goes by. Check "
            "finds nothing that does. Draw it at a fixed row, whatever `jet.distance` is."
        )


def glance(play: Trial, *keys: str) -> list[Drawn]:
    """A safe look at the small things in the picture."""
    play.spy.watching = True
    for _ in range(2):
        steer_clear(play)
        spare(play, *keys)
    play.spy.watching = False
    return [mark for mark in small(play.spy.picture) if not is_ripple(mark)]


def is_ripple(mark: Drawn) -> bool:
    return mark.height < 4 and mark.width > 3 * mark.height and not mark.kind.endswith("line")


def is_drawn(play: Trial, name: str, *keys: str, anywhere: bool = False) -> bool:
    """Does something go up or down the window with one of these things, and vanish with it?

    It must be level with where the thing is, going by the jet, unless it may be `anywhere`.
    """
    rows = [] if anywhere else sorted(part.row for part in jet_parts(play))
    if not keys:
        approach(play, name, 200, 300)

    def over(picture: list[Drawn], x: float, ahead: float) -> list[Drawn]:
        top, bottom = (rows[0] - ahead - 40, rows[-1] - ahead + 40) if rows else (0, HEIGHT)
        level = [mark for mark in picture if mark.bottom >= top and mark.top <= bottom]
        return [mark for mark in level if mark.left - 8 <= x <= mark.right + 8]

    for _ in range(12):
        first, before = glance(play, *keys), places(play, name)
        fly_for(play, 2 if keys else 6, *keys)
        second, after = glance(play, *keys), places(play, name)
        likely, backwards = [], 0
        for key in filter(after.__contains__, before):
            (thing, x, ahead), (_, new_x, new_ahead) = before[key], after[key]
            pairs = [*product(over(first, x, ahead), over(second, new_x, new_ahead))]
            backwards += sum(follows(old, new, new_x - x, new_ahead - ahead) for old, new in pairs)
            marks = [new for old, new in pairs if follows(old, new, new_x - x, ahead - new_ahead)]
            if marks := [mark for mark in marks if 0 <= mark.row <= HEIGHT - NEAR]:
                likely.append((thing, marks))
        if anywhere and backwards > 2 * sum(len(marks) for _, marks in likely):
            continue  # in a thick wood, a few seem to go the right way by chance
        if likely and vanishes(play, name, likely[:MOST_TAKEN]):
            return True
        if likely and not keys:
            approach(play, name, 100, 300)
    return False


def judge_drawn(play: Trial, name: str) -> None:
    if not is_drawn(play, name):
        raise play.failure(
            f"`{name}` holds a {name[:-1]} that should be in view, but Check sees nothing drawn "
            "there. Does `draw` call the function that draws them, after the water?"
        )


def vanishes(play: Trial, name: str, likely: list[tuple[Any, list[Drawn]]]) -> bool:
    """Take the things away. A flower or a cloud that only lay in the same place will stay."""
    start = play.number("jet.distance")
    for thing, _ in likely:
        play.remove(name, thing)
    picture = glance(play)
    reach = 6 + 2 * abs(play.number("jet.distance") - start)

    def stays(old: Drawn) -> bool:
        return any(
            new.kind == old.kind
            and abs(new.width - old.width) + abs(new.height - old.height) <= 4
            and max(abs(new.x - old.x), abs(new.row - old.row)) <= reach
            for new in picture
        )

    return not all(stays(mark) for _, marks in likely for mark in marks)


def fixtures(play: Trial, go_on: Callable[[], None]) -> set[object]:
    """Gives what is written, and what keeps its place in the window, once things have settled."""
    written, seen = len(play.spy.written), Counter[object]()
    for frame in range(40):
        play.spy.watching = play.spy.everywhere = frame >= 30
        go_on()
        if frame > 30:
            seen.update(map(rounded, set(play.spy.picture)))
    play.spy.watching = play.spy.everywhere = False
    return {*play.spy.written[written:], *(mark for mark, frames in seen.items() if frames > 4)}


def rounded(mark: Drawn) -> tuple[str, int, int, int, int]:
    return mark.kind, round(mark.left), round(mark.top), round(mark.right), round(mark.bottom)


def places(play: Trial, name: str) -> dict[int, tuple[Any, float, float]]:
    """Each thing, its x, and how far it is ahead of the jet."""
    here = play.number("jet.distance")
    return {id(thing): (thing, thing.x, thing.distance - here) for thing in play.things(name)}


def follows(old: Drawn, new: Drawn, across: float, down: float) -> bool:
    sideways = abs(new.x - old.x - across) <= 1.5 + abs(across) / 2
    return old.kind == new.kind and sideways and abs(new.row - old.row - down) <= 1 + abs(down) / 2
