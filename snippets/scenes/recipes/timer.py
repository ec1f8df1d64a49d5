"""The rocket counts down. Space starts the count again."""

import math

import pygame

pygame.init()
screen = pygame.display.set_mode((480, 280))
pygame.display.set_caption("Lift-off")
font = pygame.Font(None, 36)


def write(words: str, y: int) -> None:
    """Draw a line of text across the middle of the window."""
    line = font.render(words, True, "#fff3d6")
    screen.blit(line, line.get_rect(center=(240, y)))


def sprite(name: str, scale: int) -> pygame.Surface:
    """Load a picture, and make each of its pixels bigger."""
    picture = pygame.image.load(name).convert_alpha()
    return pygame.transform.scale_by(picture, scale)


NIGHT, ROCKET = sprite("night.png", 8), sprite("rocket.png", 5)

COUNTDOWN = 3  # seconds
BLINK_TICKS = 20


class Game:
    def __init__(self) -> None:
        self.start()

    def start(self) -> None:
        self.ticks_left = round(COUNTDOWN * 60)
        self.ticks, self.lamp_is_on, self.height = 0, False, 0.0


def update(game: Game, events: list[pygame.Event]) -> None:
    game.ticks += 1
    if game.ticks % BLINK_TICKS == 0:  # again and again
        game.lamp_is_on = not game.lamp_is_on
    if game.ticks_left > 0:  # once, after a wait
        game.ticks_left -= 1
    else:
        game.height = min(game.height * 1.05 + 0.3, 500)
    for event in events:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            game.start()


def draw(game: Game) -> None:
    draw_rocket(game)
    seconds = math.ceil(game.ticks_left / 60)
    write(str(seconds) if seconds else "Lift-off!", 110)


def draw_rocket(game: Game) -> None:
    """Paint the night, the lamp, the flame and the rocket."""
    screen.blit(NIGHT, (0, 0))
    screen.fill("#7484b4", (90, 150, 8, 90))
    if game.lamp_is_on:
        screen.fill("#ef5f86", (86, 134, 16, 16))
    top = 160 - game.height
    screen.fill("#f59e4c", (135, top + 70, 15, game.height / 3))
    screen.blit(ROCKET, (120, top))


game, clock = Game(), pygame.time.Clock()
while True:
    events = pygame.event.get()
    if any(event.type == pygame.QUIT for event in events):
        break
    update(game, events)
    draw(game)
    pygame.display.flip()
    clock.tick(60)
