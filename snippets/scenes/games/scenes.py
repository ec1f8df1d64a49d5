"""The pages under games/: each game's recorded run, its bugs, and the figures in its text."""

from functools import lru_cache
from itertools import pairwise
from typing import Any

from snippets.kinds.program.example import Example
from snippets.scene import Plot, Series, Trace, Watched
from snippets.source import Files
from snippets.variant import Body, Change, Variant

PLATFORMER, DUNGEON, PUZZLE = (
    f"snippets/scenes/games/{name}.py" for name in ("platformer", "dungeon", "puzzle")
)


def measured(scene: type[Example], name: str, files: Files, bug: Variant | None = None) -> Any:
    """Gives a watched value on each tick of a run, under the reader's edits and perhaps a bug."""
    text = (bug.spliced(files, files) if bug else files)[scene.path]
    return [values[name] for values in readings(scene, text)]


@lru_cache(maxsize=8)
def readings(scene: type[Example], text: str) -> list[Watched]:
    found, reader = [], scene({})
    for program in scene.ticks_of({scene.path: text}):
        program.names["draw"] = lambda _: None  # which is most of the work, and changes nothing
        found.append(reader.read(program.modules["__main__"]))
    return found


# The platformer


class Platformer(Example):
    description = "A cat runs and jumps between ledges at dusk, catching fireflies."
    path, size = PLATFORMER, (512, 384)
    keys = (
        "10, 24 fire, 20, 4 fire, 28, 20 right, 24, 70 left, 40, 12 left, 96 right, 12 fire right, "
        "12, 12 fire left, 12 left, 36 fire left, 24 left, 20 fire left, 55"
    )
    goes_round = True
    poster_tick = 24

    def read(self, program: Any) -> Watched:
        world = program.world
        height = 11 * program.TILE - world.cat.bottom
        return {"x": float(world.cat.x), "height": float(height), "sideways speed": float(world.vx)}

    def plots(self, trace: Trace) -> list[Plot]:
        titles = {"height": "Height, in pixels", "sideways speed": "Pixels per tick"}
        return [Plot(titles[name], trace["tick"], [Series(name, trace[name])]) for name in titles]


class Leap(Platformer):
    keys, ticks = "1, 120 fire", 0


class Hop(Platformer):
    keys, ticks = "1, 4 fire, 30", 0


class ThereAndBack(Platformer):
    keys, ticks = "20 right, 40, 20 left, 40", 0


class Dash(Platformer):
    keys, ticks = "20 right, 24, 70 left", 0


WHOLE_PIXELS = Variant(
    "The cat is a Rect",
    (Change(f"{PLATFORMER}:load", old="cat = pygame.FRect(", new="cat = pygame.Rect("),),
    measure="x",
)
BOTH_AT_ONCE = Variant(
    "Move along both axes at once",
    (
        Body(
            f"{PLATFORMER}:move",
            """
            cat, walls = world.cat, world.tiles["="] + world.tiles["#"]
            cat.move_ip(world.vx, world.vy)
            for wall in cat.collideobjectsall(walls):
                overlap = cat.clip(wall)
                if overlap.width < overlap.height:
                    cat.x -= math.copysign(overlap.width, world.vx)
                    world.vx = 0
                elif overlap:
                    cat.y -= math.copysign(overlap.height, world.vy)
                    world.air_ticks = 0 if world.vy > 0 else world.air_ticks
                    world.vy = 0
            """,
        ),
    ),
    measure="sideways speed",
)


def jump_height(files: Files) -> str:
    return f"{max(measured(Leap, 'height', files)):.0f}"


def jump_ticks(files: Files) -> str:
    heights = measured(Leap, "height", files)
    return f"{sum(height > 0 for height in heights)}" if heights[-1] == 0 else "over 120"


def hop_height(files: Files) -> str:
    return f"{max(measured(Hop, 'height', files)):.0f}"


def real_stride(files: Files) -> str:
    x = measured(ThereAndBack, "x", files)
    return f"{x[60] - x[0]:.0f}"


def rect_right(files: Files) -> str:
    x = measured(ThereAndBack, "x", files, WHOLE_PIXELS)
    return f"{x[60] - x[0]:.0f}"


def rect_left(files: Files) -> str:
    x = measured(ThereAndBack, "x", files, WHOLE_PIXELS)
    return f"{x[60] - x[120]:.0f}"


def stumbles(files: Files, bug: Variant | None = BOTH_AT_ONCE) -> str:
    """Counts the ticks on which the running cat is stopped dead."""
    speeds = measured(Dash, "sideways speed", files, bug)
    return f"{sum(before < 0 and now == 0 for before, now in pairwise(speeds))}"


# The dungeon


class Dungeon(Example):
    description = "A wizard walks through a dark dungeon, throwing sparks at slimes."
    path, size = DUNGEON, (512, 384)
    keys = (
        "10, 24 right, 16, 24 left, 10, 24 faster right, 30, 24 slower left, 8 left, 56 slower, "
        "2, 12 right slower, 12 right, 6, 6 left, 6, 18 right, 6 right slower, 6 right, 12 left, "
        "6 right, 6 left, 12 right, 6 left, 54, 102 right, 30, 24 faster, 73"
    )
    events = (
        "226 move 203 212, 226 press 1, 240 move 172 179, 254 move 121 154, 268 move 130 156, "
        "269 lift 1, 297 move 337 167, 297 press 1, 307 lift 1, 318 move 345 153, 318 press 1, "
        "319 lift 1, 332 move 361 144, 332 press 1, 346 move 446 188, 360 move 432 188, "
        "374 move 474 188, 388 move 497 187, 392 lift 1, 483 move 279 79, 483 press 1, "
        "497 move 236 40, 511 move 217 55, 525 move 200 37, 528 lift 1, 552 move 263 15, "
        "552 press 1, 566 move 268 30, 580 move 267 12, 584 lift 1"
    )
    goes_round = True
    poster_tick = 40
    aim_error = 0.0  # of the latest spark. Each run has a scene of its own, read once a tick

    def read(self, program: Any) -> Watched:
        world, pointer = program.world, program.pygame.mouse.get_pos()
        wizard = world.wizard
        if thrown := [spark for spark in world.sparks if spark.place == wizard.place]:
            turn = thrown[-1].velocity.angle_to(world.camera + pointer - wizard.place)
            self.aim_error = abs((turn + 180) % 360 - 180)
        return {
            "speed": wizard.velocity.length(),
            "degrees off target": self.aim_error,
            "sparks": len(world.sparks),
        }

    def plots(self, trace: Trace) -> list[Plot]:
        return [Plot("Pixels per tick", trace["tick"], [Series("speed", trace["speed"])])]


class Diagonal(Dungeon):
    keys, events, ticks = "1 faster right", "", 0


class FirstThrow(Dungeon):
    """Plays the recorded run only as far as its first spark."""

    keys = ", ".join(Dungeon.keys.split(", ")[:11])


FASTER_DIAGONALS = Variant(
    "Add the keys up",
    (Change(f"{DUNGEON}:walk", old="direction(arrow) *", new="arrow *"),),
    measure="speed",
)
NO_CAMERA = Variant(
    "Aim at the pointer as it comes",
    (
        Change(
            f"{DUNGEON}:throw",
            old="world.camera + pygame.mouse.get_pos()",
            new="Vector2(pygame.mouse.get_pos())",
        ),
    ),
    measure="degrees off target",
)


def real_diagonal(files: Files) -> str:
    return f"{measured(Diagonal, 'speed', files)[-1]:.2f}"


def fast_diagonal(files: Files) -> str:
    return f"{measured(Diagonal, 'speed', files, FASTER_DIAGONALS)[-1]:.2f}"


def missed_by(files: Files) -> str:
    return f"{max(measured(FirstThrow, 'degrees off target', files, NO_CAMERA)):.0f}"


# The puzzle


def undoing(*ticks: int) -> str:
    return ", ".join(f"{tick} key KeyZ 0 z, {tick + 2} lift KeyZ" for tick in ticks)


class Puzzle(Example):
    description = (
        "A penguin pushes stones across an ice rink towards red rings. "
        "A strip of small rinks beneath shows the last few states."
    )
    path, size = PUZZLE, (512, 416)
    keys = (
        "20, 4 right, 20, 4 right, 30, 4 slower, 20, 4 slower, 164, "
        "4 right, 14, 4 right, 14, 4 right, 14, 4 slower, 14, 4 slower, 14, 4 left, 84"
    )
    events = undoing(150, 172, 194, 216)
    goes_round = True
    poster_tick = 125
    shown = ["states", "lists of stones"]

    def read(self, program: Any) -> Watched:
        game = program.game
        start = program.cells(program.LEVELS[game.level][1:], "o")
        return {
            "stones moved": len(set(start) - set(game.history[-1].stones)),
            "states": len(game.history),
            "lists of stones": len({id(state.stones) for state in game.history}),
        }


class ThereAndUndone(Puzzle):
    """Makes the recorded run's four moves, and takes them all back."""

    keys = "1 right, 1, 1 right, 1, 1 slower, 1, 1 slower, 20"
    events, ticks = undoing(8, 12, 16, 20), 0


SHARED_LIST = Variant(
    "Use the list that is already there",
    (Change(f"{PUZZLE}:after", old="state.stones.copy()", new="state.stones"),),
    measure="stones moved",
)


def stones_left_out(files: Files) -> str:
    return f"{measured(ThereAndUndone, 'stones moved', files, SHARED_LIST)[-1]}"


def real_lists(files: Files) -> str:
    return f"{max(measured(ThereAndUndone, 'lists of stones', files))}"


def shared_lists(files: Files) -> str:
    return f"{max(measured(ThereAndUndone, 'lists of stones', files, SHARED_LIST))}"


GAMES = Platformer, Dungeon, Puzzle  # which New program offers
