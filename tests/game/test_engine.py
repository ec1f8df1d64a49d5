import math
import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import font
from game.engine.clock import MAX_BACKLOG_TICKS, Clock, ticks_due
from game.engine.controls import MOST_UNREAD, Controls, Latch, hold, read
from game.engine.digest import digest
from game.engine.maths import sin
from game.engine.rng import roll, stream
from game.sim.launch import new_world


@pytest.mark.parametrize("hertz", [30, 60, 75, 144, 240])
def test_ten_seconds_are_six_hundred_ticks_at_any_refresh_rate(hertz):
    clock = Clock()
    assert sum(ticks_due(clock, 1 / hertz) for _ in range(10 * hertz)) in (599, 600)


def test_time_beyond_the_backlog_is_dropped():
    clock = Clock()
    assert [ticks_due(clock, 60), ticks_due(clock, 0)] == [MAX_BACKLOG_TICKS, 0]


def test_a_tap_between_two_ticks_is_read_once():
    latch = Latch()
    hold(latch, [{"fire"}, {"left"}])
    hold(latch, [set(), {"left"}])
    assert [read(latch), read(latch)] == [Controls(left=True, fire=True), Controls(left=True)]


def ticks_after(frames, ticks):
    """Whether left is held on each of some ticks, after these frames with no tick among them."""
    latch = Latch()
    for down in frames:
        hold(latch, [{"left"} if down else set()])
    return [read(latch).left for _ in range(ticks)]


def test_two_taps_between_two_ticks_are_read_as_two():
    assert ticks_after([1, 0, 1, 0], 5) == [1, 0, 1, 0, 0]
    assert ticks_after([1, 1, 0, 0, 1], 5) == [1, 0, 1, 1, 1]


@given(st.lists(st.booleans(), min_size=1, max_size=30))
def test_no_flurry_of_taps_leaves_the_controls_behind_for_long(frames):
    assert ticks_after(frames, MOST_UNREAD + 1)[-2:] == [frames[-1]] * 2


def test_a_second_device_on_a_held_control_does_not_interrupt_it():
    latch, seen = Latch(), []
    for devices in [{"left"}, set()], [{"left"}, {"left"}], [set(), {"left"}]:
        hold(latch, devices)
        seen.append(read(latch).left)
    assert seen == [True] * 3


@given(st.floats(-1000, 1000))
def test_the_safe_sine_is_within_two_thousandths_of_the_true_one(angle):
    assert sin(angle) == pytest.approx(math.sin(angle), abs=0.002)


def test_rolls_are_even_and_each_purpose_has_its_own():
    river, spawns = stream(1, "river"), stream(1, "spawns")
    rolls = [roll(river) for _ in range(20_000)]
    tenths = [sum(int(10 * r) == tenth for r in rolls) for tenth in range(10)]
    assert all(1850 < count < 2150 for count in tenths)
    assert roll(spawns) not in rolls


def test_the_digest_notices_one_bit():
    world, twin = new_world(1), new_world(1)
    assert digest(world) == digest(twin)
    twin.jet.x = math.nextafter(twin.jet.x, 0)
    assert digest(world) != digest(twin)


def test_every_letter_and_digit_has_a_glyph_of_its_own():
    glyphs = [font.GLYPHS[letter] for letter in string.ascii_letters + string.digits[1:]]
    assert len(set(glyphs)) == len(glyphs)
