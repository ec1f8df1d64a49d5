"""The dodger's rules and picture, wired together for a host to run."""

from game.cabinets.dodger import sounds
from game.cabinets.dodger.picture import draw
from game.cabinets.dodger.pilot import pilot
from game.cabinets.dodger.show import Show, animate
from game.cabinets.dodger.state import HEIGHT, WIDTH, World
from game.cabinets.dodger.step import new_world, step
from game.engine.cabinet import Cabinet
from game.engine.phases import Phase
from game.engine.words import counted


def summary(world: World) -> str:
    """How the drive stands, in words."""
    if world.phase == Phase.TITLE:
        return "on the title screen"
    moving = {Phase.PLAYING: "driving", Phase.PAUSED: "paused"}
    doing = moving.get(world.phase, "crashed")
    rows = counted(world.rows_passed, "row")
    return f"{doing} after {rows} with {counted(world.score, 'point')}"


DODGER = Cabinet(
    name="dodger",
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
