"""Lander's rules and picture, wired together for a host to run."""

from game.cabinets.lander.rules.launch import new_world
from game.cabinets.lander.rules.pilot import pilot
from game.cabinets.lander.rules.state import HEIGHT, WIDTH, World
from game.cabinets.lander.rules.step import step
from game.cabinets.lander.view import sounds
from game.cabinets.lander.view.picture import draw
from game.cabinets.lander.view.show import animate, new_show
from game.engine.cabinet import Cabinet
from game.engine.phases import Phase
from game.engine.words import counted


def summary(world: World) -> str:
    """How the game stands, in words."""
    if world.phase == Phase.TITLE:
        return "on the title screen"
    if world.phase in (Phase.DYING, Phase.OVER):
        doing = f"wrecked ({world.cause_of_death})"
    elif world.phase == Phase.PAUSED:
        doing = "paused"
    else:
        doing = "on a pad" if world.craft.parked_ticks else "in flight"
    landings = counted(world.landings, "landing")
    points = counted(world.score, "point")
    lives = counted(world.lives, "life", "lives")
    return f"{doing} with {landings}, {points} and {lives}"


LANDER = Cabinet(
    name="lander",
    size=(WIDTH, HEIGHT),
    new_world=new_world,
    step=step,
    pilot=pilot,
    summary=summary,
    new_show=new_show,
    animate=animate,
    draw=draw,
    sounds=sounds.USUAL,
)
