"""Trees, rocks and huts. None is stored: a row's number seeds it."""

from functools import lru_cache

from game.engine.canvas import Canvas
from game.engine.colour import mix
from game.engine.rng import between, either_way, roll, stream
from game.sim.river import banks_at
from game.sim.space import HEIGHT, WIDTH, screen_y_at
from game.sim.spawning import BRIDGE_SPACING
from game.view import palette
from game.view.frame import Frame


def tree() -> Canvas:
    sprite = Canvas()
    dappled = mix(palette.TREE, palette.TREE_LIT, 0.45)
    sprite.circle(3, 4, 10, palette.SHADOW, 0.45)
    sprite.circle(0, 0, 9.5, palette.TREE)
    sprite.circle(-1.5, -1.5, 6.5, dappled)
    sprite.circle(-3, -3, 3.2, palette.TREE_LIT)
    return sprite


def rock() -> Canvas:
    sprite = Canvas()
    lit = mix(palette.ROCK, palette.STEEL, 0.18)
    sprite.circle(2, 3, 6.5, palette.SHADOW, 0.4)
    sprite.polygon((-7, 1, -3, -6, 4, -5, 7, 2, 1, 6), palette.ROCK)
    sprite.polygon((-7, 1, -3, -6, 4, -5, 0, 0), lit)
    return sprite


def hut() -> Canvas:
    sprite = Canvas()
    lit = mix(palette.ROCK, palette.STEEL, 0.3)
    sprite.glow(0, 9, 22, palette.FOAM, 0.3)
    sprite.rect(-7, -4, 21, 15, palette.SHADOW, 0.5)
    sprite.rect(-10, -7, 20, 14, palette.ROCK)
    sprite.rect(-10, -7, 20, 7, lit)
    sprite.rect(3, -5, 3, 3, palette.SHADOW)
    return sprite


TREE, ROCK, HUT = tree(), rock(), hut()
ROW_SPACING = 26


@lru_cache(maxsize=128)
def planted(seed: int, row: int, left: float, right: float) -> Canvas:
    """What stands on one row, either side of these banks."""
    rng, props = stream(seed, f"scenery {row}"), Canvas()
    for _ in range(7):
        luck = roll(rng)
        sprite = HUT if luck < 0.03 else ROCK if luck < 0.15 else TREE
        inland = either_way(rng) * between(rng, 24, 250)
        x = inland + (left if inland < 0 else right)
        size = between(rng, 0.75, 1.35)
        if -20 < x < WIDTH + 20:
            props.stamp(sprite, x, inland % 14, scale=size)
    return props


def draw_scenery(canvas: Canvas, frame: Frame) -> None:
    world, scroll = frame.world, frame.scroll
    first = int(scroll // ROW_SPACING) - 1
    for row in range(first + HEIGHT // ROW_SPACING + 3, first, -1):
        distance = row * ROW_SPACING - 10
        if (distance + 45) % BRIDGE_SPACING < 80:
            continue  # leave room for the road
        banks = banks_at(world.river.nodes, distance)
        props = planted(world.seed, row, *banks)
        canvas.stamp(props, 0, screen_y_at(distance, scroll))
