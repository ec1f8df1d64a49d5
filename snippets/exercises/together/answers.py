from snippets.exercise import Exercise
from snippets.exercises.blend import answers as blend
from snippets.exercises.bridge import answers as bridge
from snippets.exercises.ceilings import answers as ceilings
from snippets.exercises.clock import answers as clock
from snippets.exercises.dying import answers as dying
from snippets.exercises.sampling import answers as sampling
from snippets.variant import Change

PARTS = {
    "The fixed-tick clock": clock.EXERCISE,
    "Rows and distances": bridge.EXERCISE,
    "The river's blend": blend.EXERCISE,
    "A ceiling for each ramp": ceilings.EXERCISE,
    "World-locked sampling": sampling.EXERCISE,
    "The dying phase": dying.EXERCISE,
}

EXERCISE = Exercise(
    editors=tuple(editor for part in PARTS.values() for editor in part.editors),
    starter=tuple(change for part in PARTS.values() for change in part.starter),
    solution=tuple(change for part in PARTS.values() for change in part.solution),
    also_right=tuple(change for part in PARTS.values() for change in part.also_right),
    wrong={
        **{f"Go back to “{title}”": part.starter for title, part in PARTS.items()},
        "the first bridge": (
            Change(
                "game/sim/river.py:banks_at",
                old="    return centre",
                new="    half_width = 5 if 1500 < distance < 1600 else half_width\n"
                "    return centre",
            ),
        ),
    },
)
