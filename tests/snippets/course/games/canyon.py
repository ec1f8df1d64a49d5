"""A second whole game for the course's checks, with nothing of river.py's but its names.

It has classes, sprites, a `main`, seconds for its unit, 50 updates a second, keys read from
events, and a picture that is drawn off the screen and then shaken onto it.
"""

import math
import random
import struct
import sys
from collections import deque

import pygame as pg
from pygame.locals import K_LEFT, K_RIGHT, K_SPACE, KEYDOWN, KEYUP, QUIT

SIZE = W, H = 480, 640
ROW = 470
DT = 1 / 50
STEP = 16
HORIZON = 720

pg.mixer.pre_init(22050, -16, 2)
pg.init()
window = pg.display.set_mode(SIZE)
pg.display.set_caption("Canyon")
canvas = pg.Surface(SIZE)
lettering = pg.font.SysFont("courier", 22)
down = set()


def tone(hertz, count):
    levels = [4000 if i * hertz * 2 // 22050 % 2 else -4000 for i in range(count)]
    return pg.mixer.Sound(buffer=b"".join(struct.pack("<hh", n, n) for n in levels))


def sprite(size, colour):
    image = pg.Surface(size, pg.SRCALPHA)
    pg.draw.ellipse(image, colour, image.get_rect())
    return image


THUD, RING, ZAP = tone(70, 900), tone(300, 500), tone(900, 300)


def level():
    return 1 - math.exp(-jet.distance / 30000)


def to_screen(x, distance):
    return pg.Vector2(x, ROW + jet.distance - distance)


class Body:
    def __init__(self, x, distance):
        self.x, self.distance = x, distance

    def touches(self, other):
        reach = (pg.Vector2(self.image.get_size()) + other.image.get_size()) / 2
        return abs(self.x - other.x) < reach.x and abs(self.distance - other.distance) < reach.y

    def draw(self):
        canvas.blit(self.image, self.image.get_rect(center=to_screen(self.x, self.distance)))


class Plane(Body):
    image = sprite((26, 30), "white")

    def __init__(self):
        super().__init__(W // 2, 0)
        self.drift, self.fuel, self.heat = 0, 100, 0

    def update(self):
        wish = 260 * ((K_RIGHT in down) - (K_LEFT in down))
        self.drift += (wish - self.drift) * 5 * DT
        self.x += self.drift * DT
        self.distance += 240 * DT
        self.heat -= DT
        if K_SPACE in down and self.heat <= 0:
            self.heat = 0.2
            bullets.append(Shell(self.x, self.distance))
            ZAP.play()
        self.fuel -= 3 * DT
        if any(self.touches(depot) for depot in depots):
            self.fuel = min(100, self.fuel + 150 * DT)


class Cactus(Body):
    def draw(self):
        foot = to_screen(self.x, self.distance)
        pg.draw.line(canvas, "darkgreen", foot, foot - (0, 30), width=6)


class Barge(Body):
    image = sprite((40, 22), "black")

    def __init__(self, distance):
        super().__init__(sum(banks_at(distance)) / 2, distance)
        self.phase = random.random() * math.tau

    def update(self):
        left, right = banks_at(self.distance)
        self.phase += 0.9 * DT
        self.x = (left + right) / 2 + math.sin(self.phase) * ((right - left) / 2 - 22)


class Shell(Body):
    image = sprite((6, 16), "red")


class Tank(Body):
    image = sprite((36, 44), "green")


class Knot:
    __slots__ = "distance", "left", "right"

    def __init__(self, distance, left, right):
        self.distance, self.left, self.right = distance, left, right


class State:
    def __init__(self, mode):
        self.mode, self.score, self.lives, self.timer = mode, 0, 2, 0
        self.due = {"tree": 0, "ship": 650, "depot": 1100}


def banks_at(distance):
    for a, b in zip(nodes, list(nodes)[1:], strict=False):
        if a.distance <= distance <= b.distance:
            t = (1 - math.cos(math.pi * (distance - a.distance) / (b.distance - a.distance))) / 2
            return [a.left + (b.left - a.left) * t, a.right + (b.right - a.right) * t]
    raise ValueError(f"no river at {distance}")


def reset(mode):
    global jet, game, nodes, trees, ships, bullets, depots, sparks
    jet, game = Plane(), State(mode)
    nodes = deque([Knot(-400, 70, 410), Knot(300, 90, 390)])
    trees, ships, bullets, depots, sparks = [], [], [], [], []
    grow()


def grow():
    global trees, ships, depots
    edge = jet.distance + HORIZON
    while nodes[-1].distance < edge + 100:
        width = random.uniform(240, 300) - 130 * level()
        left = random.uniform(30, W - 30 - width)
        nodes.append(Knot(nodes[-1].distance + random.randint(240, 330), left, left + width))
    while (at := game.due["tree"]) < edge:
        left, right = banks_at(at)
        trees.append(Cactus(random.choice([left - 15, right + 15]), at))
        game.due["tree"] += random.randint(60, 140)
    while (at := game.due["ship"]) < edge:
        ships.append(Barge(at))
        game.due["ship"] += random.randint(260, 420)
    while (at := game.due["depot"]) < edge:
        depots.append(Tank(sum(banks_at(at)) / 2, at))
        game.due["depot"] += 1400
    trees, ships, depots = (
        [each for each in group if each.distance > jet.distance - 250]
        for group in (trees, ships, depots)
    )
    while nodes[1].distance < jet.distance - 400:
        nodes.popleft()


def burst(body):
    for turn in range(0, 360, 30):
        sparks.append([pg.Vector2(body.x, body.distance), pg.Vector2(90, 0).rotate(turn), 1.2])
    THUD.play()
    RING.play()


def update():
    global sparks
    grow()
    for ship in ships:
        ship.update()
    for shell in bullets[:]:
        shell.distance += 800 * DT
        struck = next((ship for ship in ships if shell.touches(ship)), None)
        if struck:
            ships.remove(struck)
            game.score += 1250
            burst(struck)
        if struck or shell.distance > jet.distance + ROW:
            bullets.remove(shell)
    sparks = [[at + way * DT, way, life - DT] for at, way, life in sparks if life > 0]
    left, right = banks_at(jet.distance)
    if game.mode == "playing":
        jet.update()
        if jet.fuel <= 0 or not left < jet.x < right or any(map(jet.touches, ships)):
            game.mode, game.timer = "dying", 2
            burst(jet)
    elif game.mode == "dying":
        game.timer -= DT
        if game.timer <= 0:
            game.lives -= 1
            game.mode = "playing" if game.lives else "over"
            jet.x, jet.drift, jet.fuel = (left + right) / 2, 0, 100
            ships[:] = [ship for ship in ships if ship.distance > jet.distance + 300]


def draw():
    canvas.fill("steelblue")
    first = math.floor((jet.distance + ROW - H) / STEP)
    distances = [n * STEP for n in range(first, first + H // STEP + 3)]
    for side, edge in enumerate((0, W)):
        shore = [to_screen(banks_at(at)[side], at) for at in distances]
        pg.draw.polygon(canvas, "peru", points=[(edge, H), *shore, (edge, 0)])
    for body in [*trees, *depots, *ships, *bullets, *[jet] * (game.mode == "playing")]:
        body.draw()
    for at, _, life in sparks:
        pg.draw.circle(canvas, "orange", to_screen(*at), radius=2 + 3 * life)
    words = {"title": "CANYON", "over": "THE END"}.get(game.mode, f"fuel {jet.fuel:.0f}")
    window.fill("black")
    window.blit(canvas, (random.randint(-3, 3) if game.mode == "dying" else 0, 0))
    window.blit(lettering.render(f"{game.score:,} points, {words}", True, "white"), (8, 8))
    pg.display.update()


def main():
    reset("title")
    clock, owed = pg.time.Clock(), 0
    while True:
        for event in pg.event.get():
            if event.type == QUIT:
                pg.quit()
                sys.exit()
            elif event.type == KEYUP:
                down.discard(event.key)
            elif event.type == KEYDOWN and event.key == K_SPACE and game.mode in ("title", "over"):
                reset("playing")
            elif event.type == KEYDOWN:
                down.add(event.key)
        while owed >= DT:
            update()
            owed -= DT
        draw()
        owed += min(clock.tick(75) / 1000, 0.25)


if __name__ == "__main__":
    main()
