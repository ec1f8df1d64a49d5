"""The `loop` chapter: how real time becomes ticks. Its variants and figures are here."""

from game.engine import clock
from game.engine.controls import Controls
from game.sim.jet import CRUISE
from snippets.scenes.loop import race
from snippets.variant import Change, Variant

FRAME_LOCKED = Variant(
    "One tick for every frame",
    (
        Change(
            "game/engine/loop.py:run_frame",
            old="    for _ in range(ticks_due(clock, elapsed_seconds)):\n"
            "        update()\n"
            "    draw(clock.backlog)  # how far we are towards the next tick\n",
            new="    update()\n    draw(1)  # the world just as it stands\n",
        ),
    ),
    measure="pixels a second",
)

NO_BLEND = Variant(
    "Draw the latest tick as it stands",
    (
        Change(
            "game/engine/loop.py:run_frame",
            old="draw(clock.backlog)  # how far we are towards the next tick",
            new="draw(1)",
        ),
    ),
    measure="longest jump",
)

NO_CAP = Variant(
    "Always catch up",
    (
        Change(
            "game/engine/clock.py:ticks_due",
            old="    clock.backlog = min(clock.backlog, MAX_BACKLOG_TICKS)\n",
            new="",
        ),
    ),
    measure="frame time (ms)",
)

SCALED_FRICTION = Variant(
    "Scale the friction too",
    (Change("snippets/scenes/loop/race.py:variable_step", "FRICTION**ticks", old="FRICTION"),),
)


def cruise() -> str:
    return f"{CRUISE:g}"


def tick_rate() -> str:
    return f"{clock.TICK_RATE:g}"


def cruise_a_second() -> str:
    return f"{CRUISE * clock.TICK_RATE:.0f}"


def locked_at_120() -> str:
    return f"{CRUISE * 120:.0f}"


def cap() -> str:
    return f"{clock.MAX_BACKLOG_TICKS:g}"


def variable_top_speed(refresh: int) -> str:
    """Pixels a second sideways, once the variable tick has held a key for two seconds."""
    racer = race.Racer()
    for _ in range(2 * refresh):
        before = racer.jet.x
        race.variable_step(racer, Controls(right=True), 1 / refresh)
    return f"{(racer.jet.x - before) * refresh:.0f}"


def variable_at_30() -> str:
    return variable_top_speed(30)


def variable_at_60() -> str:
    return variable_top_speed(60)


def variable_at_120() -> str:
    return variable_top_speed(120)


def hidden_leap() -> str:
    """How far up the river the variable tick goes in the frame after the tab was hidden."""
    race.variable_step(racer := race.Racer(), Controls(), race.HIDDEN_SECONDS)
    return f"{racer.distance:.0f}"
