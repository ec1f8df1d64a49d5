from snippets.exercise import Exercise
from snippets.variant import Change

KINDS, TARGETS = "game/sim/enemies.py:KINDS", "game/sim/dealing.py:targets"
SHOOT = "game/sim/weapons.py:shoot"


def kind(entry: str = "Kind(0, stay, grant(600), radius=14)") -> Change:
    return Change(KINDS, f'    "rapid": {entry},\n}}', old="}")


def share(of_all: str = "0.03") -> Change:
    return Change(TARGETS, f', "rapid": {of_all}}}', old="}")


def reload(lines: str) -> Change:
    return Change(SHOOT, lines, old='jet.timers["reload"] = RELOAD_TICKS')


HALVED = reload(
    'rate = 2 if jet.timers["rapid"] else 1\n        jet.timers["reload"] = RELOAD_TICKS // rate'
)

EXERCISE = Exercise(
    editors=(KINDS, TARGETS, "game/sim/weapons.py:RELOAD_TICKS..shoot"),
    starter=(),
    solution=(kind(), share(), HALVED),
    also_right=(
        kind("Kind(0, stay, grant(10 * 60), radius=16)"),
        Change(TARGETS, 'return shares | {"rapid": 0.08}', old="return shares"),
        Change(
            SHOOT,
            old="    jet = world.jet\n",
            new="    jet = world.jet\n"
            '    if jet.timers["rapid"] and jet.timers["reload"]:\n'
            '        jet.timers["reload"] -= 1\n',
        ),
    ),
    wrong={
        "shoots it down": (kind("Kind(50, stay, grant(600), radius=14)"), share(), HALVED),
        "no faster": (kind(), share()),
        "stops firing": (
            kind(),
            share(),
            Change(SHOOT, 'jet.timers["laser"] or jet.timers["rapid"]', old='jet.timers["laser"]'),
        ),
        "Before any pickup": (kind(), share(), reload('jet.timers["reload"] = 6')),
        "wears off after": (kind("Kind(0, stay, grant(360), radius=14)"), share(), HALVED),
        "never deals": (kind(), HALVED),
        "too common": (kind(), share("2"), HALVED),
        "its habit moves it": (kind("Kind(0, patrol, grant(600), radius=14)"), share(), HALVED),
        "count in ticks": (kind("Kind(0, stay, grant(10), radius=14)"), share(), HALVED),
    },
)
