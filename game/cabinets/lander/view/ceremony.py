"""What is shown after a landing, as a queue of tasks."""

from functools import partial

from game.cabinets.lander.rules.state import Award, World
from game.cabinets.lander.view import emitters, sounds
from game.cabinets.lander.view.frame import Job, Show
from game.engine.effects import shake
from game.engine.show import burst
from game.engine.tasks import wait

HOIST_TICKS = 24


def ceremony(award: Award) -> list[Job]:
    return [
        settle,
        *[hoist] * HOIST_TICKS,
        cheer,
        *wait(18),
        partial(tally, f"PAD       {award.pad:+4}"),
        *wait(12),
        partial(tally, f"SOFTNESS  {award.softness:+4}"),
        *wait(12),
        partial(tally, f"FUEL      {award.fuel:+4}"),
    ]


def settle(show: Show, world: World) -> None:
    craft = world.craft
    burst(show, emitters.DUST_CLOUD * 6, craft.x, craft.y + 15)
    show.sounds.append(sounds.THUD)
    shake(show.effects, 2)


def hoist(show: Show, world: World) -> None:
    show.flag += 1 / HOIST_TICKS


def cheer(show: Show, world: World) -> None:
    show.notice = ["TOUCHDOWN"]
    burst(show, [emitters.CHEERS], world.craft.x, world.craft.y - 30)
    show.sounds.append(sounds.FANFARE)


def tally(line: str, show: Show, world: World) -> None:
    show.notice.append(line)
    show.sounds.append(sounds.TALLY)
