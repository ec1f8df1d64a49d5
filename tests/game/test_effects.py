from functools import cache
from itertools import cycle

import pytest

from game.engine.cabinet import sit_down, update
from game.engine.clock import Clock
from game.engine.controls import Controls
from game.engine.digest import digest
from game.engine.effects import (
    CALM,
    Effects,
    flash,
    freeze,
    pace,
    settle,
    slow_motion,
)
from game.engine.loop import run_frame, run_paced_frame
from game.engine.phases import Phase
from game.engine.recording import script
from game.engine.rng import stream
from game.sim.fuel import LOW_FUEL
from game.sim.state import Bullet, Thing
from game.upriver import UPRIVER
from game.view.frame import Frame
from game.view.player import flame
from tests.game.support import picture

EFFECTS = "shake", "flash", "flicker", "slow motion", "freeze", "speed lines", "moon", "discs"
KEYS = script("30 faster, 10 faster fire, 30 faster, 10 faster fire, 200 faster")


def raid(off):
    """Low on fuel and at full throttle: shoot a depot and a bridge, crash, and start again."""
    sitting = sit_down(UPRIVER, 7, off=frozenset(off))
    world = sitting.world
    world.jet.fuel, world.spawner.next_distance = LOW_FUEL, 2000
    for kind, distance in ("depot", 400), ("bridge", 600), ("ship", 800):
        world.things.append(Thing(kind, world.jet.x, distance))
    for controls in KEYS:
        update(UPRIVER, sitting, controls)
        yield sitting


@cache
def outcome(*off):
    """The digest on every tenth tick, and all that a player would have seen."""
    digests, seen = [], []
    for tick, sitting in enumerate(raid(off)):
        seen.append(pace(sitting.show.effects))
        if tick % 10 == 0:
            digests.append(digest(sitting.world))
            seen.append(picture(UPRIVER, sitting))
    return digests, seen


@pytest.mark.parametrize("off", [*([name] for name in EFFECTS), EFFECTS], ids=" and ".join)
def test_switching_an_effect_off_changes_what_is_seen_and_not_the_digest(off):
    (digests, seen), (real_digests, real_seen) = outcome(*off), outcome()
    assert seen != real_seen
    assert digests == real_digests


@pytest.mark.parametrize("off", [CALM, frozenset()], ids=["calm", "not calm"])
def test_calm_turns_off_shake_flash_and_flicker(off):
    shook = flashed = glowed = flickered = False
    for sitting in raid(off):
        world, show = sitting.world, sitting.show
        shook |= any(show.effects.offset)
        flashed |= show.effects.flash > 0
        glowed |= any(speck.emitter.look == "glow" for speck in show.particles)
        now, next_tick = (flame(Frame(world, show, 1, 0, show.ticks + n)).calls for n in (0, 1))
        flickered |= now != next_tick
    assert [shook, flashed, glowed, flickered] == [not off] * 4


def test_no_pile_of_slowdowns_stops_the_clock_and_all_of_them_end():
    effects, rng = Effects(), stream(1, "effects")
    for _ in range(20):
        freeze(effects, 6)
        slow_motion(effects, 0.5, 14)
    assert 0.05 < pace(effects) < 0.5
    for _ in range(14):
        settle(effects, rng)
    assert pace(effects) == 1


@pytest.mark.parametrize("slowed", [False, True], ids=["full pace", "slowed"])
@pytest.mark.parametrize(
    "frame_seconds",
    [[1 / 30], [1 / 60], [1 / 144], [0.5] + [1 / 60] * 50, [0.13, 0.001, 0.001]],
    ids=["30 Hz", "60 Hz", "144 Hz", "catching up after hitches", "stuttering"],
)
def test_a_flash_asked_for_on_every_tick_is_seen_three_times_a_second_at_most(
    frame_seconds, slowed
):
    effects, rng, clock = Effects(), stream(1, "effects"), Clock()
    now, shown, flashes = 0.0, [0.0], []

    def tick():
        settle(effects, rng)
        flash(effects, 0.35)
        if slowed and effects.flash > 0.3:
            slow_motion(effects, 0.5, 3)

    for elapsed in cycle(frame_seconds):
        if (now := now + elapsed) > 20:
            break
        run_frame(clock, elapsed * pace(effects), tick, lambda _: shown.append(effects.flash))
        if shown[-1] > shown[-2]:
            flashes.append(now)
    assert len(flashes) > 15
    assert min(fourth - first for first, fourth in zip(flashes, flashes[3:], strict=False)) > 1


def ticks_in_ten_seconds(frames_a_second):
    effects, clock, played, blends = Effects(), Clock(), [], []

    def tick():
        played.append(settle(effects, stream(1, "effects")))
        if len(played) % 75 == 0:
            freeze(effects, 6)
            slow_motion(effects, 0.5, 14)

    for _ in range(10 * frames_a_second):
        run_paced_frame(clock, 1 / frames_a_second, lambda: pace(effects), tick, blends.append)
    assert len(blends) == 10 * frames_a_second
    assert all(0 <= blend < 1 for blend in blends)
    return len(played)


@pytest.mark.parametrize("frames_a_second", [12, 30, 50, 60, 144])
def test_freezes_and_slow_motion_last_as_long_on_any_screen(frames_a_second):
    # Each jolt is one tick that lasts for 12, then 13 that last for 2: the 460th is just due.
    assert ticks_in_ten_seconds(frames_a_second) in (459, 460)


def test_pausing_on_the_tick_of_an_explosion_keeps_its_fire_sound_and_caption():
    sitting = sit_down(UPRIVER, 1)
    world, show = sitting.world, sitting.show
    update(UPRIVER, sitting, Controls())
    world.things.append(Thing("ship", world.jet.x, world.scroll + 400))
    world.bullets.append(Bullet(world.jet.x, world.scroll + 395, world.scroll + 395))
    update(UPRIVER, sitting, Controls(pause=True))
    assert (world.phase, bool(world.score)) == (Phase.PAUSED, True)
    assert show.sounds and show.captions and len(show.particles) > 20
    specks = repr(show.particles)
    update(UPRIVER, sitting, Controls())
    assert (repr(show.particles), show.sounds, show.effects.shake) == (specks, [], 0)
