"""Catch every firefly. The arrow keys run, and Space jumps."""

import math
from collections import defaultdict
from dataclasses import dataclass

import pygame

TILE = 32  # pixels along the side of one letter of a level
pygame.mixer.pre_init(11025, 8, 1, allowedchanges=0)
pygame.init()
screen = pygame.display.set_mode((16 * TILE, 12 * TILE))
pygame.display.set_caption("Firefly Cat")
font = pygame.Font(None, 30)

# @ cat, = turf, # earth, * firefly, ^ thorns, m toadstool, w wasp
MAPS = """
Dusk             Thorns           Toadstools       Wasps
................ ................ ................ ................
................ ......*......... ................ ................
..*............. ................ ...*.......*.... *......*........
................ *.....^......... ................ ....w......w....
.===...*........ ==..=====..==... .......*........ ==....===....==.
......===....... ..............*. ......===....... ................
...........==... ..............== ......###......* ................
..............*. .....*.......... ......###....... ....w..*.w......
..............== ...........==... ......###....... @............*..
..*......@....## .@.....^..=##... @..m.^###^.m...m ==....==...=...m
==============## ===..===..###... ======###===...= ##....##...#...=
"""
# A digit in a sprite is a place in the palette.
PALETTE = """#171a3f #241c3c #3a2d55 #2f7d6d #7ad48f
#f59e4c #fff3d6 #ffe066 #ef5f86 #b8603c""".split()
ART = """
@        leap     =        #        *        ^        m        w
....5..5 ....5..5 44444444 11111111 ........ ........ ........ ..66.66.
....5555 ....5555 43443344 11211111 ........ ........ ........ ...666..
5...5050 ....5050 31331133 11111121 ...77... .8....8. ..8888.. .707077.
5...5565 55..5565 11111111 11111111 ..7667.. .8..8.8. .868868. 87070707
.555555. ..55555. 11211111 12111111 ..7667.. .88.8.8. 88888888 .7070777
.595956. .5959556 11111121 11112211 ...77... 888.888. 86888688 ..0.0...
.555555. 655555.. 12111111 11111111 ........ 88888888 ...66... ........
.6....6. 6....... 11111111 11111112 ........ 22222222 ...66... ........
"""


def blocks(text: str) -> list[tuple[str, ...]]:
    """Cut out the blocks that stand side by side. Each has its name on top."""
    return list(zip(*map(str.split, text.strip().splitlines())))


def sprite(rows: list[str]) -> pygame.Surface:
    """Paint one pixel for each digit, and enlarge the result."""
    picture = pygame.Surface((8, 8), pygame.SRCALPHA)
    for y, row in enumerate(rows):
        for x, digit in enumerate(row):
            if digit != ".":
                picture.set_at((x, y), PALETTE[int(digit)])
    return pygame.transform.scale(picture, (TILE, TILE))


def beep(pitch: float) -> None:
    """Play a note that rises and fades, if there is a sound card."""
    wave = (math.sin(i * pitch * (1 + i / 2000)) for i in range(1200))
    levels = (128 + int(y * (1200 - i) / 40) for i, y in enumerate(wave))
    if pygame.mixer.get_init():
        pygame.mixer.Sound(buffer=bytes(levels)).play()


LEVELS = blocks(MAPS)
SPRITES = {name: sprite(rows) for name, *rows in blocks(ART)}
BANNERS = {"cleared": "All caught!", "won": "You win! Space plays again."}


@dataclass
class World:
    """One object holds every fact about this try at a level."""

    level: int
    tiles: dict[str, list[pygame.FRect]]  # by letter
    cat: pygame.FRect
    vx: float = 0
    vy: float = 0
    facing: int = 1  # or -1 for left
    air_ticks: int = 0  # since the cat last stood on something
    held_ticks: int = 0  # since Space went down
    phase: str = "playing"  # and then "hurt", "cleared" or "won"
    ticks: int = 0  # in this phase


def load(level: int) -> World:
    """Turn each letter of a level into a box."""
    tiles = defaultdict(list)
    for y, row in enumerate(LEVELS[level][1:], start=1):
        for x, letter in enumerate(row):
            tiles[letter].append(pygame.FRect(x * TILE, y * TILE, TILE, TILE))
    cat = pygame.FRect(tiles["@"].pop().inflate(-8, 0))
    return World(level, tiles, cat)


GRAVITY = 0.6  # pixels a tick, added on every tick
JUMP_SPEED = 10.5
CUT = 0.4  # the share of its rise that is left when Space is let go
GRACE_TICKS = 6  # by which a jump may be early or late


def jump(world: World, held: bool) -> None:
    """Gravity always pulls, and a jump is one kick against it."""
    if world.held_ticks and not held and world.vy < 0:
        world.vy *= CUT
    world.held_ticks = world.held_ticks + 1 if held else 0
    world.air_ticks += 1
    if held and max(world.held_ticks, world.air_ticks) <= GRACE_TICKS:
        world.vy, world.air_ticks = -JUMP_SPEED, GRACE_TICKS
        beep(0.16)
    world.vy = min(world.vy + GRAVITY, TILE / 2)


def move(world: World) -> None:
    """Move across and back out of any wall, then do the same down."""
    cat, walls = world.cat, world.tiles["="] + world.tiles["#"]
    cat.x = min(max(cat.x + world.vx, 0), screen.width - cat.width)
    if wall := cat.collideobjects(walls):
        cat.x = wall.left - cat.width if world.vx > 0 else wall.right
        world.vx = 0
    cat.y += world.vy
    if wall := cat.collideobjects(walls):
        cat.y = wall.top - cat.height if world.vy > 0 else wall.bottom
        world.air_ticks = 0 if world.vy > 0 else world.air_ticks
        world.vy = 0


def meet_things(world: World) -> None:
    """Only the cat's middle can be hurt, so that a near miss is a miss."""
    tiles, middle = world.tiles, world.cat.inflate(-18, -22)
    for wasp in tiles["w"]:
        wasp.y += 2 * math.cos(world.ticks / 30)
    if fly := world.cat.collideobjects(tiles["*"]):
        tiles["*"].remove(fly)
        beep(0.6 - 0.07 * len(tiles["*"]))
    if world.vy > 0 and middle.collidelistall(tiles["m"]):
        world.vy = -16
        beep(0.08)
    if middle.collidelistall(tiles["^"] + tiles["w"]) or middle.y > 400:
        world.phase, world.ticks, world.vy = "hurt", 0, -9
    elif not tiles["*"]:
        is_last = world.level == len(LEVELS) - 1
        world.phase, world.ticks = "won" if is_last else "cleared", 0


def update(world: World) -> World:
    """Play one tick, and return the world to go on with."""
    keys = pygame.key.get_pressed()
    world.ticks += 1
    if world.phase == "hurt":  # the cat tumbles, through walls and all
        world.vy += GRAVITY
        world.cat.y += world.vy
        return load(world.level) if world.ticks > 40 else world
    push = keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]
    world.vx = (world.vx + 0.88 * push) * 0.8  # a push, and then friction
    world.facing = push or world.facing
    jump(world, keys[pygame.K_SPACE] or keys[pygame.K_UP])
    move(world)
    if world.phase == "playing":
        meet_things(world)
    elif world.ticks > 60 and (world.phase != "won" or world.held_ticks == 1):
        return load((world.level + 1) % len(LEVELS))
    return world


def draw(world: World) -> None:
    """Paint from back to front, but never change a number."""
    for y in range(0, 384, 16):
        screen.fill((22 + y // 4, 24 + y // 9, 62 + y // 6), (0, y, 512, 16))
    for i in range(24):
        screen.fill("#8d86c2", (i * i * 37 % 512, i * 59 % 190, 2, 2))
    pygame.draw.circle(screen, "#d9cdea", (420, 70), 30)
    for x in range(0, 640, 128):
        pygame.draw.circle(screen, "#463870", (x, 400 - x % 3 * 22), 110)
    screen.fill("#3d7fb8", (0, 366, 512, 18))
    for letter, picture in SPRITES.items():
        for box in world.tiles[letter]:
            bob = 4 * math.sin(world.ticks / 12 + box.x) * (letter == "*")
            screen.blit(picture, (box.x, box.y + bob))
    striding = world.air_ticks or (abs(world.vx) > 1 and world.ticks % 12 < 6)
    cat = SPRITES["leap" if striding else "@"]
    cat = pygame.transform.flip(cat, world.facing < 0, world.phase == "hurt")
    screen.blit(cat, cat.get_rect(midbottom=world.cat.midbottom))
    title = f"{world.level + 1}. {LEVELS[world.level][0]}"
    words = BANNERS.get(world.phase, title)
    screen.blit(font.render(words, True, PALETTE[6]), (12, 10))


world, clock = load(0), pygame.time.Clock()
while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    world = update(world)
    draw(world)
    pygame.display.flip()
    clock.tick(60)
