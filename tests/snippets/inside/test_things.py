"""A click on a picture leads to the thing in the state that was drawn there, or to nothing."""

from game.sim.space import jet_distance, screen_y_at
from snippets.core.protocol import SetSwitch
from snippets.core.replay.comparison import GUTTER
from tests.snippets.inside.support import Paused, program

ZOO = """\
from dataclasses import dataclass
import pygame

screen, clock = pygame.display.set_mode((600, 600)), pygame.Clock()
tile = pygame.Surface((20, 20))


@dataclass
class Ship:
    x: int
    y: int


class Alien(pygame.sprite.Sprite):
    def __init__(self, x):
        super().__init__()
        self.image, self.rect = tile, pygame.Rect(x, 200, 20, 20)


def draw_bar(x, y):
    pygame.draw.rect(screen, red, (x + shake.x, y, 20, 20))


ships, aliens = [Ship(0, 0), Ship(40, 0)], pygame.sprite.Group(Alien(0), Alien(40))
coins = [{"at": (0, 50)}, {"at": (40, 50)}]
walls = [pygame.Rect(0, 100, 20, 20), pygame.Rect(40, 100, 20, 20)]
rocks, snake = [Ship(0, 150), Ship(40, 150)], [[0, 250], [40, 250]]
player, camera, shake = Ship(0, 300), pygame.Vector2(), pygame.Vector2()
doomed, red = [], pygame.Color("red")
while True:
    screen.fill("gray")
    for ship in ships:
        box = pygame.Rect(ship.x - camera.x, ship.y, 20, 20)
        screen.blit(tile, box)
    pygame.draw.rect(screen, red, (100, 0, 20, 20))
    for coin in coins:
        draw_bar(*coin["at"])
    for wall in walls:
        pygame.draw.rect(screen, red, wall)
    for i in range(len(rocks)):
        screen.blit(tile, (rocks[i].x, rocks[i].y))
    for alien in aliens:
        alien.update()
    aliens.draw(screen)
    for part in snake:
        screen.blit(tile, part)
    box = pygame.Rect(player.x - camera.x, player.y, 20, 20)
    screen.blit(tile, box)
    screen.blit(tile, (100 - camera.x, 50))
    for x in range(200, 600, 100):
        draw_bar(x, 0)
    pygame.draw.line(screen, red, (player.x, 400), (rocks[1].x, 400), 9)
    doomed.append(Ship(0, 450))
    for each in doomed:
        screen.blit(tile, (each.x + player.x, each.y))
    doomed.clear()
    pygame.display.flip()
    clock.tick(30)
"""


def test_each_way_that_a_program_keeps_its_things_leads_to_the_one_that_was_drawn():
    talk = program(ZOO, 9)
    rows = {0: "ships", 50: "coins", 100: "walls", 150: "rocks", 200: "aliens", 250: "snake"}
    for y, name in rows.items():
        assert [talk.thing(x, y + 10) for x in (10, 50)] == [f"{name}[0]", f"{name}[1]"]
    assert talk.thing(10, 310) == "player"
    assert len(talk.point(10, 110, wants_thing=True)["outlines"]) == 1


def test_what_is_no_one_things_picture_leads_to_nothing():
    talk = program(ZOO, 10)
    spots = {
        "the background": (500, 500),
        "what is drawn after a loop": (110, 10),
        "what only the camera moves": (110, 60),
        "what shakes with all else": (310, 10),
        "a line between two things": (20, 400),
        "a thing that has gone": (10, 460),
    }
    assert {name: talk.thing(*spot) for name, spot in spots.items()} == dict.fromkeys(spots, "")


def test_a_cabinets_jet_and_things_lead_to_their_state_and_its_land_to_none():
    talk = Paused("workbench.Bench", 100)
    world = talk.page.playbacks[0].comparison.main.state_at(100).world
    rows = [screen_y_at(thing.distance, world.scroll) for thing in world.things]
    seen = {i: (world.things[i].x, y) for i, y in enumerate(rows) if 60 < y < 480}
    jet = world.jet.x, screen_y_at(jet_distance(world.scroll), world.scroll)
    assert seen
    for i, spot in seen.items():
        assert talk.thing(*spot) == f"world.things[{i}]"
    assert (talk.thing(*jet), talk.thing(3, 300)) == ("world.jet", "")


def test_a_craft_that_is_drawn_on_both_sides_of_the_screen_leads_to_its_state():
    talk = Paused("arcade.Lander", 150)
    craft = talk.page.playbacks[0].comparison.main.state_at(150).world.craft
    assert talk.thing(craft.x, craft.y) == "world.craft"


def test_of_two_runs_side_by_side_only_the_one_in_the_tree_leads_to_it():
    talk = Paused("workbench.Bench", 100)
    talk.settle(SetSwitch(game=0, switch="shimmer.banks.SCREEN_LOCKED", beside=True))
    runs = talk.page.playbacks[0].comparison
    left, right = (run.state_at(100).world.jet.x for run in (runs.main, runs.rival))
    talk.seek(100)
    assert (talk.thing(left, 552), talk.thing(right + 480 + GUTTER, 552)) == ("", "world.jet")
