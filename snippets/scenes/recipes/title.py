"""Space starts the game, and P pauses it."""

import pygame

pygame.init()
screen = pygame.display.set_mode((480, 280))
pygame.display.set_caption("Duck Crossing")
font = pygame.Font(None, 36)


def write(words: str, y: int) -> None:
    """Draw a line of text across the middle of the window."""
    line = font.render(words, True, "#fff3d6")
    screen.blit(line, line.get_rect(center=(240, y)))


def sprite(name: str, scale: int) -> pygame.Surface:
    """Load a picture, and make each of its pixels bigger."""
    picture = pygame.image.load(name).convert_alpha()
    return pygame.transform.scale_by(picture, scale)


POND, DUCK = sprite("pond.png", 8), sprite("duck.png", 5)

NEXT_MODE = {
    ("title", pygame.K_SPACE): "playing",
    ("playing", pygame.K_p): "paused",
    ("paused", pygame.K_p): "playing",
    ("over", pygame.K_SPACE): "playing",
}
BANNERS = {
    "title": "Press Space to start",
    "paused": "Paused",
    "over": "Game over. Space plays again",
}


class Game:
    def __init__(self) -> None:
        self.mode = "title"
        self.start()

    def start(self) -> None:
        self.x = 40


def update(game: Game, events: list[pygame.Event]) -> None:
    for event in events:
        if event.type == pygame.KEYDOWN:
            was = game.mode
            game.mode = NEXT_MODE.get((was, event.key), was)
            if (was, game.mode) == ("over", "playing"):
                game.start()
    if game.mode == "playing":  # all of the game goes in here
        game.x += 2
        if game.x > 480:
            game.mode = "over"


def draw(game: Game) -> None:
    screen.blit(POND, (0, 0))
    screen.blit(DUCK, (game.x, 180))
    if game.mode in BANNERS:
        screen.fill("#9090b0", special_flags=pygame.BLEND_MULT)
        write("DUCK CROSSING", 70)
        write(BANNERS[game.mode], 115)


game, clock = Game(), pygame.time.Clock()
while True:
    events = pygame.event.get()
    if any(event.type == pygame.QUIT for event in events):
        break
    update(game, events)
    draw(game)
    pygame.display.flip()
    clock.tick(60)
