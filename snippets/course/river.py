"""A river shooter. The arrow keys fly the jet, and Space fires."""

import math
import random
from array import array
from dataclasses import dataclass

import pygame

TITLE = "River Run"
WIDTH = 480
HEIGHT = 640
GRASS = (74, 138, 72)
WATER = (26, 92, 158)
RATE = 11025  # samples of sound a second

pygame.mixer.pre_init(RATE, -16, 1, allowedchanges=0)
pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
pygame.display.set_caption(TITLE)
clock = pygame.time.Clock()

# --- The jet ---

JET_ROW = 540
ACCELERATION = 0.7  # the push that a key gives
FRICTION = 0.86  # the share of its speed that the jet keeps


@dataclass
class Jet:
    x: float = WIDTH / 2
    vx: float = 0
    distance: float = 0
    reload: int = 0  # ticks until the gun is ready
    fuel: float = 100


jet = Jet()


def steer() -> None:
    keys = pygame.key.get_pressed()
    if keys[pygame.K_LEFT]:
        jet.vx -= ACCELERATION
    if keys[pygame.K_RIGHT]:
        jet.vx += ACCELERATION
    jet.vx *= FRICTION
    jet.x += jet.vx
    jet.x = min(max(jet.x, 0), WIDTH)


def draw_jet() -> None:
    x, y = jet.x, JET_ROW
    span = 19 - abs(jet.vx) * 1.5  # the wings tilt in a turn
    wings = [(x, y - 12), (x + span, y + 9), (x - span, y + 9)]
    tail = [(x, y + 6), (x + 9, y + 19), (x - 9, y + 19)]
    pygame.draw.polygon(screen, "gold", wings)
    pygame.draw.polygon(screen, "orange", tail)
    pygame.draw.ellipse(screen, "ivory", (x - 4, y - 21, 9, 38))


# --- Flight ---

CRUISE = 3.0  # pixels a tick
AHEAD = 600  # things are made this far ahead of the jet
BEHIND = 200  # and forgotten this far behind it
TREE_GAP = 45


@dataclass
class Thing:
    x: float
    distance: float
    width: int
    height: int
    vx: float = 0


trees: list[Thing] = []


def fly() -> None:
    keys = pygame.key.get_pressed()
    speed = CRUISE
    if keys[pygame.K_UP]:
        speed = CRUISE * 1.7
    if keys[pygame.K_DOWN]:
        speed = CRUISE * 0.6
    jet.distance += speed


def row_of(distance: float) -> float:
    return JET_ROW - (distance - jet.distance)


def box_of(thing: Thing) -> pygame.Rect:
    left = thing.x - thing.width / 2
    top = row_of(thing.distance) - thing.height / 2
    return pygame.Rect(left, top, thing.width, thing.height)


def forget_passed(things: list[Thing]) -> None:
    while things and things[0].distance < jet.distance - BEHIND:
        del things[0]


def plant_trees() -> None:
    distance = trees[-1].distance if trees else -BEHIND
    while distance < jet.distance + AHEAD:
        distance += TREE_GAP
        left, right = banks_at(distance)
        inland = random.uniform(40, 130)
        x = random.choice([left - inland, right + inland])
        size = random.randint(24, 42)
        trees.append(Thing(x, distance, size, size))
    forget_passed(trees)


def draw_trees() -> None:
    for tree in trees:
        box = box_of(tree)
        pygame.draw.ellipse(screen, (48, 104, 60), box.move(5, 6))
        pygame.draw.ellipse(screen, (122, 178, 84), box)


# --- The river ---

NODE_GAP = 170
BEND = 80  # the most that the centre moves from node to node
STEP = 20  # pixels between the points that outline a bank


@dataclass
class Node:
    distance: float
    centre: float
    half_width: float


MOUTH = [Node(-200, 240, 150), Node(400, 240, 130)]
nodes = MOUTH.copy()


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def banks_at(distance: float) -> tuple[float, float]:
    i = 1
    while i < len(nodes) - 1 and nodes[i].distance < distance:
        i += 1
    below, above = nodes[i - 1], nodes[i]
    gap = above.distance - below.distance
    t = min(max((distance - below.distance) / gap, 0), 1)
    t = t * t * (3 - 2 * t)  # smoothstep
    centre = lerp(below.centre, above.centre, t)
    half_width = lerp(below.half_width, above.half_width, t)
    return centre - half_width, centre + half_width


def extend_river() -> None:
    while nodes[-1].distance < jet.distance + AHEAD + NODE_GAP:
        half_width = ramp(130, 75) * random.uniform(0.8, 1.2)
        centre = nodes[-1].centre + random.uniform(-BEND, BEND)
        margin = half_width + 20
        centre = min(max(centre, margin), WIDTH - margin)
        distance = nodes[-1].distance + NODE_GAP
        nodes.append(Node(distance, centre, half_width))
    while nodes[1].distance < jet.distance - BEHIND:
        del nodes[0]


def marks(step: int) -> range:
    first = int((jet.distance - BEHIND) // step) * step
    return range(first, int(jet.distance + AHEAD) + step, step)


COATS = [((222, 202, 142), 9), ((58, 140, 190), 0), (WATER, -14)]


def draw_river() -> None:
    lefts, rights = [], []
    for distance in marks(STEP):
        left, right = banks_at(distance)
        row = row_of(distance)
        lefts.append((left, row))
        rights.append((right, row))
    for colour, spread in COATS:
        down = [(x - spread, y) for x, y in lefts]
        up = [(x + spread, y) for x, y in rights[::-1]]
        pygame.draw.polygon(screen, colour, down + up)


def draw_ripples() -> None:
    for distance in marks(70):
        left, right = banks_at(distance)
        share = 0.5 + 0.35 * math.sin(distance * distance)
        x, row = lerp(left, right, share), row_of(distance)
        pygame.draw.rect(screen, (62, 128, 190), (x - 9, row, 18, 2))


# --- Ships ---


@dataclass
class Game:
    next_ship: float = 500  # the distance at which it will be put
    score: int = 0
    mode: str = "title"  # or "playing", "dying" or "over"
    lives: int = 3
    wait: int = 0  # ticks until the dying is done
    next_depot: float = 800


game = Game()
ships: list[Thing] = []


def launch_ships() -> None:
    while game.next_ship < jet.distance + AHEAD:
        left, right = banks_at(game.next_ship)
        x = random.uniform(left + 30, right - 30)
        ships.append(Thing(x, game.next_ship, 46, 18))
        ships[-1].vx = random.choice([-1, 1]) * ramp(0.6, 1.8)
        game.next_ship += ramp(230, 120) * random.uniform(0.7, 1.3)
    forget_passed(ships)


def move_ships() -> None:
    for ship in ships:
        ship.x += ship.vx
        left, right = banks_at(ship.distance)
        if ship.x < left + 30:
            ship.vx = abs(ship.vx)
        if ship.x > right - 30:
            ship.vx = -abs(ship.vx)


def draw_ships() -> None:
    for ship in ships:
        box = box_of(ship)
        x, y = box.center
        keel = [(x + 15, box.bottom), (x - 15, box.bottom)]
        hull = [box.midleft, box.midright, *keel]
        pygame.draw.rect(screen, "gray15", (x - 3, y - 13, 6, 8))
        pygame.draw.rect(screen, "ivory", (x - 11, y - 7, 22, 8))
        pygame.draw.polygon(screen, "tomato", hull)


# --- The gun ---

RELOAD_TICKS = 18
BULLET_SPEED = 13

bullets: list[Thing] = []
font = pygame.font.Font(None, 32)
big_font = pygame.font.Font(None, 80)


def shoot() -> None:
    keys = pygame.key.get_pressed()
    jet.reload -= 1
    if keys[pygame.K_SPACE] and jet.reload <= 0:
        bullets.append(Thing(jet.x, jet.distance + 20, 4, 14))
        jet.reload = RELOAD_TICKS
        play(PEW)


def hits(bullet: Thing, targets: list[Thing]) -> bool:
    for target in targets:
        if box_of(bullet).colliderect(box_of(target)):
            targets.remove(target)
            explode(target.x, target.distance)
            return True
    return False


def move_bullets() -> None:
    for bullet in bullets.copy():
        bullet.distance += BULLET_SPEED
        if row_of(bullet.distance) < 0:
            bullets.remove(bullet)
        elif hits(bullet, ships):
            bullets.remove(bullet)
            game.score += 100
        elif hits(bullet, depots):
            bullets.remove(bullet)
            game.score += 250


def draw_bullets() -> None:
    for bullet in bullets:
        pygame.draw.rect(screen, "yellow", box_of(bullet))


def write(text: str, x: int, y: int, face: pygame.font.Font) -> None:
    picture = face.render(text, True, "white")
    screen.blit(picture, picture.get_rect(center=(x, y)))


def draw_panel() -> None:
    pygame.draw.rect(screen, (14, 24, 38), (0, 600, WIDTH, 40))
    write(f"{game.score:06}", 60, 621, font)
    write(f"Jets {game.lives}", 425, 621, font)
    colour = "hotpink" if jet.fuel > 25 else "red"
    pygame.draw.rect(screen, "gray25", (140, 613, 200, 14))
    pygame.draw.rect(screen, colour, (140, 613, jet.fuel * 2, 14))
    pygame.draw.rect(screen, "gold", (0, 600, WIDTH * difficulty(), 3))


# --- Crashing ---


def jet_box() -> pygame.Rect:
    return box_of(Thing(jet.x, jet.distance, 20, 24))


def has_crashed() -> bool:
    if jet.fuel <= 0:
        return True
    for ship in ships:
        if jet_box().colliderect(box_of(ship)):
            return True
    left, right = banks_at(jet.distance)
    return jet.x < left + 10 or jet.x > right - 10


def crash() -> None:
    game.mode = "dying"
    game.lives -= 1
    game.wait = 90
    explode(jet.x, jet.distance)


def recover() -> None:
    game.wait -= 1
    if game.wait > 0:
        return
    left, right = banks_at(jet.distance)
    jet.x, jet.vx = (left + right) / 2, 0
    jet.fuel = 100
    ships.clear()
    game.mode = "playing" if game.lives > 0 else "over"


def new_game() -> None:
    global jet, game, nodes
    jet, game, nodes = Jet(), Game(mode="playing"), MOUTH.copy()
    for things in (trees, ships, bullets, depots, sparks):
        things.clear()


def press_start() -> None:
    if game.mode in ("title", "over"):
        new_game()


def draw_banner(words: str) -> None:
    pygame.draw.rect(screen, (14, 24, 38), (0, 200, WIDTH, 150))
    write(words, WIDTH // 2, 258, big_font)
    write("Press Space to fly", WIDTH // 2, 314, font)


# --- Fuel ---

BURN = 0.08  # fuel used each tick
REFILL = 2  # fuel gained each tick over a depot

depots: list[Thing] = []


def place_depots() -> None:
    while game.next_depot < jet.distance + AHEAD:
        left, right = banks_at(game.next_depot)
        x = random.uniform(left + 40, right - 40)
        depots.append(Thing(x, game.next_depot, 28, 56))
        game.next_depot += ramp(800, 1300)
    forget_passed(depots)


def use_fuel() -> None:
    jet.fuel = max(jet.fuel - BURN, 0)
    for depot in depots:
        if jet_box().colliderect(box_of(depot)):
            jet.fuel = min(jet.fuel + REFILL, 100)


def draw_depots() -> None:
    for depot in depots:
        box = box_of(depot)
        pygame.draw.rect(screen, "hotpink", box, border_radius=9)
        write("F", box.centerx, box.centery, font)


# --- Getting harder ---

HARDEST_AT = 27000  # two and a half minutes up the river


def difficulty() -> float:
    return min(jet.distance / HARDEST_AT, 1)


def ramp(easy: float, hard: float) -> float:
    return lerp(easy, hard, difficulty())


# --- Sparks and sound ---


@dataclass
class Spark:
    x: float
    distance: float
    vx: float
    speed: float  # up the river
    life: int  # ticks left


sparks: list[Spark] = []
FIRE = ["darkred", "red", "darkorange", "yellow", "white"]


def explode(x: float, distance: float) -> None:
    for _ in range(18):
        angle = random.uniform(0, math.tau)
        push = random.uniform(1, 6)
        vx, speed = push * math.cos(angle), push * math.sin(angle)
        life = random.randint(20, 45)
        sparks.append(Spark(x, distance, vx, speed, life))
    play(BANG)


def move_sparks() -> None:
    for spark in sparks.copy():
        spark.x += spark.vx
        spark.distance += spark.speed
        spark.vx *= 0.92
        spark.speed *= 0.92
        spark.life -= 1
        if spark.life <= 0:
            sparks.remove(spark)


def draw_sparks() -> None:
    for spark in sparks:
        colour = FIRE[min(spark.life // 8, 4)]
        place = (spark.x, row_of(spark.distance))
        pygame.draw.circle(screen, colour, place, 1 + spark.life / 3)


def make_sound(
    seconds: float,
    pitch: float,  # cycles a second, at the start
    noise: float,  # from 0 for a pure note to 1 for all hiss
) -> pygame.mixer.Sound | None:
    if not pygame.mixer.get_init():  # there is no sound card
        return None
    samples, angle, count = array("h"), 0.0, int(seconds * RATE)
    for i in range(count):
        fade = 1 - i / count
        angle += math.tau * pitch * fade / RATE
        wave = lerp(math.sin(angle), random.uniform(-1, 1), noise)
        samples.append(int(9000 * wave * fade * fade))
    return pygame.mixer.Sound(buffer=samples)


def play(sound: pygame.mixer.Sound | None) -> None:
    if sound:
        sound.play()


PEW = make_sound(0.12, 1200, 0)
BANG = make_sound(0.5, 110, 0.6)

# --- The loop ---

FPS = 60  # frames a second, at most
TICK = 1000 / 60  # milliseconds of the game in one update
MAX_BACKLOG = 100  # milliseconds


def update() -> None:
    extend_river()
    plant_trees()
    launch_ships()
    move_ships()
    move_bullets()
    place_depots()
    move_sparks()
    if game.mode == "playing":
        steer()
        fly()
        shoot()
        use_fuel()
        if has_crashed():
            crash()
    elif game.mode == "dying":
        recover()


def draw() -> None:
    screen.fill(GRASS)
    draw_river()
    draw_ripples()
    draw_trees()
    draw_depots()
    draw_ships()
    draw_bullets()
    if game.mode in ("title", "playing"):
        draw_jet()
    draw_sparks()
    draw_panel()
    if game.mode == "title":
        draw_banner(TITLE)
    if game.mode == "over":
        draw_banner("Game over")


backlog = 0.0
running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            press_start()
    backlog += clock.tick(FPS)
    backlog = min(backlog, MAX_BACKLOG)
    while backlog >= TICK:
        update()
        backlog -= TICK
    draw()
    pygame.display.flip()

pygame.quit()
