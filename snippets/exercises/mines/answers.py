from snippets.exercise import Answer, Exercise
from snippets.variant import Change

PATROL, KINDS = "game/sim/enemies.py:patrol", "game/sim/enemies.py:KINDS"
TARGETS = "game/sim/dealing.py:targets"
LAST_LINE = "    thing.x += thing.vx\n"  # of `patrol`, which the new habits follow


def habits(lay: str = "", sink: str = "") -> Change:
    text = f'''{LAST_LINE}

def lay(world: World, barge: Thing) -> None:
    """Patrol, and leave a mine behind every so often."""{lay}


def sink(world: World, mine: Thing) -> None:
    """Lie still, and leave the river when the time is up."""{sink}
'''
    return Change(PATROL, text, old=LAST_LINE)


LAY = """
    patrol(world, barge)
    if barge.age_ticks % 40 == 0:
        mine = Thing("mine", barge.x, barge.distance, last_x=barge.x)
        world.things.append(mine)"""
SINK = """
    if mine.age_ticks >= 120:
        world.things.remove(mine)"""
ROWS = Change(
    KINDS,
    '    "barge": Kind(120, lay, ram, radius=15),\n    "mine": Kind(10, sink, ram, radius=9),\n}',
    old="}",
)
SHARE = Change(TARGETS, ', "barge": 0.1}', old="}")


def answer(lay: str = LAY, sink: str = SINK) -> Answer:
    return habits(lay, sink), ROWS, SHARE


EXERCISE = Exercise(
    editors=(PATROL, KINDS, TARGETS),
    starter=(habits(),),
    solution=answer(),
    also_right=answer(
        """
    if barge.age_ticks % 40 == 1:
        world.things += [Thing("mine", barge.x, barge.distance, 0, 0, barge.x)]
    patrol(world, barge)""",
        """
    if mine.age_ticks > 120:
        world.things = [t for t in world.things if t is not mine]""",
    ),
    wrong={
        "streaks in": answer(LAY.replace(", last_x=barge.x", "")),
        "still in the list": answer(sink=""),
        "not under way": answer(LAY.replace("patrol(world, barge)", "")),
        "none has come": answer(LAY.replace("% 40 == 0", "== 40")),
        "and the next on": answer(LAY.replace(" == 0", "")),
        "never deals": (habits(LAY, SINK), ROWS),
    },
)
