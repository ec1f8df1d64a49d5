"""A river shooter. The arrow keys fly the jet, and Space fires.

Start reading at the bottom. The loop calls `update` 60 times a second
to change the numbers, and `draw` once a frame to show them. A place
is an x and a distance up the river, which `row_of` turns into a row.
"""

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
    """One object holds every fact about the jet."""

    x: float = WIDTH / 2
    vx: float = 0
    distance: float = 0
    reload: int = 0  # ticks until the gun is ready
    fuel: float = 100


jet = Jet()


def steer() -> None:
    """Keys change the velocity, and only velocity moves the jet."""
    keys = pygame.key.get_pressed()
    if keys[pygame.K_LEFT]:
        jet.vx -= ACCELERATION
    if keys[pygame.K_RIGHT]:
        jet.vx += ACCELERATION
    jet.vx *= FRICTION
    jet.x += jet.vx
    jet.x = min(max(jet.x, 0), WIDTH)


def draw_jet() -> None:
    """Draw the jet, measuring every corner from its middle."""
    x, y = jet.x, JET_ROW
    span = 19 - abs(jet.vx) * 1.5  # the wings tilt in a turn
    wings = [(x, y - 12), (x + span, y + 9), (x - span, y + 9)]
    tail = [(x, y + 6), (x + 9, y + 19), (x - 9, y + 19)]
    pygame.draw.polygon(screen, "gold", wings)
    pygame.draw.polygon(screen, "orange", tail)
    pygame.draw.ellipse(screen, "ivory", (x - 4, y - 21, 9, 38))
    pygame.draw.ellipse(screen, "navy", (x - 2, y - 13, 5, 11))


# --- Flight ---

CRUISE = 3.0  # pixels a tick


def fly() -> None:
    """Move the jet up the river, so that the world goes by."""
    keys = pygame.key.get_pressed()
    speed = CRUISE
    if keys[pygame.K_UP]:
        speed = CRUISE * 1.7
    if keys[pygame.K_DOWN]:
        speed = CRUISE * 0.6
    jet.distance += speed


def row_of(distance: float) -> float:
    """Turn a distance up the river into a row of the window."""
    return JET_ROW - (distance - jet.distance)


# --- Things ---

AHEAD = 600  # things are made this far ahead of the jet
BEHIND = 200  # and forgotten this far behind it


@dataclass
class Thing:
    """A thing keeps its place in the world, never its row."""

    x: float
    distance: float
    width: int
    height: int
    vx: float = 0
    armed: bool = False
    has_fired: bool = False
    speed: float = 0  # up the river


def box_of(thing: Thing) -> pygame.Rect:
    """Return the rectangle that a thing covers in the window."""
    left = thing.x - thing.width / 2
    top = row_of(thing.distance) - thing.height / 2
    return pygame.Rect(left, top, thing.width, thing.height)


def forget_passed(things: list[Thing]) -> None:
    """Drop what is far behind, or the list would grow for ever."""
    while things and things[0].distance < jet.distance - BEHIND:
        del things[0]


# --- Trees ---

TREE_GAP = 20

trees: list[Thing] = []


def plant_trees() -> None:
    """Plant each tree just before it comes into view."""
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
    """Draw each tree wherever its distance now puts it."""
    for tree in trees:
        box = box_of(tree)
        pygame.draw.ellipse(screen, (48, 104, 60), box.move(5, 6))
        pygame.draw.ellipse(screen, (96, 160, 74), box)
        crown = box.inflate(-12, -12).move(-3, -3)
        pygame.draw.ellipse(screen, (140, 194, 92), crown)


# --- The river ---

NODE_GAP = 170
BEND = 80  # the most that the centre moves from node to node
STEP = 20  # pixels between the points that outline a bank


@dataclass
class Node:
    """A node fixes the river's centre and width at one distance."""

    distance: float
    centre: float
    half_width: float


# Every game opens on the same safe water.
MOUTH = [Node(-200, 240, 150), Node(400, 240, 130)]
nodes = MOUTH.copy()


def lerp(start: float, end: float, share: float) -> float:
    """Go a share of the way from start to end: 0.5 is halfway."""
    return start + (end - start) * share


def banks_at(distance: float) -> tuple[float, float]:
    """Find the left and right banks, by blending two nodes."""
    i = 1
    while i < len(nodes) - 1 and nodes[i].distance < distance:
        i += 1
    below, above = nodes[i - 1], nodes[i]
    gap = above.distance - below.distance
    t = min(max((distance - below.distance) / gap, 0), 1)
    t = t * t * (3 - 2 * t)  # smoothstep, which leaves no corners
    centre = lerp(below.centre, above.centre, t)
    half_width = lerp(below.half_width, above.half_width, t)
    return centre - half_width, centre + half_width


def extend_river() -> None:
    """Add nodes ahead, each a random nudge from the one before."""
    while nodes[-1].distance < jet.distance + AHEAD + NODE_GAP:
        half_width = ramp(130, 75) * random.uniform(0.8, 1.2)
        centre = nodes[-1].centre + random.uniform(-BEND, BEND)
        margin = half_width + 20  # so both banks stay in view
        centre = min(max(centre, margin), WIDTH - margin)
        distance = nodes[-1].distance + NODE_GAP
        nodes.append(Node(distance, centre, half_width))
    # A node is needed until the next one is far behind too.
    while nodes[1].distance < jet.distance - BEHIND:
        del nodes[0]


def marks(step: int) -> range:
    """Give distances fixed to the ground, so nothing shimmers."""
    first = int((jet.distance - BEHIND) // step) * step
    return range(first, int(jet.distance + AHEAD) + step, step)


# The widest coat goes on first, so only the rim of each shows.
COATS = [
    ((98, 156, 78), 30),  # meadow
    ((222, 202, 142), 11),  # sand
    ((206, 236, 240), 0),  # foam
    ((70, 160, 200), -3),  # shallows
    ((40, 120, 180), -14),
    (WATER, -32),
]


def draw_river() -> None:
    """Outline the water, along one bank and back by the other."""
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
    """Scatter ripples by their distance, so that they stay put."""
    seconds = pygame.time.get_ticks() / 1000
    for distance in marks(35):
        left, right = banks_at(distance)
        share = 0.5 + 0.35 * math.sin(distance * distance)
        x, row = lerp(left, right, share), row_of(distance)
        swell = 8 + 4 * math.sin(3 * seconds + distance)
        ripple = (x - swell, row, 2 * swell, 2)
        pygame.draw.rect(screen, (84, 150, 204), ripple)


# --- The game ---


@dataclass
class Game:
    """These facts belong to the whole game, not to one thing."""

    next_ship: float = 500  # the distance at which one is due
    score: int = 0
    mode: str = "title"  # or "playing", "dying" or "over"
    lives: int = 3
    wait: int = 0  # ticks until the dying is done
    best: int = 0  # the top score of the games before this one
    next_depot: float = 800


game = Game()

# --- Ships ---

ships: list[Thing] = []


def launch_ships() -> None:
    """Launch ships ahead, spaced by distance and not by time."""
    while game.next_ship < jet.distance + AHEAD:
        left, right = banks_at(game.next_ship)
        x = random.uniform(left + 30, right - 30)
        ships.append(Thing(x, game.next_ship, 46, 18))
        ships[-1].vx = random.choice([-1, 1]) * ramp(0.6, 1.8)
        ships[-1].armed = random.random() < ramp(0, 0.5)
        game.next_ship += ramp(230, 120) * random.uniform(0.7, 1.3)
    forget_passed(ships)


def move_ships() -> None:
    """Sail each ship sideways, at its own velocity."""
    for ship in ships:
        ship.x += ship.vx
        left, right = banks_at(ship.distance)
        # Set the sign. Flipping it could trap a ship at the bank.
        if ship.x < left + 30:
            ship.vx = abs(ship.vx)
        if ship.x > right - 30:
            ship.vx = -abs(ship.vx)


def draw_ships() -> None:
    """Fill each ship's box, since that is what a player will hit."""
    for ship in ships:
        box = box_of(ship)
        x, y = box.center
        way = 1 if ship.vx > 0 else -1  # mirrors it, to face ahead
        bow, stern = (x + 25 * way, y - 3), (x - 23 * way, y)
        keel = [(x + 15 * way, y + 9), (x - 20 * way, y + 9)]
        wake = (x - 31 - 9 * way, y + 5, 62, 7)
        pygame.draw.ellipse(screen, "lightblue", wake)
        pygame.draw.rect(screen, "gray15", (x - 3, y - 14, 6, 8))
        pygame.draw.rect(screen, "ivory", (x - 12, y - 8, 24, 9))
        for window in (-8, -2, 4):
            pygame.draw.rect(screen, "navy", (x + window, y - 6, 4, 3))
        pygame.draw.polygon(screen, "tomato", [stern, bow, *keel])


# --- The gun ---

RELOAD_TICKS = 18
BULLET_SPEED = 13

bullets: list[Thing] = []


def shoot() -> None:
    """Fire while Space is held, counting the ticks between shots."""
    keys = pygame.key.get_pressed()
    jet.reload -= 1
    if keys[pygame.K_SPACE] and jet.reload <= 0:
        bullets.append(Thing(jet.x, jet.distance + 20, 4, 14))
        jet.reload = RELOAD_TICKS
        play(PEW)


def first_hit(bullet: Thing, targets: list[Thing]) -> Thing | None:
    """Return the first target that the bullet touches, or None."""
    for target in targets:
        if box_of(bullet).colliderect(box_of(target)):
            return target
    return None


def destroy(target: Thing, targets: list[Thing], points: int) -> None:
    """Take a target out of its list, and score for it."""
    targets.remove(target)
    game.score += points
    explode(target.x, target.distance)
    sparks.append(Spark(target.x, target.distance, 0, 7, 45, points))


def move_bullets() -> None:
    """Move each bullet up the river, until it is used up."""
    for bullet in bullets.copy():  # or removing one skips the next
        bullet.distance += BULLET_SPEED
        ship = first_hit(bullet, ships)
        depot = first_hit(bullet, depots)
        if row_of(bullet.distance) < 0:
            bullets.remove(bullet)
        elif ship:
            bullets.remove(bullet)
            destroy(ship, ships, 300 if ship.armed else 100)
        elif depot:
            bullets.remove(bullet)
            destroy(depot, depots, 250)


def draw_bullets() -> None:
    """Draw each bullet as its box."""
    for bullet in bullets:
        pygame.draw.rect(screen, "yellow", box_of(bullet))


# --- The panel ---

font = pygame.font.Font(None, 32)  # loaded once, since that is slow


def write(text: str, x: int, y: int, face: pygame.font.Font) -> None:
    """Make a picture of the text, and centre it on x and y."""
    picture = face.render(text, True, "white")
    screen.blit(picture, picture.get_rect(center=(x, y)))


def draw_panel() -> None:
    """Show how the game stands, along the bottom of the window."""
    pygame.draw.rect(screen, (14, 24, 38), (0, 600, WIDTH, 40))
    write(f"{game.score:06}", 60, 621, font)
    write(f"Jets {game.lives}", 425, 621, font)
    colour = "hotpink" if jet.fuel > 25 else "red"
    pygame.draw.rect(screen, "gray25", (140, 613, 200, 14))
    pygame.draw.rect(screen, colour, (140, 613, jet.fuel * 2, 14))
    pygame.draw.rect(screen, "gold", (0, 600, WIDTH * difficulty(), 3))


# --- Crashing ---


def jet_box() -> pygame.Rect:
    """Return a box smaller than the jet, so near misses miss."""
    return box_of(Thing(jet.x, jet.distance, 20, 24))


def has_crashed() -> bool:
    """Has the jet run out of fuel, or hit anything?"""
    if jet.fuel <= 0:
        return True
    for danger in ships + shells:
        if jet_box().colliderect(box_of(danger)):
            return True
    left, right = banks_at(jet.distance)
    return jet.x < left + 10 or jet.x > right - 10


def crash() -> None:
    """Take a life, and change mode so that it takes only one."""
    game.mode = "dying"
    game.lives -= 1
    game.wait = 90
    explode(jet.x, jet.distance)


def recover() -> None:
    """Count down, then bring on a new jet or end the game."""
    game.wait -= 1
    if game.wait > 0:
        return
    left, right = banks_at(jet.distance)
    jet.x, jet.vx = (left + right) / 2, 0
    jet.fuel = 100
    ships.clear()  # or the new jet might start inside one
    shells.clear()
    game.mode = "playing" if game.lives > 0 else "over"


# --- Starting and ending ---

big_font = pygame.font.Font(None, 80)


def new_game() -> None:
    """Make new objects, so that nothing of the old game is left."""
    global jet, game, nodes
    best = max(game.best, game.score)
    jet, game, nodes = Jet(), Game(mode="playing"), MOUTH.copy()
    game.best = best  # the one thing that is carried over
    for things in (trees, ships, bullets, depots, sparks):
        things.clear()


def press_start() -> None:
    """Start a new game, unless one is being played."""
    if game.mode in ("title", "over"):
        new_game()


def news() -> str:
    """Say how to play, or else how the last game went."""
    if game.mode == "title":
        return "Arrows steer, and Space fires"
    if game.score > game.best:
        return f"{game.score} is a new best!"
    return f"You scored {game.score}. Best: {game.best}"


def draw_banner(words: str) -> None:
    """Write the words across the window, and say how to start."""
    band = pygame.Rect(0, 170, WIDTH, 200)
    pygame.draw.rect(screen, "gold", band.inflate(0, 8))
    pygame.draw.rect(screen, (14, 24, 38), band)
    write(words, WIDTH // 2, 228, big_font)
    write(news(), WIDTH // 2, 288, font)
    write("Press Space to fly", WIDTH // 2, 330, font)


# --- Fuel ---

BURN = 0.08  # fuel used each tick, so flying slowly costs more
REFILL = 2  # fuel gained each tick over a depot

depots: list[Thing] = []


def place_depots() -> None:
    """Place depots ahead, leaving none of their gaps to chance."""
    while game.next_depot < jet.distance + AHEAD:
        left, right = banks_at(game.next_depot)
        x = random.uniform(left + 40, right - 40)
        depots.append(Thing(x, game.next_depot, 28, 56))
        game.next_depot += ramp(800, 1300)
    forget_passed(depots)


def use_fuel() -> None:
    """Burn a tick's fuel, and fill up while over a depot."""
    jet.fuel = max(jet.fuel - BURN, 0)
    for depot in depots:
        if jet_box().colliderect(box_of(depot)):
            jet.fuel = min(jet.fuel + REFILL, 100)


def draw_depots() -> None:
    """Draw each depot so that nobody could take it for a ship."""
    for depot in depots:
        box = box_of(depot)
        rim = box.inflate(6, 6)
        pygame.draw.rect(screen, "ivory", rim, border_radius=12)
        pygame.draw.rect(screen, "deeppink", box, border_radius=9)
        write("F", box.centerx, box.centery, font)


# --- Getting harder ---

HARDEST_AT = 27000  # two and a half minutes up the river


def difficulty() -> float:
    """Say how hard the game is here, from 0 to a ceiling of 1."""
    return min(jet.distance / HARDEST_AT, 1)


def ramp(easy: float, hard: float) -> float:
    """Go from the easy value to the hard as the difficulty rises."""
    return lerp(easy, hard, difficulty())


# --- Gunboats ---

RANGE = 340  # a gunboat fires when the jet comes this near
SHELL_TICKS = 60  # a shell's time in the air, which is time to dodge

shells: list[Thing] = []


def draw_gunboats() -> None:
    """Cover each armed ship in armour, so that it stands out."""
    for ship in ships:
        if ship.armed:
            box = box_of(ship).inflate(8, 4)
            muzzle = (lerp(ship.x, jet.x, 0.1), box.bottom + 12)
            pygame.draw.rect(screen, "gray15", box, border_radius=11)
            pygame.draw.line(screen, "silver", box.center, muzzle, 5)
            pygame.draw.circle(screen, "red", box.center, 7)


def fire_shells() -> None:
    """Have each gunboat fire once, at where the jet is going to be."""
    for ship in ships:
        near = ship.distance < jet.distance + RANGE
        if ship.armed and near and not ship.has_fired:
            ship.has_fired = True
            goal = jet.distance + CRUISE * SHELL_TICKS
            shell = Thing(ship.x, ship.distance, 8, 8)
            shell.vx = (jet.x - ship.x) / SHELL_TICKS
            shell.speed = (goal - ship.distance) / SHELL_TICKS
            shells.append(shell)


def move_shells() -> None:
    """Move each shell in a straight line, so it can be dodged."""
    for shell in shells:
        shell.x += shell.vx
        shell.distance += shell.speed
    forget_passed(shells)


def draw_shells() -> None:
    """Draw each shell larger than its box, so near misses miss."""
    for shell in shells:
        pygame.draw.circle(screen, "red", box_of(shell).center, 9)
        pygame.draw.circle(screen, "white", box_of(shell).center, 5)


# --- Sparks ---


@dataclass
class Spark:
    """A spark is only for show: no rule depends on it."""

    x: float
    distance: float
    vx: float
    speed: float  # up the river
    life: int  # ticks left
    points: int = 0  # if it has any, it is drawn as that number


sparks: list[Spark] = []


def explode(x: float, distance: float) -> None:
    """Throw sparks out at random angles, so the burst is round."""
    for _ in range(18):
        angle = random.uniform(0, math.tau)
        push = random.uniform(1, 6)
        vx, speed = push * math.cos(angle), push * math.sin(angle)
        life = random.randint(20, 45)
        sparks.append(Spark(x, distance, vx, speed, life))
    play(BANG)


def move_sparks() -> None:
    """Move and slow each spark, and drop it when its life ends."""
    for spark in sparks.copy():
        spark.x += spark.vx
        spark.distance += spark.speed
        spark.vx *= 0.92
        spark.speed *= 0.92
        spark.life -= 1
        if spark.life <= 0:
            sparks.remove(spark)


# A spark cools from the last of these colours to the first.
FIRE = ["darkred", "red", "darkorange", "yellow", "white"]


def draw_sparks() -> None:
    """Draw each spark at a size that shows how much life it has."""
    for spark in sparks:
        colour = FIRE[min(spark.life // 8, 4)]
        place = (spark.x, row_of(spark.distance))
        if spark.points:
            write(f"+{spark.points}", int(spark.x), int(place[1]), font)
            continue
        pygame.draw.circle(screen, colour, place, 1 + spark.life / 3)


# --- Sound ---


def make_sound(
    seconds: float,
    pitch: float,  # cycles a second, at the start
    noise: float,  # from 0 for a pure note to 1 for all hiss
) -> pygame.mixer.Sound | None:
    """Work out the samples of a sound that falls and fades away."""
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
    """Play the sound, if this computer was able to make it."""
    if sound:
        sound.play()


# Make each sound once: doing it in mid-game would cause a stutter.
PEW = make_sound(0.12, 1200, 0)
BANG = make_sound(0.5, 110, 0.6)

# --- The loop ---

FPS = 60  # frames a second, at most
TICK = 1000 / 60  # milliseconds of the game in one update
MAX_BACKLOG = 100  # milliseconds: a longer stall counts as a pause


def update() -> None:
    """Read the keys and change the numbers, but never draw."""
    extend_river()  # first, since the rest ask where the water is
    plant_trees()
    launch_ships()
    move_ships()
    move_bullets()
    place_depots()
    move_shells()
    move_sparks()
    if game.mode == "playing":
        steer()
        fly()
        shoot()
        use_fuel()
        fire_shells()
        if has_crashed():
            crash()
    elif game.mode == "dying":
        recover()


def draw() -> None:
    """Paint from back to front, but never change a number."""
    screen.fill(GRASS)
    draw_river()
    draw_ripples()
    draw_trees()
    draw_depots()
    draw_ships()
    draw_gunboats()
    draw_bullets()
    draw_shells()
    if game.mode in ("title", "playing"):
        draw_jet()
    draw_sparks()
    draw_panel()
    if game.mode == "title":
        draw_banner(TITLE)
    if game.mode == "over":
        draw_banner("Game over")


# Time is saved up and spent in whole ticks, so that the game runs
# at the same speed on every computer.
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
