"""One screen of river that holds still, with nodes to drag and a jet that flies up it."""

from functools import cached_property
from itertools import groupby

from game.engine.canvas import LEFT, RIGHT, Canvas
from game.engine.controls import Controls
from game.engine.maths import clamp
from game.engine.phases import Phase
from game.engine.signs import label
from game.sim import river
from game.sim.jet import JET_RADIUS
from game.sim.launch import LIVES, new_jet, respawn
from game.sim.space import HEIGHT, JET_LEAD, WIDTH
from game.sim.state import Node, World
from game.view import palette
from game.view.frame import Frame
from game.view.picture import draw_sparks
from game.view.player import draw_gunfire, draw_jet
from game.view.scenery import draw_scenery
from game.view.terrain import draw_ripples, draw_terrain
from snippets.scene import Handle, Knob, Moment, Plot, Series, Settings, Trace, Watched
from snippets.scenes.kit.flight import Game
from snippets.scenes.kit.overlay import frame_at
from snippets.scenes.kit.piloted import Piloted
from snippets.scenes.river.marks import NODE, draw_node, outline
from snippets.scenes.river.survey import corner_at, slopes_at

# Each node's centre and half-width. The first and the last are just out of sight.
LAYOUTS = {
    "bends": [
        (220, 90), (220, 90), (290, 80), (210, 100), (170, 70), (260, 85), (230, 110), (230, 110),
    ],
    "diagonal": [(2 + 68 * place, 56) for place in range(8)],
    "gorge": [(240, half_width) for half_width in (200, 200, 200, 30, 30, 200, 200, 200)],
}  # fmt: skip
FIRST_NODE, SPACING, CLOSEST = -72, 112, 36
IN_SIGHT = range(1, 7)
ROWS = range(0, HEIGHT + 1, 2)  # the distances at which the river is measured
LAUNCH = -60  # the scroll that puts the jet at the bottom of the picture
MARGIN = 14
VIOLET = 0xB08CFF  # deeper than a ghost, which passes for foam in a small picture
CLIFF = 20  # the slope at which a jump in the bank is plotted


class Board(Piloted):
    description = (
        "A still stretch of river, with six nodes that can be dragged. The banks pass through "
        "the ends of each node's bar, and a jet flies up between them."
    )
    in_words = {**Piloted.in_words, "sharpest corner": "the banks' sharpest corner"}
    ticks = 215
    poster_tick = 70
    knobs = [Knob("layout", "Nodes", "bends", choices=tuple(LAYOUTS))]

    @property
    def layout(self) -> str:
        return str(self.settings.get("layout", "bends"))

    @cached_property
    def nodes(self) -> list[Node]:
        """Return the nodes as dragged, and a last one so far on that `flow` adds no more."""
        nodes = [
            Node(*self.settings.get(f"{self.layout} {i}", (FIRST_NODE + SPACING * i, *shape)))
            for i, shape in enumerate(LAYOUTS[self.layout])
        ]
        return [*nodes, Node(4 * HEIGHT, nodes[-1].centre, nodes[-1].half_width)]

    @cached_property
    def banks(self) -> list[tuple[float, float]]:
        return [river.banks_at(self.nodes, distance) for distance in ROWS]

    @cached_property
    def faults(self) -> Watched:
        corner = max(corner_at(self.nodes, self.nodes[i].distance) for i in IN_SIGHT)
        return {
            "narrowest water": round(min(right - left for left, right in self.banks)),
            "sharpest corner": f"{corner:.0f}°",
        }

    def begin(self, seed: int, start: int) -> Game:
        state = super().begin(seed, LAUNCH)
        self.stage(state.world)
        return state

    def update(self, state: Game, controls: Controls) -> None:
        super().update(state, controls)
        if state.world.scroll + JET_LEAD > HEIGHT + 30:
            respawn(state.world)
        self.stage(state.world)

    def stage(self, world: World) -> None:
        """Put our nodes in place of the game's, and start each lap in midstream."""
        world.river.nodes, world.things, world.lives = list(self.nodes), [], LIVES
        if world.scroll == LAUNCH:
            world.jet = new_jet(world.river, LAUNCH)

    def watch(self, state: Game) -> Watched:
        return self.faults | super().watch(state)

    def summary(self, state: Game) -> str:
        return "with a crash" if state.world.cause_of_death else "with no crash"

    def plots(self, trace: Trace) -> list[Plot]:
        slopes = [clamp(slopes_at(self.nodes, row)[1], -CLIFF, CLIFF) for row in ROWS]
        slope = Series("right bank", slopes, "cool")
        return [Plot("Slope", list(ROWS), [slope], cursor="distance", x_label="distance")]

    def handles(self, state: Game) -> list[Handle]:
        found: list[Handle] = []
        for i in IN_SIGHT:
            node = self.nodes[i]
            y, bank = HEIGHT - node.distance, node.centre + node.half_width
            found += Handle(f"centre {i}", node.centre, y), Handle(f"width {i}", bank, y)
        return found

    def dragged(self, state: Game, handle: str, x: float, y: float) -> Settings:
        part, place = handle.split()
        below, node, above = self.nodes[int(place) - 1 : int(place) + 2]
        distance, centre, half_width = node.distance, node.centre, node.half_width
        if part == "centre":
            distance = clamp(HEIGHT - y, below.distance + CLOSEST, above.distance - CLOSEST)
            distance = clamp(distance, MARGIN, HEIGHT - MARGIN)
            centre = clamp(x, MARGIN, WIDTH - MARGIN - half_width)
        else:
            half_width = clamp(x - centre, 2 * JET_RADIUS, WIDTH - MARGIN - centre)
        return {f"{self.layout} {place}": [round(distance), round(centre), round(half_width)]}

    def draw(self, canvas: Canvas, moment: Moment[Game]) -> None:
        frame = frame_at(moment)
        for layer in draw_terrain, draw_ripples, draw_scenery:
            layer(canvas, frame._replace(scroll=0))
        if moment.ghost:
            self.draw_ghost_banks(canvas, moment.ghost)
        canvas.stamp(self.overlay, 0, 0)
        if frame.world.phase != Phase.DYING:
            draw_question(canvas, frame)
        with canvas.moved(0, -frame.scroll):
            for layer in draw_gunfire, draw_jet, draw_sparks:
                layer(canvas, frame)

    def draw_ghost_banks(self, canvas: Canvas, ghost: Moment[Game]) -> None:
        theirs = vars(ghost.scene).get("banks", self.banks)  # it comes from another import
        if theirs != self.banks:
            for distance, banks in zip(ROWS[::9], theirs[::9], strict=True):
                for x in banks:
                    canvas.circle(x, HEIGHT - distance, 5.5, palette.SHADOW)
                    canvas.circle(x, HEIGHT - distance, 4.2, VIOLET)

    @cached_property
    def overlay(self) -> Canvas:
        """Draw the nodes, the lines through them and any overshoot, none of which moves."""
        canvas = Canvas()
        for side in 0, 1:
            draw_overshoot(canvas, self.nodes, [banks[side] for banks in self.banks], side)
        centre_line: list[float] = []
        right_bank: list[float] = []
        for distance, (left, right) in zip(ROWS, self.banks, strict=True):
            centre_line += (left + right) / 2, HEIGHT - distance
            right_bank += right, HEIGHT - distance
        canvas.line(centre_line, NODE, 1.2, 0.5)
        canvas.line(right_bank, NODE, 3)
        for i in IN_SIGHT:
            node = self.nodes[i]
            draw_node(canvas, node, HEIGHT - node.distance)
            label(canvas, f"{node.distance:.0f}", 8, HEIGHT - node.distance - 20, 13, NODE, LEFT)
        return canvas


def draw_overshoot(canvas: Canvas, nodes: list[Node], bank: list[float], side: int) -> None:
    """Mark in red wherever a bank goes beyond both of the nodes that it lies between."""
    way = 1 if side else -1
    rows = []
    for distance, x in zip(ROWS, bank, strict=True):
        ends = sorted(n.centre + way * n.half_width for n in river.nodes_around(nodes, distance))
        rows.append((HEIGHT - distance, x, clamp(x, *ends)))
    for astray, run in groupby(rows, key=lambda row: abs(row[1] - row[2]) > 0.1):
        if astray:
            canvas.polygon(outline(list(run)), palette.ENEMY)


def draw_question(canvas: Canvas, frame: Frame) -> None:
    """Show what `banks_at` answers at the jet's distance."""
    distance = frame.scroll + JET_LEAD
    left, right = river.banks_at(frame.world.river.nodes, distance)
    y = HEIGHT - distance
    canvas.line((left, y, right, y), palette.PLAYER, 2)
    for x, way, align in (max(left, 56), -1, RIGHT), (min(right, WIDTH - 56), 1, LEFT):
        bank = left if way < 0 else right
        canvas.circle(bank, y, 4, palette.PLAYER)
        label(canvas, f"{bank:.0f}", x + 12 * way, y - 7, 14, palette.PLAYER, align)
