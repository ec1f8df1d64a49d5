"""The `chains` chapter: three weapons that are all the bullet over again."""

from collections.abc import Iterable
from math import hypot

from game.engine.canvas import Canvas
from game.engine.controls import Controls
from game.sim import wrecks
from game.sim.enemies import KINDS, attacks
from game.sim.laser import nearest_on
from game.sim.space import screen_y_at
from game.sim.state import Beam, Event
from game.view import palette
from game.view.frame import Frame
from snippets.scene import Knob, Moment, Tone, Watched
from snippets.scenes.kit.flight import Game
from snippets.scenes.kit.hitboxes import draw_hitboxes, things_in_view
from snippets.scenes.kit.overlay import above_the_gauge, frame_at
from snippets.scenes.kit.set_piece import Placed, SetPiece, Track, tracks
from snippets.variant import Body, Change, Variant

TRACK_TICKS = 5


class Dominoes(SetPiece):
    description = (
        "One bullet hits a helicopter. Its burning wreck dives into a second, whose wreck "
        "dives into a third."
    )
    seed = 7
    placed = [
        Placed("helicopter", -72, 330, 1.6),
        Placed("helicopter", 133, 450, -1.7),
        Placed("helicopter", -141, 570, 1.6),
    ]
    length = 1100
    keys = "24, 1 fire, 165"
    poster_tick = 56
    knobs = [Knob("reveal", "Show what the rules see", False, reruns=False)]
    shown = ["score"]

    def update(self, state: Game, controls: Controls) -> None:
        super().update(state, controls)
        for wreck in state.world.wrecks:
            if wreck.gravity and wreck.ticks_left % TRACK_TICKS == 0:
                tracks(state).append(Track(wreck.x, wreck.distance, wreck.radius))
        for event in state.world.events:
            if event.name == "spent":
                radius = wrecks.BLAST_RADIUS if event.detail == "depot" else wrecks.WRECK_RADIUS
                tracks(state).append(Track(event.x, event.distance, radius))

    def watch(self, state: Game) -> Watched:
        return {"score": state.world.score, **super().watch(state)}

    def mark(self, state: Game) -> tuple[str, Tone] | None:
        if points := sum(event.points for event in state.world.events):
            return f"{points} points", "warm"
        return super().mark(state)

    def draw(self, canvas: Canvas, moment: Moment[Game]) -> None:
        super().draw(canvas, moment)
        if self.settings["reveal"]:
            frame = frame_at(moment)
            with above_the_gauge(canvas, 40):
                draw_hitboxes(canvas, frame)
                draw_hidden_bullets(canvas, frame, tracks(moment.state))


def draw_hidden_bullets(canvas: Canvas, frame: Frame, trail: Iterable[Track]) -> None:
    """The circle of each wreck and blast: where it has been, where it is, where it would be."""
    top, lag = screen_y_at(0, frame.scroll), 1 - frame.blend
    for x, distance, radius, _ in trail:
        canvas.circle(x, top - distance, radius, palette.PLAYER, 0.55, 1.3)
    for wreck in frame.world.wrecks:
        x, y = wreck.x - wreck.vx * lag, top - wreck.distance + wreck.climb * lag
        canvas.circle(x, y, wreck.radius, palette.PLAYER, 0.3)
        canvas.circle(x, y, wreck.radius, palette.PLAYER, 1, 2.5)
    for thing, x, y in things_in_view(frame):
        if thing.kind == "depot":
            canvas.circle(x, y, wrecks.BLAST_RADIUS, palette.PLAYER, 0.08)
            canvas.circle(x, y, wrecks.BLAST_RADIUS, palette.PLAYER, 0.8, 1.3)


ONLY_A_PICTURE = Variant(
    "A wreck is only an animation",
    (Change("game/sim/chains.py:drop_wrecks", old="strikes(world, wreck) or ", new=""),),
    measure="score",
)


class Blast(Dominoes):
    description = "Three ships lie close round a depot, and the jet fires one shot at the depot."
    placed = [
        Placed("ship", -78, 440),
        Placed("ship", 62, 480),
        Placed("depot", 0, 490),
        Placed("ship", -52, 560),
    ]
    keys = "50, 1 fire, 179"
    poster_tick = 60
    knobs = [
        Knob("reveal", "Show what the rules see", True, reruns=False),
        Knob("idle", "Never fire", False),
    ]

    def update(self, state: Game, controls: Controls) -> None:
        super().update(state, controls._replace(fire=False) if self.settings["idle"] else controls)


NEVER_SPENT = Variant(
    "A hit does not use a wreck up",
    (
        Change(
            "game/sim/chains.py:drop_wrecks",
            old="        if strikes(world, wreck) or wreck.ticks_left <= 0:\n",
            new="        strikes(world, wreck)\n        if wreck.ticks_left <= 0:\n",
        ),
    ),
    measure="score",
)

PAID_BY_THE_TICK = Variant(
    "A point for every tick survived",
    (
        Change(
            "game/sim/step.py:fly",
            old="    burn_fuel(world)\n",
            new="    burn_fuel(world)\n    world.score += 1\n",
        ),
    ),
    measure="score",
)


class Laser(SetPiece):
    description = (
        "The jet collects a token and fires a beam, which leans as the jet steers and cuts "
        "through a fleet. A white line joins each ship to the point of the beam that is tested."
    )
    seed = 7
    placed = [
        Placed("laser", 0, 110),
        *(Placed("ship", 0, ahead) for ahead in (380, 450, 590)),
        Placed("depot", 0, 520),
        Placed("ship", 40, 730),
        *(Placed("ship", 128, ahead) for ahead in (620, 690)),
        Placed("ship", -70, 500),
        *(Placed("ship", -92, ahead) for ahead in (790, 860)),
    ]
    length = 1300
    keys = "50, 24 fire, 12 right, 10 right fire, 12 fire, 32, 34 left fire, 70 fire"
    poster_tick = 87
    shown = ["score", "widest kill"]

    def update(self, state: Game, controls: Controls) -> None:
        super().update(state, controls)
        world = state.world
        chained = any(event.name == "spent" for event in world.events)
        for event in world.events:
            if world.beam and event.name == "destroyed" and event.detail == "ship" and not chained:
                tracks(state).append(Track(event.x, event.distance, aside(world.beam, event)))

    def watch(self, state: Game) -> Watched:
        """The widest kill is how far from the beam's line a ship has been sunk."""
        widest = max((kill.radius for kill in tracks(state)), default=0)
        return {"score": state.world.score, "widest kill": round(widest), **super().watch(state)}

    def draw(self, canvas: Canvas, moment: Moment[Game]) -> None:
        super().draw(canvas, moment)
        frame, beam = frame_at(moment), moment.state.world.beam
        if not beam:
            return
        with above_the_gauge(canvas):
            for thing, x, y in things_in_view(frame):
                if attacks(thing) and y > 0:
                    near_x, distance = nearest_on(beam, thing)
                    near_y = screen_y_at(distance, frame.scroll)
                    canvas.line((x, y, near_x, near_y), palette.TEXT, 1.3, 0.8)
                    canvas.circle(near_x, near_y, 5.5, palette.SHADOW)
                    canvas.circle(near_x, near_y, 4, palette.TEXT)


def aside(beam: Beam, event: Event) -> float:
    """How far something happened from the line that the beam lies on."""
    across, along = beam.far_x - beam.x, beam.far_distance - beam.distance
    area = (event.x - beam.x) * along - (event.distance - beam.distance) * across
    return abs(area) / hypot(across, along)


STRAIGHT_UP = Variant(
    "Test the beam as if it were a bullet's path",
    (
        Body(
            "game/sim/laser.py:nearest_on",
            """
            path = beam.distance, beam.far_distance
            return beam.x, clamp(thing.distance, *path)
            """,
        ),
    ),
    measure="widest kill",
)


def helicopter_points() -> str:
    return str(KINDS["helicopter"].points)
