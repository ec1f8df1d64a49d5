import pygame

pygame.init()
screen = pygame.display.set_mode((480, 640))
pygame.display.set_caption("My game")
font = pygame.Font(None, 36)


def write(words: str, y: int) -> None:
    """Draw a line of text across the middle of the window."""
    line = font.render(words, True, "#fff3d6")
    screen.blit(line, line.get_rect(center=(240, y)))


def sprite(name: str, scale: int) -> pygame.Surface:
    """Load a picture, and make each of its pixels bigger."""
    picture = pygame.image.load(name).convert_alpha()
    return pygame.transform.scale_by(picture, scale)


SPEED = 5  # pixels a tick


class Game:
    """Every number that changes as you play lives here."""

    def __init__(self) -> None:
        self.hero = pygame.Rect(220, 300, 40, 40)  # x, y and size


def update(game: Game, events: list[pygame.Event]) -> None:
    keys = pygame.key.get_pressed()
    game.hero.x += SPEED * (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT])
    game.hero.y += SPEED * (keys[pygame.K_DOWN] - keys[pygame.K_UP])
    game.hero.clamp_ip(screen.get_rect())  # keeps it in the window


def draw(game: Game) -> None:
    screen.fill("midnightblue")
    pygame.draw.ellipse(screen, "gold", game.hero)


game, clock = Game(), pygame.time.Clock()
while True:
    events = pygame.event.get()
    if any(event.type == pygame.QUIT for event in events):
        break
    update(game, events)
    draw(game)
    pygame.display.flip()
    clock.tick(60)
