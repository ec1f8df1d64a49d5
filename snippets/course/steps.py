"""The twelve steps, and the moves within each: what each move changes in the reader's file.

The moves are undone from the last to the first, starting from river.py. So a move names lines as
they stand straight after it, and its changes are undone in the order in which they are listed.
"""

from dataclasses import dataclass

from snippets.course.changes import Added, Changed, Removed, Undoable, Wrapped


@dataclass(frozen=True)
class Step:
    number: int
    title: str
    chapter: str  # the page in docs/chapters that goes deeper
    moves: dict[str, list[Undoable]]


def reworded(start: str, was: str) -> Added:
    """The docstring that starts so takes the place of one that the move has outgrown."""
    return Added(f'"""{start}', was=f'    """{was}"""\n')


LEAF_RESET = """\
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            leaf_y = 0
"""
STALL = """\
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            pygame.time.wait(1000)
"""
CANAL = "    pygame.draw.rect(screen, WATER, (110, 0, 260, HEIGHT))\n"
LEAF = '    pygame.draw.circle(screen, "gold", (240, leaf_y), 12)\n'
BARS = """\
    for node in nodes:
        row, half = row_of(node.distance), node.half_width
        bar = (node.centre - half, row, half * 2, 4)
        pygame.draw.rect(screen, "white", bar)
"""
ONE_FRAME = "screen.fill(GRASS)\npygame.display.flip()\n"

WINDOW: dict[str, list[Undoable]] = {
    "window": [Added("import pygame", "pygame.display.flip")],
    "loop": [
        Added("running = True", "pygame.quit", was=ONE_FRAME),
        Added("clock ="),
    ],
    "water": [Added("WATER ="), Added("pygame.draw.rect")],
    "leaf": [Added("leaf_y = 0"), Added("leaf_y +="), Added("pygame.draw.circle")],
    "key": [Added("if event.type == pygame.KEYDOWN")],
}

JET: dict[str, list[Undoable]] = {
    "clear": [
        Changed("running = True", was="leaf_y = 0\nrunning = True"),
        Removed(LEAF_RESET + "    leaf_y += 3\n", after="running = False"),
        Removed(LEAF, after="pygame.draw.rect"),
    ],
    "jet": [
        Added("from dataclasses"),
        Added("# --- The jet", "# --- The loop"),
        Added("draw_jet()"),
    ],
    "keys": [Added("def steer"), Added("steer()")],
    "velocity": [
        Added("ACCELERATION ="),
        Added("vx: float"),
        reworded("Keys change", was="Move the jet for as long as an arrow key is held."),
        Changed("jet.vx -= ACCELERATION", was="jet.x -= 4"),
        Changed("jet.vx += ACCELERATION", was="jet.x += 4"),
        Added("jet.x += jet.vx"),
    ],
    "friction": [Added("FRICTION ="), Added("jet.vx *="), Added("jet.x = min")],
    "tilt": [
        Added("span =", was="    span = 19\n"),
        Added("tail ="),
        Added('pygame.draw.polygon(screen, "orange"', 'pygame.draw.ellipse(screen, "navy"'),
    ],
}

CLOCK: dict[str, list[Undoable]] = {
    "fps": [Added("FPS ="), Changed("tick(FPS)", was="tick(60)")],
    "split": [
        Added("def update", "def draw()"),
        Added(
            "update()",
            "draw()",
            was="    steer()\n    screen.fill(GRASS)\n" + CANAL + "    draw_jet()\n",
        ),
    ],
    "backlog": [
        Added("TICK ="),
        Added("# Time is saved", "backlog = 0"),
        Added("backlog +="),
        Added("backlog -="),
        Wrapped("while backlog"),
        Removed("    clock.tick(FPS)\n", after="pygame.display.flip"),
    ],
    "stall": [Added("if event.type == pygame.KEYDOWN")],
    "cap": [Added("MAX_BACKLOG ="), Added("backlog = min")],
    "unstall": [Removed(STALL, after="running = False")],
}

FLIGHT: dict[str, list[Undoable]] = {
    "tree": [
        Added("distance: float = 0"),
        Added("# --- Flight", "def draw_trees"),
        Added("draw_trees()"),
    ],
    "fly": [Added("CRUISE ="), Added("def fly"), Added("fly()")],
    "plant": [
        Added("import random"),
        Added("AHEAD =", "BEHIND ="),
        Added("TREE_GAP ="),
        Added("trees: list", was="trees = [Thing(60, 400, 36, 36)]\n"),
        Added("def plant_trees"),
        Added("plant_trees()"),
    ],
    "forget": [Added("def forget_passed"), Added("forget_passed(trees)")],
    "shadow": [
        Added("pygame.draw.ellipse(screen, (48"),
        Added("crown =", "pygame.draw.ellipse(screen, (140"),
    ],
}

RIVER: dict[str, list[Undoable]] = {
    "nodes": [Added("# --- The river", "nodes = MOUTH"), Added("for node in nodes")],
    "extend": [Added("NODE_GAP =", "BEND ="), Added("def extend_river"), Added("extend_river()")],
    "banks": [
        Added("STEP ="),
        Added("def lerp", "def banks_at"),
        Added("def draw_river"),
        Added("draw_river()", was=CANAL + BARS),
    ],
    "smooth": [Added("t = t * t")],
    "trees": [
        Changed(
            "left, right = banks_at(distance)\n        inland",
            was="left, right = 110, 370\n        inland",
        )
    ],
    "drop": [Added("# A node is needed", "while nodes[1]")],
}

BANKS: dict[str, list[Undoable]] = {
    "throttle": [
        Added("keys =", "jet.distance +=", under="def fly", was="    jet.distance += CRUISE\n"),
    ],
    "marks": [
        Added("def marks"),
        Added("row = row_of", under="def draw_river"),
        Changed(
            "for distance in marks(STEP):",
            was="for row in range(0, HEIGHT + STEP, STEP):\n"
            "        distance = jet.distance + JET_ROW - row",
        ),
    ],
    "beach": [
        Added("# The widest coat", "COATS ="),
        Added(
            "for colour, spread",
            was="    pygame.draw.polygon(screen, WATER, lefts + rights[::-1])\n",
        ),
    ],
    "ripples": [Added("import math"), Added("def draw_ripples"), Added("draw_ripples()")],
    "swell": [
        Added("seconds ="),
        Added("swell ="),
        Added("ripple =", was="        ripple = (x - 9, row, 18, 2)\n"),
    ],
}

SHIPS: dict[str, list[Undoable]] = {
    "launch": [
        Added("# --- The game", "def draw_ships"),
        Added("launch_ships()"),
        Added("draw_ships()"),
    ],
    "sail": [
        Added("vx: float", under="class Thing"),
        Added("ships[-1].vx"),
        Added("def move_ships"),
        Added("move_ships()"),
    ],
    "turn": [Added("left, right", "if ship.x > right", under="def move_ships")],
    "hull": [
        Added(
            "x, y =",
            "pygame.draw.polygon",
            under="def draw_ships",
            was='        pygame.draw.rect(screen, "tomato", box)\n',
        )
    ],
}

GUN: dict[str, list[Undoable]] = {
    "fire": [
        Added("# --- The gun", "def draw_bullets"),
        Added("move_bullets()"),
        Added("shoot()"),
        Added("draw_bullets()"),
    ],
    "reload": [
        Added("reload: int"),
        Added("RELOAD_TICKS ="),
        reworded("Fire while", was="Fire a bullet on every tick that Space is held."),
        Added("jet.reload -="),
        Changed(" and jet.reload <= 0", was=""),
        Added("jet.reload = RELOAD"),
    ],
    "hit": [
        Added("score: int"),
        Added("def first_hit", "def destroy"),
        Added("ship = first_hit"),
        Added("elif ship"),
    ],
    "score": [Added("# --- The panel", "def draw_panel"), Added("draw_panel()")],
}

CRASHING: dict[str, list[Undoable]] = {
    "crash": [
        Added("lives: int"),
        Added('write(f"Jets'),
        Added("# --- Crashing", "def crash"),
        Added("if has_crashed"),
    ],
    "dying": [
        Added("mode: str"),
        reworded("Take a life", was="Take a life."),
        Added('game.mode = "dying"'),
        Wrapped('if game.mode == "playing"'),
        Wrapped("if game.mode in"),
    ],
    "recover": [
        Added("wait: int"),
        Added("game.wait = 90"),
        Added("def recover"),
        Added('elif game.mode == "dying"'),
    ],
    "banners": [
        Changed(
            '"title"  # or "playing", "dying" or "over"',
            was='"playing"  # or "title", "dying" or "over"',
        ),
        Added("# --- Starting", "def draw_banner"),
        Added('if game.mode == "title"', 'if game.mode == "over"'),
    ],
    "start": [Added("def new_game", "def press_start"), Added("if event.type == pygame.KEYDOWN")],
    "best": [
        Added("best: int"),
        Added("best = max"),
        Added("game.best = best"),
        Added("def news"),
        Added("write(news()"),
    ],
}

FUEL: dict[str, list[Undoable]] = {
    "burn": [
        Added("fuel: float"),
        Added("colour =", "pygame.draw.rect(screen, colour", under="def draw_panel"),
        Added("# --- Fuel", "def use_fuel"),
        Added("use_fuel()"),
    ],
    "dry": [
        reworded("Has the jet", was="Has the jet hit a ship or a bank?"),
        Added("if jet.fuel <= 0"),
        Added("jet.fuel = 100"),
    ],
    "depots": [
        Added("next_depot: float"),
        Changed("bullets, depots)", was="bullets)"),
        Added("depots: list", "def place_depots"),
        Added("def draw_depots"),
        Added("place_depots()"),
        Added("draw_depots()"),
    ],
    "refill": [
        Added("REFILL ="),
        reworded("Burn a tick's", was="Burn a tick's fuel, whatever the jet's speed."),
        Added("for depot in", under="def use_fuel"),
    ],
    "shoot": [Added("depot = first_hit"), Added("elif depot")],
}

HARDER: dict[str, list[Undoable]] = {
    "dial": [
        Added("# --- Getting harder", "def difficulty"),
        Added('pygame.draw.rect(screen, "gold", (0, 600'),
    ],
    "narrow": [Added("def ramp"), Changed("ramp(130, 75)", was="130")],
    "ceiling": [
        reworded("Say how hard", was="Say how hard the game is here: 0 at first, 1 at HARDEST_AT."),
        Changed("min(jet.distance / HARDEST_AT, 1)", was="jet.distance / HARDEST_AT"),
    ],
    "ramps": [
        Changed("ramp(0.6, 1.8)", was="0.6"),
        Changed("ramp(230, 120)", was="230"),
        Changed("ramp(800, 1300)", was="800"),
    ],
    "arm": [
        Added("armed: bool"),
        Added("ships[-1].armed"),
        Changed("300 if ship.armed else 100", was="100"),
        Added("# --- Gunboats", "def draw_gunboats"),
        Added("draw_gunboats()"),
    ],
    "aim": [
        Added("speed: float = 0"),
        Added("has_fired: bool"),
        Added("RANGE =", "shells: list"),
        Added("def fire_shells", "def draw_shells"),
        Added("move_shells()"),
        Added("fire_shells()"),
        Added("draw_shells()"),
    ],
    "lead": [
        reworded("Have each gunboat", was="Have each gunboat fire once, at the jet."),
        Changed(" + CRUISE * SHELL_TICKS", was=""),
    ],
    "deadly": [
        reworded("Has the jet", was="Has the jet run out of fuel, or hit a ship or a bank?"),
        Changed("danger in ships + shells", was="ship in ships"),
        Changed("box_of(danger)", was="box_of(ship)"),
        Added("shells.clear()"),
    ],
}

SPARKS: dict[str, list[Undoable]] = {
    "burst": [
        Added("explode(target"),
        Added("explode(jet"),
        Changed("depots, sparks)", was="depots)"),
        Added("# --- Sparks", "def draw_sparks"),
        Added("move_sparks()"),
        Added("draw_sparks()"),
    ],
    "fade": [
        reworded("Move and slow", was="Move each spark along its own path."),
        Added("spark.vx *=", "if spark.life <= 0"),
        Added("# A spark cools", "FIRE ="),
        Added("colour = FIRE", was='        colour = "yellow"\n'),
    ],
    "points": [
        Added("sparks.append(Spark(target"),
        Added("points: int = 0"),
        Added("if spark.points"),
    ],
    "pew": [
        Added("from array"),
        Added("RATE ="),
        Added("pygame.mixer.pre_init"),
        Added("play(PEW)"),
        Added("# --- Sound", "PEW ="),
    ],
    "bang": [Added("play(BANG)"), Added("BANG =")],
    "name": [
        Added('"""A river shooter'),
        Added("TITLE ="),
        Added("pygame.display.set_caption"),
        Changed("draw_banner(TITLE)", was='draw_banner("My game")'),
    ],
}

STEPS = [
    Step(1, "A window", "loop", WINDOW),
    Step(2, "A jet", "handling", JET),
    Step(3, "A clock", "loop", CLOCK),
    Step(4, "Flight", "coordinates", FLIGHT),
    Step(5, "The river", "river", RIVER),
    Step(6, "Banks that keep still", "shimmer", BANKS),
    Step(7, "Ships", "difficulty", SHIPS),
    Step(8, "A gun", "collisions", GUN),
    Step(9, "Crashing", "death", CRASHING),
    Step(10, "Fuel", "fuel", FUEL),
    Step(11, "Getting harder", "difficulty", HARDER),
    Step(12, "Sparks and sound", "particles", SPARKS),
]
