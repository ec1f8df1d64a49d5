"""Every sound in the game, as numbers for the synthesiser."""

from game.engine.synth import Sound

# wave, hz, end_hz, seconds, volume
COIN = Sound("square", 987, 1318, 0.18, 0.12, step_at=0.08)
SHOT = Sound("square", 880, 220, 0.09, 0.07)
LASER = Sound("saw", 1400, 1100, 0.16, 0.05, attack=0.03)
ALARM = Sound("triangle", 660, 494, 0.3, 0.2, step_at=0.13)
FANFARE = Sound("triangle", 784, 1568, 0.5, 0.22, step_at=0.15)
SPLASH = Sound("noise", 3000, 900, 0.3, 0.1, attack=0.02)
SCRAPE = Sound("noise", 3400, 3000, 0.08, 0.08)


def boom(size: float) -> Sound:
    """An explosion. A bigger one is deeper, longer and louder."""
    hz = 1100 / (0.3 + size)
    seconds, volume = 0.2 + 0.35 * size, 0.14 + 0.11 * size
    return Sound("noise", hz, hz / 10, seconds, volume)


def gulp(share_full: float) -> Sound:
    """Refuelling rises in pitch as the tank fills."""
    hz = 330 + 55 * round(8 * share_full)
    return Sound("sine", hz, 1.5 * hz, 0.085, 0.16)


ROAR_TICKS = 12


def roar(speed: float) -> Sound:
    """One swell of the engine. Each overlaps the next two."""
    hz = 70 * round(1.5 * speed)
    return Sound("noise", hz, hz, 0.6, 0.05, attack=0.3)


USUAL = (
    *(SHOT, COIN, LASER, ALARM, FANFARE, SPLASH, SCRAPE),
    *map(roar, (1.5, 2, 2.7, 3.3, 4, 4.6)),
    *map(boom, (0.6, 1, 1.6, 2)),
)
