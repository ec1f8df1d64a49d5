"""The `death` chapter: one crash as an event, as a flag and as a phase."""

from dataclasses import dataclass, field

from game.engine import cabinet
from game.engine.canvas import LEFT, RIGHT, Canvas
from game.engine.controls import Controls
from game.engine.effects import pace
from game.engine.phases import Phase
from game.engine.synth import Sound
from game.sim import collisions, enemies, fuel, phases, step
from game.sim.space import HEIGHT, WIDTH, jet_distance, screen_y_at
from game.sim.state import Thing, World
from game.upriver import UPRIVER
from game.view import palette, sprites
from snippets.scene import Knob, Moment, Tone, Watched
from snippets.scenes.kit import diagram
from snippets.scenes.kit.diagram import Move, draw_diagram
from snippets.scenes.kit.flight import Flight, Game
from snippets.scenes.kit.host import Host
from snippets.scenes.kit.overhear import Request, replaced, requests_from
from snippets.variant import Body, Change, Variant

CRASH, FLY = "game/sim/phases.py:crash", "game/sim/step.py:fly"
TABLE = "game/engine/phases.py:TRANSITIONS"

AN_EVENT = Variant(
    "Death is an event",
    (
        Body(
            CRASH,
            """
            from game.sim.launch import respawn

            world.lives -= 1
            world.cause_of_death = cause
            report(world, "crash", cause)
            if world.lives > 0:
                respawn(world)
            else:
                world.phase = Phase.OVER
            """,
        ),
    ),
    measure="ticks of wreck seen",
)

A_FLAG = Variant(
    "Death is a flag",
    (
        Change(
            "game/sim/state.py:World.lives",
            "    lives: int\n    dead: bool = False\n    dead_ticks: int = 0\n",
        ),
        Body(
            CRASH,
            """
            world.dead, world.dead_ticks = True, 0
            world.lives -= 1
            world.cause_of_death = cause
            report(world, "crash", cause)
            """,
        ),
        Change(
            FLY,
            old="    steer(world.jet, controls)\n    throttle(world, controls)\n",
            new="    if not world.dead:\n"
            "        steer(world.jet, controls)\n"
            "        throttle(world, controls)\n",
        ),
        Change(
            FLY,
            old="    hit_banks(world)\n    hit_things(world)\n    burn_fuel(world)\n",
            new="    if not world.dead:\n"
            "        hit_banks(world)\n"
            "        hit_things(world)\n"
            "        burn_fuel(world)\n"
            "    elif world.dead_ticks < DYING_TICKS:\n"
            "        world.dead_ticks += 1\n"
            "    else:\n"
            "        world.dead = False\n"
            "        respawn(world)\n"
            "        if world.lives <= 0:\n"
            "            world.phase = Phase.OVER\n",
        ),
        Change(
            "game/view/player.py:draw_jet",
            old="world.phase in (Phase.DYING, Phase.OVER)",
            new="world.dead or world.phase == Phase.OVER",
        ),
    ),
    measure="score",
)


def row_change(title: str, old: str, new: str) -> Variant:
    return Variant(title, (Change(TABLE, old=old, new=new),))


DYING_ROW = "[Phase.PLAYING, Phase.OVER]"
DIE_TWICE = row_change("Dying may begin again", DYING_ROW, DYING_ROW[:-1] + ", Phase.DYING]")
PAUSE_A_WRECK = row_change("Dying may be paused", DYING_ROW, DYING_ROW[:-1] + ", Phase.PAUSED]")
NEVER_DIE = row_change("Nothing leads to dying", "[Phase.PAUSED, Phase.DYING]", "[Phase.PAUSED]")
REAL_TABLE = Variant("The table as it was", (Change(TABLE, old=DYING_ROW, new=DYING_ROW),))

NEWS_TICKS = 60  # how long a refusal, or a call of `crash`, stays on show
FIRST_ROW = 220  # of the game's picture: the diagram stands in for what is above it
PANEL_HEIGHT = diagram.SIZE[1]


@dataclass
class Inquest:
    """A game, and what was overheard while it ran."""

    game: Game
    tick: int = 0
    requests: list[tuple[int, Request]] = field(default_factory=list)  # the recent ones
    crashes: list[tuple[int, int, int]] = field(default_factory=list)  # tick, lives before, after
    taken: Move | None = None
    calls: int = 0  # of `crash`
    wreck: float | None = None  # the distance of the last crash, while that is in view
    wreck_ticks: int = 0


class Machine(Host[Inquest]):
    """Upriver under its state diagram, with something in the way of each new game."""

    size = WIDTH, PANEL_HEIGHT + HEIGHT - FIRST_ROW
    seed, start = 7, 900
    lives = 3

    def ships(self) -> int:
        return 1

    def begin(self, seed: int, start: int) -> Inquest:
        off = Flight(self.settings).effects_off()
        game = cabinet.sit_down(UPRIVER, seed, start, self.title, off)
        if not self.title:
            self.lay_ambush(game.world)
        return Inquest(game)

    def lay_ambush(self, world: World) -> None:
        """Ships at anchor dead ahead, a helicopter beyond, and no checkpoint in sight."""
        x, here = world.jet.x, jet_distance(world.scroll)
        berths = [x] if self.ships() == 1 else [x - 25, x + 25]
        world.things = [Thing("ship", berth, here + 230, last_x=berth) for berth in berths]
        world.things.append(Thing("helicopter", x, here + 520, last_x=x))
        world.spawner.next_distance = here + 700
        world.lives, world.checkpoint = self.lives, 0
        world.jet.timers.clear()

    def update(self, state: Inquest, controls: Controls) -> None:
        world, waiting = state.game.world, state.game.world.phase == Phase.TITLE
        state.tick += 1

        def crash(world: World, cause: str) -> None:
            before = world.lives
            phases.crash(world, cause)
            state.crashes.append((state.tick, before, world.lives))
            state.calls += 1

        callers = collisions, enemies, fuel
        with requests_from(phases, step) as heard, replaced("crash", crash, *callers):
            cabinet.update(UPRIVER, state.game, controls)
        note_requests(state, heard)
        note_wreck(state)
        if waiting and world.phase == Phase.PLAYING:
            self.lay_ambush(world)

    def draw(self, canvas: Canvas, moment: Moment[Inquest]) -> None:
        state, world = moment.state, moment.state.game.world
        with canvas.moved(0, PANEL_HEIGHT - FIRST_ROW):
            cabinet.draw(UPRIVER, state.game, canvas, moment.blend)
        refused = [(r.source, r.target) for _, r in state.requests if not r.granted]
        draw_diagram(canvas, world.phase, state.taken, refused)
        if world.phase != Phase.TITLE:
            canvas.text(f"{world.score:06}", WIDTH - 12, 16, 14, palette.TEXT, RIGHT)
            for life in range(min(world.lives, 4)):
                canvas.stamp(sprites.JET, WIDTH - 26 - 34 * life, 172, scale=0.85)
        draw_crashes(canvas, state.crashes[-2:])

    def watch(self, state: Inquest) -> Watched:
        world = state.game.world
        return {
            "phase": world.phase.value,
            "lives": world.lives,
            "score": world.score,
            "calls to crash": state.calls,
            "ticks of wreck seen": state.wreck_ticks,
            "ticks in this phase": world.phase_ticks,
        }

    def mark(self, state: Inquest) -> tuple[str, Tone] | None:
        for tick, (source, target, granted) in reversed(state.requests):
            if tick == state.tick and granted:
                return f"{source} to {target}", "cool"
            if tick == state.tick:
                return f"{source} to {target}, refused", "red"
        return None

    def pace(self, state: Inquest) -> float:
        return pace(state.game.show.effects)

    def sounds(self, state: Inquest) -> list[Sound]:
        return state.game.show.sounds


def note_requests(state: Inquest, heard: list[Request]) -> None:
    state.requests += [(state.tick, request) for request in heard]
    for source, target, granted in heard:
        state.taken = (source, target) if granted else state.taken
    oldest = state.tick - NEWS_TICKS
    state.requests = [entry for entry in state.requests if entry[0] > oldest]
    state.crashes = [entry for entry in state.crashes if entry[0] > oldest]


def note_wreck(state: Inquest) -> None:
    """Count the ticks for which the place of a crash stays on the screen."""
    world = state.game.world
    for event in world.events:
        if event.name == "crash":
            state.wreck, state.wreck_ticks = event.distance, 0
    if state.wreck is not None and 0 <= screen_y_at(state.wreck, world.scroll) <= HEIGHT:
        state.wreck_ticks += 1
    else:
        state.wreck = None


def draw_crashes(canvas: Canvas, crashes: list[tuple[int, int, int]]) -> None:
    for row, (tick, before, after) in enumerate(crashes):
        top = PANEL_HEIGHT + 26 * row
        cost = f"lives {before} → {after}" if after != before else "no life lost"
        canvas.rect(0, top, WIDTH, 26, palette.SHADOW, 0.72)
        canvas.text(f"tick {tick}: crash()", 12, top + 6, 13, palette.TEXT, LEFT)
        canvas.text(cost, WIDTH - 12, top + 6, 13, palette.PLAYER, RIGHT)


class Crash(Machine):
    description = (
        "The jet flies into a ship, under a diagram of the game's five phases. "
        "The present phase is lit, and so is the arrow that led to it."
    )
    keys = "100, 30 fire, 65"
    poster_tick = 90
    knobs = [Knob("ships", "In the way", "one ship", choices=("one ship", "two ships"))]
    shown = ["lives", "calls to crash"]

    def ships(self) -> int:
        return 1 if self.settings["ships"] == "one ship" else 2


class Tour(Machine):
    description = (
        "A whole game with one life: the title, play, a pause, a crash, a pause that is "
        "refused, game over and the title again. The diagram lights each step."
    )
    title = True
    lives = 1
    keys = "39, 1 fire, 39, 1 pause, 49, 1 pause, 64, 1 pause, 29, 1 pause, 94, 1 fire, 50"
    poster_tick = 105
    shown = ["lives", "ticks in this phase"]


def transitions() -> str:
    return str(len(diagram.allowed_moves()))


def cost_of_two_ships() -> str:
    scene = Crash({"ships": "two ships"})
    state = scene.begin(scene.seed, scene.start)
    world = state.game.world
    world.scroll = world.things[0].distance - jet_distance(0)
    collisions.hit_things(world)
    lost = scene.lives - world.lives
    return "1 life" if lost == 1 else f"{lost} lives"


def dying_seconds() -> str:
    return f"{step.DYING_TICKS / 60:.2f}"
