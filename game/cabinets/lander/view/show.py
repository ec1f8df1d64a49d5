"""Turns the rules' events into lists of tasks, and runs them."""

from game.cabinets.lander.rules.state import World
from game.cabinets.lander.view import sounds
from game.cabinets.lander.view.alarms import beep
from game.cabinets.lander.view.board import DIALS
from game.cabinets.lander.view.ceremony import ceremony
from game.cabinets.lander.view.exhaust import feed_flame, roar
from game.cabinets.lander.view.explosion import explosion, tumble
from game.cabinets.lander.view.frame import Show
from game.engine.effects import Effects
from game.engine.phases import Phase
from game.engine.rng import Stream
from game.engine.tasks import Tasks, run_tasks


def new_show(rng: Stream, effects: Effects) -> Show:
    return Show(rng, effects, tasks=in_flight())


def in_flight() -> Tasks[Show, World]:
    return Tasks(every_tick=[*DIALS, feed_flame, roar, beep])


def animate(show: Show, world: World) -> None:
    """Let each event change the lists of tasks, and then run them."""
    if "arrival" in world.events:
        clear_up(show)
        show.tasks = in_flight()
    if "landing" in world.events:
        show.tasks = Tasks([*DIALS, feed_flame], ceremony(world.award))
    if "crash" in world.events:
        for read in DIALS:  # one last time, to show what went wrong
            read(show, world)
        show.tasks = Tasks([feed_flame, tumble], explosion())
    run_tasks(show.tasks, show, world)
    if world.phase == Phase.TITLE:
        show.sounds = []


def clear_up(show: Show) -> None:
    show.particles, show.pieces, show.notice = [], [], []
    show.flame, show.flag, show.scorched = 0.0, 0.0, False
    show.sounds.append(sounds.ARRIVAL)
