"""Press Space as the ball comes down to the seal."""

import pygame

pygame.init()
screen = pygame.display.set_mode((480, 280))
pygame.display.set_caption("Keep It Up")
font = pygame.Font(None, 36)


def write(words: str, y: int) -> None:
    """Draw a line of text across the middle of the window."""
    line = font.render(words, True, "#fff3d6")
    screen.blit(line, line.get_rect(center=(240, y)))


def sprite(name: str, scale: int) -> pygame.Surface:
    """Load a picture, and make each of its pixels bigger."""
    picture = pygame.image.load(name).convert_alpha()
    return pygame.transform.scale_by(picture, scale)


SHORE, SEAL = sprite("shore.png", 8), sprite("seal.png", 5)
BALL = sprite("ball.png", 5)


def load_best() -> int:
    """Read the best score, which is 0 until one has been saved."""
    try:
        with open("best.txt") as file:
            return int(file.read())
    except (FileNotFoundError, ValueError):
        return 0


def save_best(best: int) -> None:
    """Write the best score over the one before."""
    with open("best.txt", "w") as file:
        file.write(str(best))


class Game:
    def __init__(self) -> None:
        self.score, self.best = 0, load_best()
        self.y, self.vy = 40.0, 0.0


def update(game: Game, events: list[pygame.Event]) -> None:
    bounce(game, events)  # which adds to the score
    if game.score > game.best:
        game.best = game.score
        save_best(game.best)


def draw(game: Game) -> None:
    screen.blit(SHORE, (0, 0))
    screen.blit(BALL, (230, game.y))
    screen.blit(SEAL, (180, 180))
    write(f"Score {game.score}     Best {game.best}", 26)


def bounce(game: Game, events: list[pygame.Event]) -> None:
    """Space sends the ball up for a point, and a miss loses all."""
    game.vy += 0.15
    game.y += game.vy
    for event in events:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            if game.vy > 0 and 100 < game.y < 170:
                game.vy = -4.5
                game.score += 1
    if game.y > 280:
        game.score, game.y, game.vy = 0, 40, 0


game, clock = Game(), pygame.time.Clock()
while True:
    events = pygame.event.get()
    if any(event.type == pygame.QUIT for event in events):
        break
    update(game, events)
    draw(game)
    pygame.display.flip()
    clock.tick(60)
