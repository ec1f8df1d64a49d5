"""Screen shake, flashes and slow motion, which add up and fade."""

from dataclasses import dataclass, field
from math import prod

from game.engine.rng import Stream, between

# The effects that are off for a player who asks for less motion.
CALM = frozenset({"shake", "flash", "flicker", "speed lines"})


@dataclass
class Effects:
    off: frozenset[str] = frozenset()  # names of effects to skip
    shake: float = 0.0  # pixels
    offset: tuple[float, float] = (0.0, 0.0)
    flash: float = 0.0  # opacity
    flash_rest_ticks: int = 0
    fire_rest_ticks: int = 0
    # The pace of each slowdown in force, and its ticks to go
    slowdowns: list[tuple[float, int]] = field(default_factory=list)


MOST_SHAKE = 16  # pixels


def shake(effects: Effects, pixels: float) -> None:
    """Shake the picture by this many more pixels, up to MOST_SHAKE."""
    if "shake" not in effects.off:
        effects.shake = min(effects.shake + pixels, MOST_SHAKE)


FLASH_REST_TICKS = 30  # two a second; over three risks seizures


def flash(effects: Effects, opacity: float) -> None:
    """Light up the whole picture, unless it flashed a moment ago."""
    if "flash" not in effects.off and not effects.flash_rest_ticks:
        effects.flash = opacity
        effects.flash_rest_ticks = FLASH_REST_TICKS


FIRE_REST_TICKS = 24
HASTY_FIRE_SCALE = 0.65


def fire_scale(effects: Effects, wanted: float) -> float:
    """A fireball's size: small just after another, or they strobe."""
    hasty = effects.fire_rest_ticks > 0
    effects.fire_rest_ticks = FIRE_REST_TICKS
    return min(wanted, HASTY_FIRE_SCALE) if hasty else wanted


def slow_motion(effects: Effects, pace: float, ticks: int) -> None:
    """Run the game at `pace` times its speed, for this many ticks."""
    if "slow motion" not in effects.off:
        effects.slowdowns.append((pace, ticks))


def freeze(effects: Effects, frames: float) -> None:
    """Hold the picture, by making one tick last this many frames."""
    if "freeze" not in effects.off:
        effects.slowdowns.append((1 / frames, 1))


SLOWEST_PACE = 0.08


def pace(effects: Effects) -> float:
    """How fast the game should run now: 1 is normal, 0.5 half speed."""
    paces = (pace for pace, _ in effects.slowdowns)
    return max(prod(paces), SLOWEST_PACE)


def hold_still(effects: Effects) -> None:
    """Stop any shake, flash and slow motion at once."""
    effects.shake, effects.offset, effects.flash = 0.0, (0.0, 0.0), 0.0
    effects.slowdowns = []


SHAKE_KEPT = 0.85  # each tick
SHAKE_CUT = 0.3  # pixels: any less is no shake at all
FLASH_FADE = 0.04


def settle(effects: Effects, rng: Stream) -> None:
    """Let every effect die away by one tick."""
    reach = effects.shake * SHAKE_KEPT
    effects.shake = reach = reach if reach > SHAKE_CUT else 0.0
    effects.offset = (
        between(rng, -reach, reach),
        between(rng, -reach, reach),
    )
    effects.flash = max(0.0, effects.flash - FLASH_FADE)
    effects.flash_rest_ticks = max(0, effects.flash_rest_ticks - 1)
    effects.fire_rest_ticks = max(0, effects.fire_rest_ticks - 1)
    effects.slowdowns = [
        (pace, left - 1) for pace, left in effects.slowdowns if left > 1
    ]
