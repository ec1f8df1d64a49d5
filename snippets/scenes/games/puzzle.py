"""Slide every stone on to a ring. Arrows walk, Z undoes, and R restarts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from pygame import K_DOWN, K_LEFT, K_RIGHT, K_UP, Vector2

TILE = 48  # pixels along the side of one letter of a level
ORIGIN = Vector2(64, 48)  # the middle of the top left cell, in the window
NIGHT, SNOW, SHADE, ICE = "#17294a", "#f2f8ff", "#5f9fd0", "#92cdf0"
GRANITE, RED, GREEN = "#55617a", "#e8505b", "#1fb584"
pygame.mixer.pre_init(11025, 8, 1, allowedchanges=0)
pygame.init()
screen = pygame.display.set_mode((512, 416))
pygame.display.set_caption("Penguin Curling")
pygame.key.set_repeat(220, 120)
font = pygame.Font(None, 30)

# @ penguin, # snow, o stone, x ring
MAPS = """
Slide     Corners   Stopper   Pair      Detour    Hat-trick Final
######### ######### ######### ######### ######### ######### #########
##....### #x.#...## ###.....# #.......# #.#@..#.# ##...#..# #.x.....#
#.@.o..x# #.......# #.x..@o.# #.....o.# #...#...# #.oxxxo.# #....o#.#
#.......# #.......# #.ox....# #..#....# #.o...o.# #...@...# ##.oxx..#
#x..o...# #.o.#..## #.....#.# ##..xxo.# #..x....# #.o...#.# #.....o##
###....## ###....@# ###.....# ##..#@.## ##....x## ###.....# ##.#..@##
######### ######### ######### ######### ######### ######### #########
"""
INKS = {"k": "#1d2540", "w": "#ffffff", "y": "#ffb238", "r": RED}
ART = """
...kkkk...
..kkkkkk..
..kwkkwk..
..kkyykk..
.rrrrrrrr.
kkkwwwwrkk
kkwwwwwrkk
k.wwwwww.k
..kwwwwk..
..yy..yy..
"""

Cell = tuple[int, int]
STEPS = {K_LEFT: (-1, 0), K_RIGHT: (1, 0), K_UP: (0, -1), K_DOWN: (0, 1)}
# The levels stand side by side, and each has its name on top.
LEVELS = list(zip(*map(str.split, MAPS.strip().splitlines())))


def cells(rows: Sequence[str], letters: str) -> list[Cell]:
    """Find the column and the row of each of these letters."""
    return [
        (x, y)
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter in letters
    ]


PENGUIN = pygame.Surface((40, 40), pygame.SRCALPHA)
for letter, ink in INKS.items():
    for x, y in cells(ART.split(), letter):
        PENGUIN.fill(ink, (4 * x, 4 * y, 4, 4))


def beep(pitch: float) -> None:
    """Play a note that fades, if there is a sound card."""
    wave = (math.sin(i * pitch) * (1500 - i) / 50 for i in range(1500))
    if pygame.mixer.get_init():
        pygame.mixer.Sound(buffer=bytes(128 + int(y) for y in wave)).play()


@dataclass(frozen=True)
class State:
    """A state is all that a move can change."""

    penguin: Cell
    stones: list[Cell]


def after(state: State, step: Cell, ice: list[Cell]) -> State:
    """Return the next state, and leave this one as it is."""
    stones = state.stones.copy()
    ahead = rest = beside(state.penguin, step)
    if ahead in stones:
        free = set(ice) - set(stones)
        while beside(rest, step) in free:
            rest = beside(rest, step)
        stones[stones.index(ahead)] = rest
    if ahead in stones or ahead not in ice:  # the way is blocked
        return state
    return State(ahead, stones)


def beside(cell: Cell, step: Cell) -> Cell:
    """Return the cell that is one step away."""
    return cell[0] + step[0], cell[1] + step[1]


class Game:
    """A game is one level, and every state that it has been through."""

    def __init__(self, level: int) -> None:
        self.level, rows = level, LEVELS[level][1:]
        self.ice, self.rings = cells(rows, ".@ox"), cells(rows, "x")
        first = State(cells(rows, "@")[0], cells(rows, "o"))
        self.history = [first]
        self.solved_ticks = 0
        # Only the picture uses these.
        self.rink = rink(self.ice, self.rings)
        self.small_rink = pygame.transform.smoothscale(self.rink, (72, 56))
        self.shown = [Vector2(cell) for cell in [first.penguin, *first.stones]]


def press(game: Game, key: int) -> None:
    """A move adds a state to the history, and undo takes one off."""
    history, now = game.history, game.history[-1]
    if key == pygame.K_z and len(history) > 1:
        history.pop()
    elif key == pygame.K_r and now != history[0]:
        history.append(history[0])
    elif key in STEPS:
        new = after(now, STEPS[key], game.ice)
        if new != now:
            history.append(new)
        if new.stones != now.stones:
            beep(0.15)


def update(game: Game, keys: list[int]) -> Game:
    """Play one tick, and return the game to go on with."""
    for key in keys:
        if not is_solved(game):
            press(game, key)
    now = game.history[-1]
    for place, cell in zip(game.shown, [now.penguin, *now.stones]):
        place.move_towards_ip(cell, 0.08 + 0.1 * place.distance_to(cell))
    game.solved_ticks += is_solved(game)
    if game.solved_ticks in (20, 27, 34):  # three rising notes
        beep(game.solved_ticks / 70)
    is_last = game.level == len(LEVELS) - 1
    if game.solved_ticks > 90 and (keys or not is_last):
        return Game((game.level + 1) % len(LEVELS))
    return game


def is_solved(game: Game) -> bool:
    """Say whether there is a stone on every ring."""
    return set(game.rings) <= set(game.history[-1].stones)


def rink(ice: list[Cell], rings: list[Cell]) -> pygame.Surface:
    """Paint all that never moves, once for each level."""
    picture = pygame.Surface((9 * TILE, 7 * TILE), pygame.SRCALPHA)
    pygame.draw.rect(picture, SNOW, (20, 20, 392, 296), border_radius=28)
    for x, y in ice:
        box = pygame.Rect(x * TILE, y * TILE, TILE, TILE)
        picture.fill(ICE if (x + y) % 2 else "#9fd5f5", box)
        if (x, y - 1) not in ice:
            picture.fill(SHADE, (box.topleft, (TILE, 7)))
    for cell in rings:
        middle = Vector2(cell) * TILE + (24, 24)
        for ink, radius in (RED, 22), (SNOW, 15), (RED, 7):
            pygame.draw.aacircle(picture, ink, middle, radius)
    return picture


def draw(game: Game) -> None:
    """Paint the present state, and the last few of the history under it."""
    screen.fill(NIGHT)
    screen.blit(game.rink, ORIGIN - (24, 24))
    penguin, *stones = (ORIGIN + place * TILE for place in game.shown)
    for place, cell in zip(stones, game.history[-1].stones):
        top = GREEN if cell in game.rings else INKS["y"]
        for ink, radius, up in (SHADE, 18, -3), (GRANITE, 18, 1), (top, 9, 3):
            pygame.draw.aacircle(screen, ink, place - (0, up), radius)
    hop = 12 * abs(math.sin(game.solved_ticks / 6))
    screen.blit(PENGUIN, penguin - (20, 22 + hop))
    for i, state in enumerate(game.history[-7:]):
        screen.blit(game.small_rink, (4 + 72 * i, 356))
        for x, y in [*state.stones, state.penguin]:
            ink = INKS["k"] if (x, y) == state.penguin else "#f08a00"
            screen.fill(ink, (4 + 72 * i + 8 * x, 356 + 8 * y, 8, 8))
    cheer = "Solved!" if game.level < len(LEVELS) - 1 else "You win!"
    title = cheer if is_solved(game) else LEVELS[game.level][0]
    screen.blit(font.render(title, True, SNOW), (12, 10))


game, clock = Game(0), pygame.time.Clock()
while not pygame.event.get(pygame.QUIT):
    presses = [e.key for e in pygame.event.get() if e.type == pygame.KEYDOWN]
    game = update(game, presses)
    draw(game)
    pygame.display.flip()
    clock.tick(60)
