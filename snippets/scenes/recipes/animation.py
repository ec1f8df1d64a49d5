"""Hold the right arrow, and the fox runs."""

import pygame

pygame.init()
screen = pygame.display.set_mode((480, 280))
pygame.display.set_caption("Running Fox")
font = pygame.Font(None, 36)


def write(words: str, y: int) -> None:
    """Draw a line of text across the middle of the window."""
    line = font.render(words, True, "#fff3d6")
    screen.blit(line, line.get_rect(center=(240, y)))


def sprite(name: str, scale: int) -> pygame.Surface:
    """Load a picture, and make each of its pixels bigger."""
    picture = pygame.image.load(name).convert_alpha()
    return pygame.transform.scale_by(picture, scale)


POSE_TICKS = 6  # for which each pose is shown
MEADOW, STRIP = sprite("meadow.png", 8), sprite("fox.png", 5)
POSES = [STRIP.subsurface(80 * i, 0, 80, 60) for i in range(4)]


class Game:
    def __init__(self) -> None:
        self.x, self.ticks_run = 40, 0


def update(game: Game, events: list[pygame.Event]) -> None:
    if pygame.key.get_pressed()[pygame.K_RIGHT]:
        game.x = game.x + 2 if game.x < 480 else -80
        game.ticks_run += 1
    else:
        game.ticks_run = 0  # the first pose stands still


def draw(game: Game) -> None:
    pose = game.ticks_run // POSE_TICKS % len(POSES)
    screen.blit(MEADOW, (0, 0))
    screen.blit(POSES[pose], (game.x, 180))
    screen.blit(STRIP, (24, 16))
    screen.fill("#fff3d6", (24 + 80 * pose, 82, 80, 4))


game, clock = Game(), pygame.time.Clock()
while True:
    events = pygame.event.get()
    if any(event.type == pygame.QUIT for event in events):
        break
    update(game, events)
    draw(game)
    pygame.display.flip()
    clock.tick(60)
