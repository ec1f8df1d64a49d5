from game.sim.collisions import hits
from game.sim.state import Bullet, Thing
from snippets.exercise import Attempt, Failure
from snippets.exercises.playing import played
from snippets.scenes.collisions.gallery import TARGETS, Gallery

THERE = 240, 1000
REACH = 17  # a helicopter's radius and a bullet's

# The kind of thing; the bullet's x, start and end, measured from it; and the shot in words.
Shot = tuple[str, float, int, int, str]
MISSES: list[Shot] = [
    ("helicopter", 0, -100, -20, "a helicopter that it has yet to reach"),
    ("helicopter", 0, 20, 100, "a helicopter that it has left behind"),
    ("helicopter", 19, -40, 40, "a helicopter that it passes to one side"),
    ("helicopter", -19, -40, 40, "a helicopter that it passes to one side"),
    ("helicopter", 15, -95, -15, "a helicopter whose corner it nears, since a helicopter is round"),
]
HITS: list[Shot] = [
    ("helicopter", 0, -40, 40, "a helicopter in the middle of its path"),
    ("helicopter", 0, -94, -14, "a helicopter when its path ends just inside the rim"),
    ("helicopter", 0, -130, 870, "a helicopter in its path at any speed"),
    ("helicopter", 0, 14, 94, "a helicopter when its path starts just inside the far rim"),
    ("helicopter", 16.75, -35, 45, "a helicopter whose edge it barely clips"),
    ("ship", -23, -30, 50, "a ship near its end, since a ship is long"),
    ("depot", 0, -113, -33, "the near end of a depot, since a depot is tall"),
    ("bridge", 150, -30, 50, "a bridge, however far from its middle"),
]


def check(attempt: Attempt) -> str:
    fire(MISSES, should_hit=False)
    fire_the_gallery()
    fire(HITS, should_hit=True)
    return (
        f"All {len(TARGETS)} helicopters go down, and a bullet that covers 1,000 pixels in a "
        "tick still hits just what is in its way."
    )


def fire(shots: list[Shot], should_hit: bool) -> None:
    x, distance = THERE
    for kind, aside, start, end, what in shots:
        bullet = Bullet(x + aside, distance + end, distance + start)
        answer = hits(bullet, Thing(kind, x, distance))
        if bool(answer) != should_hit:
            raise Failure(
                f"A bullet should {'hit' if should_hit else 'miss'} {what}. With the {kind} at "
                f"x = {x} and distance {distance}, and a bullet at x = {bullet.x} going from "
                f"{bullet.last_distance} to {bullet.distance}, `hits` returns `{answer}`."
            )


def fire_the_gallery() -> None:
    """Fail on the first tick that leaves a bullet beyond a helicopter that it went through."""
    for tick, game in played(Gallery):
        for bullet in game.world.bullets:
            for thing in game.world.things:
                short = thing.distance - bullet.last_distance
                beyond = bullet.distance - thing.distance
                if abs(thing.x - bullet.x) < 2 and min(short, beyond) > REACH:
                    raise Failure(
                        f"Each shot should destroy its helicopter. On tick {tick} a bullet jumps "
                        f"from {short:.0f} pixels short of one to {beyond:.0f} beyond it, "
                        "and does no harm.",
                        tick,
                    )
