"""The arrows steer. Eat every berry to reach the next level."""

import pygame

pygame.init()
screen = pygame.display.set_mode((480, 280))
pygame.display.set_caption("Berry Maze")
font = pygame.Font(None, 36)


def write(words: str, y: int) -> None:
    """Draw a line of text across the middle of the window."""
    line = font.render(words, True, "#fff3d6")
    screen.blit(line, line.get_rect(center=(240, y)))


def sprite(name: str, scale: int) -> pygame.Surface:
    """Load a picture, and make each of its pixels bigger."""
    picture = pygame.image.load(name).convert_alpha()
    return pygame.transform.scale_by(picture, scale)


HEDGE, BERRY = sprite("hedge.png", 4), sprite("berry.png", 4)
LADYBIRD = sprite("ladybird.png", 4)

TILE = 40  # pixels along the side of one letter
LEVELS = [
    """
    ############
    #@...#....*#
    #.##.#.###.#
    #.#.*..#...#
    #.######.#.#
    #..........#
    ############
    """,
    """
    ############
    #*..#..*..@#
    ##.##.####.#
    #..........#
    #.###.##.###
    #..*#..#..*#
    ############
    """,
]


def boxes(level: int, letter: str) -> list[pygame.Rect]:
    """Give a box for each place where a level has this letter."""
    return [
        pygame.Rect(x * TILE, y * TILE, TILE, TILE)
        for y, row in enumerate(LEVELS[level].split())
        for x, each in enumerate(row)
        if each == letter
    ]


class Game:
    def __init__(self) -> None:
        self.start(0)

    def start(self, level: int) -> None:
        self.level = level
        self.walls = boxes(level, "#")
        self.berries = boxes(level, "*")
        self.hero = boxes(level, "@")[0].inflate(-16, -16)


def update(game: Game, events: list[pygame.Event]) -> None:
    keys = pygame.key.get_pressed()
    across = 4 * (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT])
    down = 4 * (keys[pygame.K_DOWN] - keys[pygame.K_UP])
    for step in [(across, 0), (0, down)]:  # one, and then the other
        moved = game.hero.move(step)
        if not moved.collideobjects(game.walls):
            game.hero = moved
    if berry := game.hero.collideobjects(game.berries):
        game.berries.remove(berry)
        if not game.berries:
            game.start((game.level + 1) % len(LEVELS))


def draw(game: Game) -> None:
    screen.fill("#241c3c")
    for wall in game.walls:
        screen.blit(HEDGE, wall)
    for berry in game.berries:
        screen.blit(BERRY, berry)
    screen.blit(LADYBIRD, game.hero.move(-4, -4))
    write(f"Level {game.level + 1}", 21)


game, clock = Game(), pygame.time.Clock()
while True:
    events = pygame.event.get()
    if any(event.type == pygame.QUIT for event in events):
        break
    update(game, events)
    draw(game)
    pygame.display.flip()
    clock.tick(60)
