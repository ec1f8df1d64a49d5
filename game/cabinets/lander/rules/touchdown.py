"""Meeting the ground: a landing, or a crash?"""

from game.cabinets.lander.rules.flight import heading
from game.cabinets.lander.rules.ground import ground_y
from game.cabinets.lander.rules.state import Award, Craft, Pad, World
from game.engine.phases import Phase, enter

FOOT_X, FOOT_Y = 17, 17  # from the middle of the craft
HULL = (
    *((-FOOT_X, FOOT_Y), (FOOT_X, FOOT_Y)),
    *((0, 12), (-11, -10), (11, -10)),  # the nozzle and the shoulders
)


def clearance(world: World) -> float:
    """The least gap between the craft and the ground under it."""
    craft = world.craft
    across, down = heading(craft)
    return min(
        ground_y(world.ground, craft.x - x * down - y * across)
        - (craft.y + x * across - y * down)
        for x, y in HULL
    )


def pad_under(world: World) -> Pad | None:
    """The pad that both feet are over, if there is one."""
    for pad in world.ground.pads:
        if pad.left + FOOT_X <= world.craft.x <= pad.right - FOOT_X:
            return pad
    return None


SAFE_DESCENT = 0.75  # pixels a tick
SAFE_DRIFT = 0.4
SAFE_TILT = 0.18  # radians: about ten degrees


def fault(craft: Craft) -> str:
    """Why landing now would wreck the craft, or "" if it would not."""
    if craft.vy > SAFE_DESCENT:
        return "came down too fast"
    if abs(craft.vx) > SAFE_DRIFT:
        return "skidded sideways"
    if abs(craft.tilt) > SAFE_TILT:
        return "tipped over"
    return ""


def touch_down(world: World) -> None:
    if clearance(world) > 0:
        return
    pad = pad_under(world)
    if pad is None:
        crash(world, "missed the pad")
    elif cause := fault(world.craft):
        crash(world, cause)
    else:
        land(world, pad)


def crash(world: World, cause: str) -> None:
    if enter(world, Phase.DYING):
        world.cause_of_death = cause if world.fuel else "ran dry"


FULL_TANK = 600
PAD_POINTS, SOFTNESS_POINTS, PAD_FUEL = 100, 50, 60


def land(world: World, pad: Pad) -> None:
    """Award points and fuel for a landing: more for a narrow pad."""
    softness = 1 - max(0, world.craft.vy) / SAFE_DESCENT
    world.award = award = Award(
        pad=PAD_POINTS * pad.worth,
        softness=round(SOFTNESS_POINTS * softness) * pad.worth,
        fuel=min(PAD_FUEL * pad.worth, FULL_TANK - world.fuel),
    )
    world.score += award.pad + award.softness
    world.fuel += award.fuel
    world.landings += 1
    world.craft = Craft(world.craft.x, pad.y - FOOT_Y, parked_ticks=1)
    world.events.append("landing")
