"""Upriver's rules and picture, bundled for the page or desktop."""

from game.engine.cabinet import Cabinet
from game.engine.phases import Phase
from game.engine.words import counted
from game.sim.launch import new_world
from game.sim.pilot import pilot
from game.sim.space import HEIGHT, WIDTH
from game.sim.state import World
from game.sim.step import step
from game.view import sounds
from game.view.frame import Show
from game.view.picture import draw
from game.view.show import animate


def summary(world: World) -> str:
    """How the game stands, in words."""
    points = counted(world.score, "point")
    lives = counted(world.lives, "life", "lives")
    if world.phase == Phase.TITLE:
        return "on the title screen"
    if world.phase in (Phase.DYING, Phase.OVER):
        doing = f"down ({world.cause_of_death})"
    else:
        doing = "paused" if world.phase == Phase.PAUSED else "flying"
    return (
        f"{doing} at distance {world.scroll:,.0f}"
        f" with {points} and {lives}"
    )


UPRIVER = Cabinet(
    name="upriver",
    size=(WIDTH, HEIGHT),
    new_world=new_world,
    step=step,
    pilot=pilot,
    summary=summary,
    new_show=Show,
    animate=animate,
    draw=draw,
    sounds=sounds.USUAL,
)
