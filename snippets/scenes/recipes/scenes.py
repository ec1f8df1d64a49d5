"""The page of recipes: each program's recorded run, and the slips that the text offers."""

from itertools import pairwise

from snippets.kinds.program.example import Example
from snippets.variant import Change, Variant

FOLDER = "snippets/scenes/recipes"


class Recipe(Example):
    size = 480, 280
    goes_round = True
    traced = False


class Sprite(Recipe):
    description = "A duck paddles to and fro on a pond at dusk, facing the way that it goes."
    path, media = f"{FOLDER}/sprite.py", ("pond.png", "duck.png")
    keys = "100 right, 20, 100 left, 20"


SOLID = Variant("Solid", (Change(f"{Sprite.path}:sprite", old="convert_alpha", new="convert"),))


class Animation(Recipe):
    description = "A fox runs across a meadow. Above it are its four poses, with the present one underlined."
    path, media = f"{FOLDER}/animation.py", ("meadow.png", "fox.png")
    keys = "90 right, 30, 90 right, 30"


class Level(Recipe):
    description = "A ladybird eats the berries in a maze of hedges, and goes on to a second maze."
    path, media = f"{FOLDER}/level.py", ("hedge.png", "berry.png", "ladybird.png")
    keys = "20, 12 right, 62 right slower, 60 right faster, 30, 50 left, 20 slower, 30"


STICKY = Variant(
    "Sticky",
    (Change(f"{Level.path}:update", old="[(across, 0), (0, down)]", new="[(across, down)]"),),
)


def clicking(*places: tuple[int, int]) -> str:
    """Glides from each place to the next in 50 ticks, and clicks there."""
    lines = []
    for leg, ((x, y), (to_x, to_y)) in enumerate(pairwise(places)):
        for tick in range(41):
            place = f"{x + (to_x - x) * tick // 40} {y + (to_y - y) * tick // 40}"
            lines.append(f"{50 * leg + tick} move {place}")
        lines += f"{50 * leg + 41} press 1", f"{50 * leg + 49} lift 1"
    return ", ".join(lines)


class Mouse(Recipe):
    description = "A ring follows the pointer, and pops the balloons that rise over a meadow."
    path, media = f"{FOLDER}/mouse.py", ("meadow.png", "balloon.png")
    events, ticks = clicking((200, 200), (72, 130), (292, 50), (182, 110), (402, 30)), 230


class Tune(Recipe):
    description = "The notes of a tune light up in turn in a night sky, over a coin that hops."
    path, media = f"{FOLDER}/tune.py", ("night.png", "coin.png", "coin.wav")
    keys = "105, 4 fire, 116, 4 fire, 11"


class Title(Recipe):
    description = "A title gives way to a swimming duck, which stops while the game is paused."
    path, media = f"{FOLDER}/title.py", ("pond.png", "duck.png")
    keys = "70, 4 fire, 346, 4 fire, 26"
    events = "150 key KeyP 0 p, 154 lift KeyP, 220 key KeyP 0 p, 224 lift KeyP"


class Score(Recipe):
    description = "A seal bounces a ball three times and drops it. The best score stays at three."
    path, media = f"{FOLDER}/score.py", ("shore.png", "seal.png", "ball.png")
    keys = "36, 4 fire, 55, 4 fire, 55, 4 fire, 112"


class Timer(Recipe):
    description = "A lamp blinks while a rocket counts down from three, and then it lifts off."
    path, media = f"{FOLDER}/timer.py", ("night.png", "rocket.png")
    ticks = 280


class Shake(Recipe):
    description = "A big frog jumps, and the whole picture shakes as it lands."
    path, media = f"{FOLDER}/shake.py", ("shore.png", "frog.png")
    keys = "30, 4 fire, 146"
