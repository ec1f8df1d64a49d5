from snippets.exercise import Answer, Exercise
from snippets.variant import Body, Change

NEAREST_ON = "game/sim/laser.py:nearest_on"


def written(body: str) -> Answer:
    return (Body(NEAREST_ON, body),)


EXERCISE = Exercise(
    editors=(NEAREST_ON,),
    starter=written("return beam.x, beam.distance"),
    solution=(),
    also_right=written(
        """
        start = complex(beam.x, beam.distance)
        ray = complex(beam.far_x, beam.far_distance) - start
        share = ((complex(thing.x, thing.distance) - start) / ray).real
        point = start + ray * max(0, min(1, share))
        return point.real, point.imag
        """
    ),
    wrong={
        "off the beam": written(
            "return beam.x, clamp(thing.distance, beam.distance, beam.far_distance)"
        ),
        "right angle": written(
            """
            along = beam.far_distance - beam.distance
            t = clamp((thing.distance - beam.distance) / along, 0, 1)
            return lerp(beam.x, beam.far_x, t), beam.distance + along * t
            """
        ),
        "past the end": (
            Change(
                NEAREST_ON,
                old="clamp(shadow / (across * across + along * along), 0, 1)",
                new="shadow / (across * across + along * along)",
            ),
        ),
        "stuck at the far end": (
            Change(NEAREST_ON, old="along * along)", new="along * along) ** 0.5"),
        ),
    },
)
