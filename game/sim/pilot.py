"""The autopilot. It sees what a player sees, and uses the same keys."""

from game.engine.controls import Controls
from game.engine.maths import clamp
from game.engine.phases import Phase
from game.sim.enemies import KINDS, attacks, is_craft
from game.sim.jet import FRICTION, JET_RADIUS
from game.sim.river import banks_at
from game.sim.space import distance_at, jet_distance
from game.sim.state import Thing, World
from game.sim.weapons import BULLET_SPEED


def pilot(world: World) -> Controls:
    """Choose the keys: keep over water, dodge, refuel and shoot."""
    if world.phase not in (Phase.PLAYING, Phase.TITLE):
        return Controls()
    here, top = jet_distance(world.scroll), distance_at(0, world.scroll)
    seen = [t for t in world.things if here - 28 < t.distance < top]
    seen.sort(key=lambda thing: thing.distance)
    low, high = safe_water(world)
    goal = clamp(wish(world, seen, (low + high) / 2), low, high)
    goal = dodged(world, seen, goal, low, high)
    glide = world.jet.vx * FRICTION / max(0.05, 1 - FRICTION)
    error = goal - (world.jet.x + glide)
    fire = worth_a_shot(world, seen)
    return Controls(left=error < -2, right=error > 2, fire=fire)


def safe_water(world: World) -> tuple[float, float]:
    """The span of x that is clear of the banks for a while yet."""
    here, nodes = jet_distance(world.scroll), world.river.nodes
    near = banks_at(nodes, here)
    far = banks_at(nodes, here + 14 * world.speed)
    margin = JET_RADIUS + 8
    return max(near[0], far[0]) + margin, min(near[1], far[1]) - margin


THIRSTY = 85  # with less fuel than this, depots come first


def wish(world: World, seen: list[Thing], midstream: float) -> float:
    """The x to fly to: a depot or pickup, an enemy, or midstream."""
    thirsty = world.jet.fuel < THIRSTY
    for thing in seen:
        if not attacks(thing) and thirsty == (thing.kind == "depot"):
            ticks = (gap(world, thing) + 20) / max(world.speed, 0.1)
            if abs(thing.x - world.jet.x) < 20 + 3 * ticks:
                return thing.x
    for thing in seen:
        if is_craft(thing) and gap(world, thing) > 90:
            return x_when_met(world, thing, BULLET_SPEED)
    return midstream


def dodged(
    world: World,
    seen: list[Thing],
    goal: float,
    low: float,
    high: float,
) -> float:
    """The goal, moved aside if an enemy is about to be there."""
    for thing in seen:
        if is_craft(thing) and gap(world, thing) < 30 * world.speed:
            danger, room = x_when_met(world, thing, 0), 52
            x = world.jet.x
            if min(x, goal) - room < danger < max(x, goal) + room:
                ways = [danger - room, danger + room]
                open_ways = [w for w in ways if low < w < high] or ways
                way = min(open_ways, key=lambda w: abs(w - x))
                return clamp(way, low, high)
    return goal


def worth_a_shot(world: World, seen: list[Thing]) -> bool:
    """Is the first thing in the line of fire an enemy?"""
    if world.jet.timers["laser"]:
        return True  # the beam cannot harm a depot
    for thing in seen:
        kind = KINDS[thing.kind]
        miss = abs(x_when_met(world, thing, BULLET_SPEED) - world.jet.x)
        in_line = miss < kind.half_width + kind.radius + 8
        if in_line and kind.points and gap(world, thing) > 0:
            return attacks(thing)
    return False


def gap(world: World, thing: Thing) -> float:
    """How far ahead of the jet the thing is."""
    return thing.distance - jet_distance(world.scroll)


def x_when_met(world: World, thing: Thing, extra_speed: float) -> float:
    """The thing's x by the time the jet, or a bullet, reaches it."""
    speed = max(world.speed + extra_speed, 0.1)
    ticks = max(0, gap(world, thing)) / speed
    x = thing.x + (thing.x - thing.last_x) * ticks
    left, right = banks_at(world.river.nodes, thing.distance)
    if thing.kind != "jet":  # the others turn round at a bank
        x = 2 * clamp(x, left + 18, right - 18) - x
    return x
