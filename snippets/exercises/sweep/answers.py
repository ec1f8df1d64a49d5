from snippets.exercise import Answer, Exercise
from snippets.variant import Body, Value

FAST = Value("game/sim/weapons.py:BULLET_SPEED", "80")


def written(body: str) -> Answer:
    return FAST, Body("game/sim/collisions.py:hits", body)


EXERCISE = Exercise(
    editors=("game/sim/collisions.py:BULLET_RADIUS..hits", "game/sim/weapons.py:BULLET_SPEED"),
    starter=written("return touches(thing, bullet.x, bullet.distance, BULLET_RADIUS)"),
    solution=(FAST,),
    also_right=written(
        """
        distance = bullet.last_distance
        while distance < bullet.distance:
            if touches(thing, bullet.x, distance, BULLET_RADIUS):
                return True
            distance += 2
        return touches(thing, bullet.x, bullet.distance, BULLET_RADIUS)
        """
    ),
    wrong={
        "has yet to reach": written(
            "return touches(thing, bullet.x, thing.distance, BULLET_RADIUS)"
        ),
        "to one side": written("return bullet.last_distance <= thing.distance <= bullet.distance"),
        "left behind": written(
            """
            nearest = min(thing.distance, bullet.distance)
            return touches(thing, bullet.x, nearest, BULLET_RADIUS)
            """
        ),
        "ends just inside": written(
            """
            crossed = bullet.last_distance <= thing.distance <= bullet.distance
            return crossed and touches(thing, bullet.x, thing.distance, BULLET_RADIUS)
            """
        ),
        "at any speed": written(
            """
            stride = bullet.distance - bullet.last_distance
            stops = [bullet.last_distance + stride * n / 4 for n in range(5)]
            return any(touches(thing, bullet.x, stop, BULLET_RADIUS) for stop in stops)
            """
        ),
        "is round": written(
            """
            kind = KINDS[thing.kind]
            reach = kind.radius + BULLET_RADIUS
            nearest = clamp(thing.distance, bullet.last_distance, bullet.distance)
            level = abs(nearest - thing.distance) < kind.half_length + reach
            return level and abs(bullet.x - thing.x) < kind.half_width + reach
            """
        ),
        "the far rim": written(
            """
            nearest = min(thing.distance, bullet.distance)
            ahead = thing.distance >= bullet.last_distance
            return ahead and touches(thing, bullet.x, nearest, BULLET_RADIUS)
            """
        ),
        "barely clips": written(
            """
            stops = [*range(int(bullet.last_distance), int(bullet.distance), 10), bullet.distance]
            return any(touches(thing, bullet.x, stop, BULLET_RADIUS) for stop in stops)
            """
        ),
    },
)
