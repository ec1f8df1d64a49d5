"""Every sound in the dodger, as numbers for the synthesiser."""

from game.cabinets.dodger.contact import BEST_STREAK
from game.engine.synth import Sound

# wave, hz, end_hz, seconds, volume
SWERVE = Sound("noise", 2600, 1100, 0.12, 0.09, attack=0.02)
COIN = Sound("square", 1175, 1568, 0.11, 0.07, step_at=0.04)
WHOOSH = Sound("noise", 3200, 400, 0.32, 0.15, attack=0.06)
CRASH = Sound("noise", 900, 50, 0.95, 0.38)
CLANG = Sound("square", 190, 45, 0.35, 0.12)
GAME_OVER = Sound("triangle", 330, 220, 0.7, 0.2, step_at=0.22)


def cheer(streak: int) -> Sound:
    """The sound of a near miss, higher for each one in a row."""
    hz = 440 + 110 * min(streak, BEST_STREAK)
    return Sound("triangle", hz, 1.5 * hz, 0.24, 0.18, step_at=0.08)


MOTOR_TICKS = 12


def motor(speed: float) -> Sound:
    """A short hum, pitched so that it joins smoothly on to the last."""
    hz = 30 + 5 * round(1.5 * speed)
    return Sound("saw", hz, hz, 0.4, 0.04, attack=0.2)


USUAL = (
    *(SWERVE, COIN, WHOOSH, CRASH, CLANG, GAME_OVER),
    *map(cheer, range(1, BEST_STREAK + 1)),
    *(motor(step / 1.5) for step in range(6, 17)),
)
