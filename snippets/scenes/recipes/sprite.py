"""The left and right arrows paddle the duck."""

import pygame

pygame.init()
screen = pygame.display.set_mode((480, 280))
pygame.display.set_caption("Duck Pond")
font = pygame.Font(None, 36)


def write(words: str, y: int) -> None:
    """Draw a line of text across the middle of the window."""
    line = font.render(words, True, "#fff3d6")
    screen.blit(line, line.get_rect(center=(240, y)))


def sprite(name: str, scale: int) -> pygame.Surface:
    """Load a picture, and make each of its pixels bigger."""
    picture = pygame.image.load(name).convert_alpha()
    return pygame.transform.scale_by(picture, scale)


SCALE = 5
POND, DUCK = sprite("pond.png", 8), sprite("duck.png", SCALE)


class Game:
    def __init__(self) -> None:
        self.x, self.faces_left = 140, False


def update(game: Game, events: list[pygame.Event]) -> None:
    keys = pygame.key.get_pressed()
    push = keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]
    if push:
        game.x = (game.x + 2 * push) % 480
        game.faces_left = push < 0


def draw(game: Game) -> None:
    screen.blit(POND, (0, 0))
    duck = pygame.transform.flip(DUCK, game.faces_left, False)
    screen.blit(duck, duck.get_rect(midbottom=(game.x, 245)))


game, clock = Game(), pygame.time.Clock()
while True:
    events = pygame.event.get()
    if any(event.type == pygame.QUIT for event in events):
        break
    update(game, events)
    draw(game)
    pygame.display.flip()
    clock.tick(60)
