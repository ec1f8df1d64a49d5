"""Space makes a very heavy frog jump."""

import random

import pygame

pygame.init()
screen = pygame.display.set_mode((480, 280))
pygame.display.set_caption("Heavy Frog")
font = pygame.Font(None, 36)


def write(words: str, y: int) -> None:
    """Draw a line of text across the middle of the window."""
    line = font.render(words, True, "#fff3d6")
    screen.blit(line, line.get_rect(center=(240, y)))


def sprite(name: str, scale: int) -> pygame.Surface:
    """Load a picture, and make each of its pixels bigger."""
    picture = pygame.image.load(name).convert_alpha()
    return pygame.transform.scale_by(picture, scale)


SHORE, FROG = sprite("shore.png", 8), sprite("frog.png", 6)

JOLT = 10  # pixels
FADE = 0.88  # the share of the shake that is left after a tick


class Game:
    def __init__(self) -> None:
        self.height, self.rise, self.shake = 0, 0, 0.0


def update(game: Game, events: list[pygame.Event]) -> None:
    game.shake *= FADE
    height_before = game.height
    jump(game)
    if height_before > 0 and game.height == 0:  # it has just landed
        game.shake = JOLT


def draw(game: Game) -> None:
    screen.blit(SHORE, (0, 0))
    screen.blit(FROG, (192, 180 - game.height))
    across = round(game.shake * random.uniform(-1, 1))
    down = round(game.shake * random.uniform(-1, 1))
    screen.scroll(across, down)  # moves all that is drawn so far
    write("Space jumps", 26)


def jump(game: Game) -> None:
    """Space kicks the frog off the ground, and gravity pulls."""
    if game.height == 0 and pygame.key.get_pressed()[pygame.K_SPACE]:
        game.rise = 15
    game.height = max(game.height + game.rise, 0)
    game.rise -= 1


game, clock = Game(), pygame.time.Clock()
while True:
    events = pygame.event.get()
    if any(event.type == pygame.QUIT for event in events):
        break
    update(game, events)
    draw(game)
    pygame.display.flip()
    clock.tick(60)
