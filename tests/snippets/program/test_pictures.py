"""However a program uses its surfaces, they show the right thing, at a cost that does not grow."""

from collections import Counter

import pygame
import pytest

from snippets.kinds.program.pygame_web import painter, pictures, pixels
from snippets.kinds.program.running.take import Take, picture_of
from tests.snippets.program.support import ran

SETTING_UP = """
clock, tick = pygame.Clock(), 0
veil, sky = (pygame.Surface((80, 60), pygame.SRCALPHA) for _ in "ab")
veil.fill((0, 0, 0, 128))
sky.fill("navy")
world, last = pygame.Surface((200, 200)), screen.copy()
for _ in range(HISTORY - 2):
    sky.fill(sky.get_at((0, 0)), (1, 1, 1, 1))
while True:
    tick += 1
    dot = tick % 70, tick * 7 % 50, 5, 5
    FRAME
    screen.fill("gold", dot)
    pygame.display.flip()
    clock.tick(60)
"""
COVERING = {
    "a background with alphas": "screen.blit(sky, (0, 0))",
    "a copy each frame": "made = sky.copy(); made.fill('red', dot); screen.blit(made, (0, 0))",
    "a new sprite": "screen.fill(0); screen.blit(pygame.transform.scale(sky, (tick, 9)), dot)",
}
BUILDING_UP = {
    "paint": "pass",
    "trails": "screen.blit(veil, (0, 0))",
    "scrolling": "screen.scroll(1, 0)",
    "decals": "world.fill('red', dot); screen.blit(world, (-3, -3))",
    "a frame behind": "older, last = last, screen.copy(); screen.blit(older, (1, 1))",
    "twice": "screen.blit(world, (0, 0)); world.fill('red', dot); screen.blit(world, (40, 0))",
    "a flood": "pygame.draw.flood_fill(screen, (tick, 0, 0), (79, 59))",
}
FRAMES, HISTORY, TICKS = COVERING | BUILDING_UP, 12, 50


@pytest.fixture
def asked(monkeypatch):
    """Counts what is asked of the painter. Histories are short, and little is kept unheld."""
    monkeypatch.setattr(pictures, "LONGEST_HISTORY", HISTORY)
    pixels.free_what_can_be()  # which was counted under the usual limit
    monkeypatch.setattr(pixels, "RECENT_BYTES", 100_000)
    counts, ask = Counter(), painter.ask
    monkeypatch.setattr(
        painter, "ask", lambda name, *given: counts.update([name]) or ask(name, *given)
    )
    return counts


def started(name, real=False):
    return ran(SETTING_UP.replace("FRAME", FRAMES[name]).replace("HISTORY", f"{HISTORY}"), 0, real)


def played(program, ticks):
    for _ in range(ticks):
        program.advance()
        yield program


def near(ours, real):
    theirs = pygame.image.tobytes(real, "RGBA")
    return ours == theirs or max(abs(a - b) for a, b in zip(ours, theirs, strict=True)) <= 1


@pytest.mark.parametrize("name", FRAMES)
def test_each_frame_is_right_and_cheap_in_play_and_is_right_when_it_is_gone_back_to(asked, name):
    real = [each.machine.shown for each in played(started(name, real=True), TICKS)]
    program, film = started(name), []
    asked.clear()
    for each in played(program, TICKS):
        film.append(picture_of(each))
        film[-1].pixels()
    assert asked["paint"] < 4 * TICKS
    assert sum(bool(picture.kept) for picture in film) < TICKS / 4
    for tick in range(TICKS - 1, 0, -12):
        assert near(film[tick].read(), real[tick])


@pytest.mark.parametrize("name", COVERING)
def test_a_replay_paints_next_to_nothing_if_each_frame_covers_the_last(asked, name):
    program = started(name)
    asked.clear()
    film = [picture_of(each) for each in played(program, TICKS)]
    film[-1].pixels()
    assert asked["paint"] < TICKS / 4
    assert not any(picture.kept for picture in film)


@pytest.mark.parametrize("name", ["a new sprite", "trails", "decals"])
def test_a_film_keeps_within_its_budget_and_has_the_latest_ticks_whole(asked, name):
    budget = {"a new sprite": 60_000, "trails": 150_000, "decals": 900_000}[name]
    take = Take(program := started(name), (1, 1), budget)
    for _ in range(200):
        take.play((), ())
        assert program.machine.tally.bytes <= budget
    assert take.film.interval > 1
    assert all(map(take.film.get, range(180, 200)))


def test_surfaces_keep_their_pixels_however_many_they_are_and_no_longer(asked):
    before = pixels.Pixels.total
    program = ran("frames = [pygame.Surface((100, 100 + n)).convert() for n in range(24)]")
    for surface in 2 * program.names["frames"]:
        surface.get_at((0, 0))
    assert asked["paint"] == 24
    del surface, program.names["frames"]
    assert pixels.Pixels.total <= before


def test_a_long_history_of_a_large_map_is_painted_and_freed_without_recursion():
    source = """
    world = pygame.Surface((3200, 3200))
    for n in range(1200):
        world.set_at((n, 0), "red")
        world.copy()
    """
    world = ran(source).names.pop("world")
    assert not world._picture_().kept
    assert world.get_at((1199, 0)) == world.get_at((0, 0)) == (255, 0, 0, 255)
    tally = world._picture_().tally
    del world
    assert tally.bytes < 2000
