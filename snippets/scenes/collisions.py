"""The `collisions` chapter: shapes that touch, bullets that skip, and banks that hold."""

from functools import cache
from math import hypot, tau

from game.engine.canvas import LEFT, Canvas
from game.engine.controls import Controls
from game.engine.maths import clamp, lerp
from game.engine.phases import Phase
from game.engine.show import jolted
from game.engine.signs import label
from game.sim.collisions import BULLET_RADIUS, hits
from game.sim.enemies import KINDS
from game.sim.jet import CRUISE, JET_RADIUS
from game.sim.launch import SHIELD_TICKS
from game.sim.river import banks_at
from game.sim.space import HEIGHT, WIDTH, jet_distance, screen_y_at
from game.sim.state import Bullet, Thing, World
from game.sim.weapons import BULLET_SPEED
from game.view import palette, sprites
from game.view.frame import Frame
from game.view.hud import draw_hud
from game.view.picture import LAYERS
from snippets.scene import Knob, Moment, Plot, Series, Trace, Watched
from snippets.scenes.kit.flight import Game
from snippets.scenes.kit.ghost import draw_ghost
from snippets.scenes.kit.hitboxes import draw_hitboxes, extent, hitbox_of_radius, things_in_view
from snippets.scenes.kit.overlay import above_the_gauge, frame_at
from snippets.scenes.kit.pen import draw_border
from snippets.scenes.kit.set_piece import Placed, SetPiece, Track, tracks
from snippets.variant import Change, Variant


class NearMisses(SetPiece):
    description = (
        "A close view of the jet as it just misses a helicopter, a ship and another jet, and "
        "flies over a depot. An outline on each shows the shape that the rules test."
    )
    seed = 7
    placed = [
        Placed("helicopter", -52, 210, 1.2),
        Placed("ship", -36, 390),
        Placed("depot", 12, 560),
        Placed("jet", -172, 740, 0.55),
    ]
    length = 1000
    keys = "330"
    poster_tick = 131
    knobs = [
        Knob("hitboxes", "Hitboxes", True, reruns=False),
        Knob("zoom", "Zoom", 2.5, 1, 3, 0.5, "×", reruns=False),
    ]
    shown = ["lives"]

    def draw(self, canvas: Canvas, moment: Moment[Game]) -> None:
        frame, jet, zoom = frame_at(moment), moment.state.world.jet, self.settings["zoom"]
        x = lerp(jet.last_x, jet.x, frame.blend)
        left = clamp(WIDTH / 2 - x * zoom, WIDTH * (1 - zoom), 0)
        with (
            jolted(canvas, frame.show, self.size, palette.PLAYER_LIT),
            canvas.moved(left, HEIGHT * (1 - zoom), zoom),
        ):
            for layer in LAYERS:
                layer(canvas, frame)
            draw_ghost(canvas, moment)
            if self.settings["hitboxes"]:
                draw_hitboxes(canvas, frame)
                draw_measuring(canvas, frame)
        draw_hud(canvas, frame)


def draw_measuring(canvas: Canvas, frame: Frame) -> None:
    """The jet's hitbox, and the triangle from its middle to the box of each thing near it."""
    world = frame.world
    if world.phase in (Phase.DYING, Phase.OVER) and world.phase_ticks:
        return
    x, y = lerp(world.jet.last_x, world.jet.x, frame.blend), HEIGHT - jet_distance(0)
    canvas.stamp(hitbox_of_radius(JET_RADIUS, palette.PLAYER), x, y)
    for thing, thing_x, thing_y in things_in_view(frame):
        kind = KINDS[thing.kind]
        left, right = thing_x - kind.half_width, thing_x + kind.half_width
        top, bottom = thing_y - kind.half_length, thing_y + kind.half_length
        near_x, near_y = clamp(x, left, right), clamp(y, top, bottom)
        if hypot(near_x - x, near_y - y) < 90:
            draw_border(canvas, (left, top, right, bottom), palette.TEXT, 1.8)
            canvas.line((x, y, x, near_y, near_x, near_y), palette.TEXT, 0.6, 0.7)
            canvas.line((x, y, near_x, near_y), palette.TEXT, 1)


BOXES = Variant(
    "Square boxes, and the jet's as wide as its wings",
    (
        Change("game/sim/jet.py:JET_RADIUS", "JET_RADIUS = 18\n"),
        Change(
            "game/sim/collisions.py:touches",
            old="across * across + along * along < reach * reach",
            new="across < reach and along < reach",
        ),
    ),
    measure="lives",
)

# Where each shot of a steady sweep to the right is fired, and a different range for each.
TARGETS = (-117, 434), (-78, 549), (-39, 462), (0, 531), (39, 600), (78, 513), (117, 580)
SPEEDS = range(0, 121, 4)
TRIALS = 100


class Gallery(SetPiece):
    description = (
        "The jet slides across the river and fires one shot at each of seven hovering "
        "helicopters. A dot stays wherever a bullet was at the end of a tick."
    )
    seed = 7
    placed = [Placed("helicopter", across, ahead) for across, ahead in TARGETS]
    length = 1000
    keys = "16 right, 73 right fire, 6 left, 85"
    poster_tick = 100
    shown = ["helicopters left"]

    def arrange(self, world: World) -> None:
        super().arrange(world)
        world.jet.x = world.jet.last_x = world.jet.x - 156

    def update(self, state: Game, controls: Controls) -> None:
        world, before = state.world, list(state.world.bullets)
        tops = [bullet.distance for bullet in before]
        super().update(state, controls)
        moved = [b for b, was in zip(before, tops, strict=True) if b.distance != was]
        for bullet in moved + [b for b in world.bullets if b not in before]:
            stride = bullet.distance - bullet.last_distance
            tracks(state).append(Track(bullet.x, bullet.distance, BULLET_RADIUS, stride))

    def watch(self, state: Game) -> Watched:
        world = state.world
        end = world.start + self.length
        row = [t for t in world.things if t.kind == "helicopter" and t.distance < end]
        return {"helicopters left": len(row), **super().watch(state), "bullet speed": BULLET_SPEED}

    def draw(self, canvas: Canvas, moment: Moment[Game]) -> None:
        super().draw(canvas, moment)
        frame = frame_at(moment)
        top = screen_y_at(0, frame.scroll)
        with above_the_gauge(canvas, 40):
            for x, distance, radius, stride in tracks(moment.state):
                y = top - distance
                if sweeps():
                    canvas.line((x, y, x, y + stride), palette.PLAYER, 2 * radius, 0.22)
                canvas.circle(x, y, radius, palette.PLAYER, 0.8)
            draw_hitboxes(canvas, frame)

    def plots(self, trace: Trace) -> list[Plot]:
        shares = Series("hits", [100 * share_that_hit(speed) for speed in SPEEDS])
        title = "Percentage of true shots that hit"
        return [Plot(title, SPEEDS, [shares], {"": 0}, "bullet speed", "BULLET_SPEED")]


@cache
def sweeps() -> bool:
    """Does `hits` notice a helicopter that lies between two of a bullet's positions?"""
    return hits(Bullet(0, 70, -50), Thing("helicopter", 0, 0))


@cache
def share_that_hit(speed: float) -> float:
    """Of shots dead on a helicopter, from ranges spread evenly over one stride."""
    stride, target, struck = max(CRUISE + speed, 1), Thing("helicopter", 0, 0), 0
    for trial in range(TRIALS):
        past = stride * (trial + 0.5) / TRIALS  # where the first tick beyond its middle ends
        ends = past - stride, past
        struck += any(hits(Bullet(0, end, end - stride), target) for end in ends)
    return struck / TRIALS


UNSWEPT = Variant(
    "Test only where the bullet is now",
    (
        Change(
            "game/sim/collisions.py:hits",
            old='    """Test the whole path of this tick, not just where it ends."""\n'
            "    path = bullet.last_distance, bullet.distance\n"
            "    nearest = clamp(thing.distance, *path)\n"
            "    return touches(thing, bullet.x, nearest, BULLET_RADIUS)\n",
            new="    return touches(thing, bullet.x, bullet.distance, BULLET_RADIUS)\n",
        ),
    ),
    measure="helicopters left",
)

GUST_TICK = 170


class Scrape(SetPiece):
    description = (
        "A shielded jet steers into the right bank and scrapes along it, then returns to open "
        "water before its shield runs out."
    )
    seed = 3
    start = 5200
    keys = "14, 66 right, 16 left"
    ticks = 235
    poster_tick = 76
    knobs = [Knob("gust", f"Gust on tick {GUST_TICK}", 0, 0, 1000, 20, " px")]
    shown = ["pixels inland"]

    def arrange(self, world: World) -> None:
        super().arrange(world)
        world.jet.timers["shield"] = SHIELD_TICKS

    def update(self, state: Game, controls: Controls) -> None:
        if state.show.ticks + 1 == GUST_TICK and state.world.phase == Phase.PLAYING:
            state.world.jet.x += self.settings["gust"]
        super().update(state, controls)

    def watch(self, state: Game) -> Watched:
        world = state.world
        left, right = banks_at(world.river.nodes, jet_distance(world.scroll))
        inland = max(left - world.jet.x, world.jet.x - right) + JET_RADIUS
        flying = world.phase == Phase.PLAYING or not world.phase_ticks
        return {"pixels inland": round(max(0, inland)) if flying else 0, **super().watch(state)}

    def draw(self, canvas: Canvas, moment: Moment[Game]) -> None:
        super().draw(canvas, moment)
        gust, trace = self.settings["gust"], moment.trace
        blown = 0 <= moment.tick - GUST_TICK < 60 and trace["phase"][GUST_TICK - 1] == "playing"
        if gust and blown:
            x = trace["x"][GUST_TICK - 1]
            y = screen_y_at(trace["distance"][GUST_TICK], frame_at(moment).scroll)
            tip = x + gust
            canvas.line((x, y, tip, y, tip - 9, y - 6, tip, y, tip - 9, y + 6), palette.TEXT, 2)
            label(canvas, f"{gust:,.0f} pixels at once →", x - 30, y - 90, 14, align=LEFT)


NO_CLAMP = Variant(
    "Judge the jet, and leave it where it is",
    (
        Change(
            "game/sim/collisions.py:hit_banks",
            old="        jet.x, jet.vx = safe_x, 0.0\n",
            new="",
        ),
    ),
    measure="pixels inland",
)


def wingspan() -> str:
    return f"{2 * max(sprites.JET_OUTLINE[::2]):.0f}"


def jet_width() -> str:
    return f"{2 * JET_RADIUS:g}"


def stride() -> str:
    return f"{CRUISE + BULLET_SPEED:g}"


def depth() -> str:
    """The length of a bullet's path on which it touches a helicopter that is dead ahead."""
    return f"{2 * extent('helicopter', BULLET_RADIUS, tau / 4):.0f}"
