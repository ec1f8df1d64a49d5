from snippets.exercise import Answer, Exercise
from snippets.variant import Body

ENVELOPE = "game/engine/synth.py:envelope"


def written(body: str) -> Answer:
    return (Body(ENVELOPE, body),)


EXERCISE = Exercise(
    editors=(ENVELOPE,),
    starter=written("return 1.0"),
    solution=(),
    also_right=written(
        """
        rise = t / sound.attack
        fall = (sound.seconds - t) / (sound.seconds - sound.attack)
        return min(rise, fall) ** 0.5
        """
    ),
    wrong={
        "clicks as it starts": written("return 1 - t / sound.seconds"),
        "clicks as it stops": written("return min(1, t / sound.attack)"),
        "full volume": written("return min(t / sound.attack, 1 - t / sound.seconds)"),
        "makes a click": written("return t / sound.attack if t <= sound.attack else 0"),
        "between 0 and 1": written("return t / sound.attack * (1 - t / sound.seconds)"),
        "return a number": written("if t < sound.attack:\n    return t / sound.attack"),
        "too early": written("return min(1, 2 * t / sound.attack, (sound.seconds - t) / 0.01)"),
    },
)
