from snippets.exercise import Answer, Exercise
from snippets.variant import Change

CROSS, KINDS = "game/sim/enemies.py:cross", "game/sim/enemies.py:KINDS"
TARGETS = "game/sim/dealing.py:targets"
LAST_LINE = "WIDTH + 30\n"  # of `cross`, which the new habit follows


def habit(*lines: str) -> Change:
    opening = [
        "def weave(world: World, thing: Thing) -> None:",
        '"""Swing from side to side, and stay over the water."""',
    ]
    function = "\n    ".join([*opening, *lines])
    imported = "from game.engine.maths import sin"
    return Change(CROSS, f"{LAST_LINE}\n\n{imported}\n\n\n{function}\n", old=LAST_LINE)


def kind(entry: str = "Kind(90, weave, ram, radius=13)") -> Change:
    return Change(KINDS, f'    "weaver": {entry},\n}}', old="}")


def share(of_all: str = "0.15") -> Change:
    return Change(TARGETS, f', "weaver": {of_all}}}', old="}")


BANKS = "left, right = banks_at(world.river.nodes, thing.distance)"
SWINGING = habit(
    BANKS,
    "middle, swing = (left + right) / 2, (right - left) / 2 - 24",
    "thing.x = middle + swing * sin(thing.age_ticks / 35)",
)


def moved_by(*lines: str) -> Answer:
    return habit(*lines), kind(), share()


EXERCISE = Exercise(
    editors=(CROSS, KINDS, TARGETS),
    starter=(habit(),),
    solution=(SWINGING, kind(), share()),
    also_right=(
        habit(
            BANKS,
            "thing.x = (left + right) / 2 + 40 * sin(0.06 * thing.age_ticks + thing.distance)",
        ),
        kind("Kind(points=120, move=weave, touch=ram, radius=11)"),
        Change(TARGETS, 'return {**shares, "weaver": 0.3}', old="return shares"),
    ),
    wrong={
        "never deals": (SWINGING, kind()),
        "runs aground": moved_by("thing.x = WIDTH / 2 + 25 * sin(thing.age_ticks / 30)"),
        "is a blur": moved_by(BANKS, "thing.x = (left + right) / 2 + 40 * sin(thing.age_ticks)"),
        "bounces": (habit(), kind("Kind(90, patrol, ram, radius=13)"), share()),
        "hardly moves": moved_by(BANKS, "thing.x = (left + right) / 2 + sin(thing.age_ticks / 25)"),
        "does no harm": (SWINGING, kind("Kind(90, weave, stay, radius=13)"), share()),
        "Bullets pass through": (SWINGING, kind("Kind(0, weave, ram, radius=13)"), share()),
    },
)
