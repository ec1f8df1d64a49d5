"""Clear each floor. Arrows or WASD walk, and the mouse throws sparks."""

import pygame
from pygame import Vector2

TILE = 40  # pixels along the side of one letter of a level
MIDDLE = Vector2(256, 192)  # of the window
pygame.init()
screen = pygame.display.set_mode((512, 384))
pygame.display.set_caption("Ember Deep")
font = pygame.Font(None, 30)

# The levels stand side by side: @ wizard, # wall, s slime, b bat, g ghoul
MAPS = """
################# ################# ################# #################
#.......####....# #...#...b#....b.# #g..#...s...#..g# #s.s#b..g..b#s.s#
#.......###...s.# #.@.#......#..#.# #...#.......#...# #...#.......#...#
#...@...........# #......#.....b..# #...............# #...##.....##...#
#.......###..s..# #...#......#..#.# ##..##.....##..## #.b...........b.#
#.......####....# ##..##..###....b# #s......@......s# ##..#.......#..##
###..########..## #.......#.###..## ##..##.....##..## #...............#
#......#........# #.s.....b..s....# #...............# #g#...........#g#
#s......s...s...# #b...#...s...s.b# #g.b#.......#b.g# #s..#...@...#..s#
################# ################# ################# #################
"""
# So do the sprites, under their letters. A digit is a place in the palette.
PALETTE = """#0d0b1a #2b2438 #372e47 #5d5275 #8a7ca3
#ff9b3d #fff1c9 #6ee7a0 #f0609a #5b8cf0""".split()
ART = """
@        #        .        s        b        g        *
...99... 44444443 11111111 ........ ........ ..6666.. ........
..9999.. 33333332 12222221 ........ 8......8 .666666. ........
99999999 33333332 12222221 ..7777.. 88.88.88 .606606. ...55...
..6060.5 22222222 12222221 .767777. 88888888 .606606. ..5665..
..6666.4 44434444 12222221 77077077 8.6886.8 66666666 ..5665..
.9966994 33323333 12222221 77077077 ..8888.. 66600666 ...55...
.9999994 33323333 12222211 77777777 ...88... .666666. ........
.99..994 11111111 11111111 .777777. ........ .6.66.6. ........
"""
SPEEDS = {"@": 3.0, "s": 1.2, "b": 2.4, "g": 1.0}  # pixels a tick
HEALTH = {"@": 1, "s": 3, "b": 1, "g": 6, "*": 30}  # a spark loses 1 a tick
BANNERS = {"hurt": "Ouch!", "cleared": "All clear!", "won": "You win!"}


def sprite(rows: list[str]) -> pygame.Surface:
    """Paint a square for each digit."""
    picture = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
    for y, row in enumerate(rows):
        for x, digit in enumerate(row):
            if digit != ".":
                picture.fill(PALETTE[int(digit)], (5 * x, 5 * y, 5, 5))
    return picture


LEVELS = list(zip(*map(str.split, MAPS.strip().splitlines())))
SHEET = zip(*map(str.split, ART.strip().splitlines()))
SPRITES = {name: sprite(rows) for name, *rows in SHEET}
GLOOM = pygame.Surface(screen.size, pygame.SRCALPHA)
for i in range(7, -1, -1):  # each circle is smaller and clearer than the last
    pygame.draw.circle(GLOOM, (13, 11, 26, 26 * i), MIDDLE, 120 + 30 * i)


class Thing:
    """A thing keeps its place in the dungeon, never its place on screen."""

    def __init__(self, letter: str, place: Vector2, velocity: Vector2):
        self.letter, self.health = letter, HEALTH[letter]
        self.place, self.velocity = place, velocity


class World:
    """One object holds every fact about this try at a level."""

    def __init__(self, level: int) -> None:
        self.level, self.phase, self.ticks = level, "playing", 0
        self.ready_at = 0  # the tick on which the next spark may go
        self.monsters: list[Thing] = []
        self.sparks: list[Thing] = []
        self.walls, rows = set(), LEVELS[level]
        self.floor = pygame.Surface((len(rows[0]) * TILE, len(rows) * TILE))
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                place = Vector2(x + 0.5, y + 0.5) * TILE
                tile = SPRITES["#" if letter == "#" else "."]
                self.floor.blit(tile, (x * TILE, y * TILE))
                if letter == "#":
                    self.walls.add((x, y))
                elif letter == "@":
                    self.wizard = Thing("@", place, Vector2())
                elif letter in SPEEDS:
                    self.monsters.append(Thing(letter, place, Vector2()))
        pygame.draw.circle(self.floor, PALETTE[9], self.wizard.place, 72, 2)
        self.camera = self.wizard.place - MIDDLE


def direction(arrow: Vector2) -> Vector2:
    """Keep the way that an arrow points, and make its length 1."""
    return arrow.normalize() if arrow else arrow


def move(world: World, thing: Thing) -> None:
    """Go one axis at a time, so as to slide along walls."""
    for step in (thing.velocity.x, 0), (0, thing.velocity.y):
        x, y = place = thing.place + step
        corners = [(x + i, y + j) for i in (-15, 15) for j in (-15, 15)]
        cells = {(x // TILE, y // TILE) for x, y in corners}
        if thing.letter == "g" or not cells & world.walls:
            thing.place = place


def walk(world: World) -> None:
    """The keys choose a direction, and never a speed."""
    keys = pygame.key.get_pressed()
    right = keys[pygame.K_RIGHT] or keys[pygame.K_d]
    left = keys[pygame.K_LEFT] or keys[pygame.K_a]
    down = keys[pygame.K_DOWN] or keys[pygame.K_s]
    up = keys[pygame.K_UP] or keys[pygame.K_w]
    arrow = Vector2(right - left, down - up)
    world.wizard.velocity = direction(arrow) * SPEEDS["@"]
    move(world, world.wizard)


FOLLOW = 0.08  # the share of the gap that the camera closes each tick


def follow(world: World) -> None:
    """The camera is the place at the window's top left corner."""
    wanted = world.wizard.place - MIDDLE
    world.camera += (wanted - world.camera) * FOLLOW


def throw(world: World) -> None:
    """Turn the pointer into a place, and send a spark towards it."""
    if pygame.mouse.get_pressed()[0] and world.ticks >= world.ready_at:
        target = world.camera + pygame.mouse.get_pos()
        aim = direction(target - world.wizard.place)
        world.sparks.append(Thing("*", world.wizard.place, aim * 9))
        world.ready_at = world.ticks + 14


def fight(world: World, monster: Thing) -> None:
    """A monster closes in. If it dies it bursts, and may set off others."""
    gap = world.wizard.place - monster.place
    if gap.length() < 230 or monster.health < HEALTH[monster.letter]:
        wish = direction(gap) * SPEEDS[monster.letter]
        monster.velocity = monster.velocity.lerp(wish, 0.08)
        move(world, monster)
    if gap.length() < 24:
        world.phase, world.ticks = "hurt", 0
    for spark in world.sparks:
        if spark.health and spark.place.distance_to(monster.place) < 24:
            monster.health, spark.health = monster.health - 1, 0
            monster.velocity = spark.velocity / 3
    if monster.health <= 0:
        world.monsters.remove(monster)
        burst = (Vector2(3, 0).rotate(60 * i) for i in range(6))
        world.sparks += [Thing("*", monster.place, each) for each in burst]


def update(world: World) -> World:
    """Play one tick, and return the world to go on with."""
    world.ticks += 1
    for spark in world.sparks:
        spark.place = spark.place + spark.velocity
        spark.health -= 30 if tuple(spark.place // TILE) in world.walls else 1
    world.sparks = [spark for spark in world.sparks if spark.health > 0]
    if world.phase == "playing":
        walk(world)
        follow(world)
        throw(world)
        for monster in world.monsters.copy():
            fight(world, monster)
        if not world.monsters:
            is_last = world.level == len(LEVELS) - 1
            world.phase, world.ticks = "won" if is_last else "cleared", 0
    elif world.ticks > (300 if world.phase == "won" else 50):
        return World((world.level + (world.phase != "hurt")) % len(LEVELS))
    return world


def draw(world: World) -> None:
    """Take the camera away from each place, to get a point on screen."""
    camera = round(world.camera)  # once, so that all things move together
    screen.fill(PALETTE[0])
    screen.blit(world.floor, -camera)
    for thing in [*world.monsters, world.wizard, *world.sparks]:
        hop = 3 * (world.ticks // 8 % 2) if thing.velocity else 0
        corner = thing.place - camera - (20, 20 + hop)
        screen.blit(SPRITES[thing.letter], corner)
    screen.blit(GLOOM)
    words = BANNERS.get(world.phase, f"Monsters: {len(world.monsters)}")
    screen.blit(font.render(words, True, PALETTE[6]), (12, 10))


world, clock = World(0), pygame.time.Clock()
while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    world = update(world)
    draw(world)
    pygame.display.flip()
    clock.tick(60)
