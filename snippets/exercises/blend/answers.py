from snippets.exercise import Answer, Exercise
from snippets.variant import Body, Change

EASE, BANKS_AT = "game/sim/river.py:ease", "game/sim/river.py:banks_at"

EXERCISE = Exercise(
    editors=("game/sim/river.py:ease..banks_at",),
    starter=(
        Body(EASE, "return t"),
        Body(
            BANKS_AT,
            """
            below, above = nodes_around(nodes, distance)
            centre, half_width = below.centre, below.half_width
            return centre - half_width, centre + half_width
            """,
        ),
    ),
    solution=(),
    also_right=(
        Body(EASE, "return 2 * t * t if t < 0.5 else 1 - 2 * (1 - t) * (1 - t)"),
        Body(
            BANKS_AT,
            """
            a, b = nodes_around(nodes, distance)
            along = min(max(distance, a.distance), b.distance) - a.distance
            share = ease(along / (b.distance - a.distance))
            centre = a.centre * (1 - share) + b.centre * share
            half = a.half_width * (1 - share) + b.half_width * share
            return centre - half, centre + half
            """,
        ),
    ),
    wrong={
        "turns a corner": (Body(EASE, "return t"),),
        "should run straight on": (Change(BANKS_AT, old="clamp(t, 0, 1)", new="t"),),
        "Is the half-width blended too?": (
            Change(
                BANKS_AT,
                old="lerp(below.half_width, above.half_width, share)",
                new="below.half_width",
            ),
        ),
        "arrives at a slant": (Body(EASE, "return t * t"),),
        "has a kink": (Body(EASE, "return clamp(2 * t - 0.5, 0, 1)"),),
        "breaks by": (Body(EASE, "return round(t * t * (3 - 2 * t), 2)"),),
        "turns back": (
            Body(EASE, "return t * t * (3 - 2 * t) + 30 * (t * (1 - t)) ** 2 * (0.5 - t)"),
        ),
        "overshoots": (Body(EASE, "return t * t * (3 - 2 * t) + 8 * (t * (1 - t)) ** 2"),),
        "left bank first": (
            Change(
                BANKS_AT,
                old="centre - half_width, centre + half_width",
                new="centre + half_width, centre - half_width",
            ),
        ),
        "`ease(1)` should be 1": (Body(EASE, "return t * t * (3 - t)"),),
        "should return two numbers": (Body(BANKS_AT, "nodes_around(nodes, distance)"),),
    },
)

LANE = "snippets/exercises/blend/lane.py:straight_lane"
ASKED = """
places = [near, far]
places += [n.distance for n in nodes if near < n.distance < far]
banks = [banks_at(nodes, distance) for distance in places]
lefts = [left for left, right in banks]
rights = [right for left, right in banks]
return max(lefts), min(rights)
"""


def lane(old: str = "", new: str = "") -> Answer:
    return (Body(LANE, ASKED.replace(old, new)),)


SECOND = Exercise(
    editors=(LANE,),
    check="check_lane",
    starter=(),
    solution=lane(),
    also_right=(
        Body(
            LANE,
            """
            low, high = banks_at(nodes, near)
            for node in nodes:
                left, right = banks_at(nodes, min(max(node.distance, near), far))
                low, high = max(low, left), min(high, right)
            return low, high
            """,
        ),
    ),
    wrong={
        "at a node on the way": lane("near < n.distance < far", "False"),
        "at its far end": lane("[near, far]", "[near]"),
        "at its near end": lane("[near, far]", "[far]"),
        "narrower than it need be": lane(" if near < n.distance < far", ""),
        "furthest out": lane("max(lefts), min(rights)", "min(lefts), max(rights)"),
        "different places": lane(
            "max(lefts), min(rights)", "min(banks, key=lambda b: b[1] - b[0])"
        ),
        "between your samples": lane(
            "n.distance for n in nodes if near < n.distance < far",
            "near + (far - near) * n / 30 for n in range(30)",
        ),
    },
)
