"""Click or tap a balloon to pop it."""

import pygame

pygame.init()
screen = pygame.display.set_mode((480, 280))
pygame.display.set_caption("Balloons")
font = pygame.Font(None, 36)


def write(words: str, y: int) -> None:
    """Draw a line of text across the middle of the window."""
    line = font.render(words, True, "#fff3d6")
    screen.blit(line, line.get_rect(center=(240, y)))


def sprite(name: str, scale: int) -> pygame.Surface:
    """Load a picture, and make each of its pixels bigger."""
    picture = pygame.image.load(name).convert_alpha()
    return pygame.transform.scale_by(picture, scale)


MEADOW, BALLOON = sprite("meadow.png", 8), sprite("balloon.png", 5)
PLACES = [(50, 150), (160, 230), (270, 120), (380, 200)]


class Game:
    def __init__(self) -> None:
        self.balloons = [BALLOON.get_rect(topleft=p) for p in PLACES]
        self.score = 0


def update(game: Game, events: list[pygame.Event]) -> None:
    for event in events:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
            for balloon in game.balloons:
                if balloon.collidepoint(event.pos):
                    balloon.top = 320  # out of sight, to rise again
                    game.score += 1
    for balloon in game.balloons:
        balloon.top = balloon.top - 1 if balloon.bottom > 0 else 280


def draw(game: Game) -> None:
    screen.blit(MEADOW, (0, 0))
    for balloon in game.balloons:
        screen.blit(BALLOON, balloon)
    pygame.draw.circle(screen, "white", pygame.mouse.get_pos(), 12, 3)
    write(f"Popped {game.score}", 30)


game, clock = Game(), pygame.time.Clock()
while True:
    events = pygame.event.get()
    if any(event.type == pygame.QUIT for event in events):
        break
    update(game, events)
    draw(game)
    pygame.display.flip()
    clock.tick(60)
