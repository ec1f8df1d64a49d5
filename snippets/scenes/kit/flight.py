"""Scenes that run a whole cabinet, and the one that runs Upriver with its ghost."""

from game.engine import cabinet as cabinets
from game.engine.cabinet import Cabinet, Sitting
from game.engine.canvas import Canvas
from game.engine.controls import Controls
from game.engine.effects import CALM, pace
from game.engine.phases import Phase, World
from game.engine.show import Show
from game.engine.synth import Sound
from game.sim import state as sim
from game.sim.river import banks_at
from game.sim.space import HEIGHT, WIDTH, jet_distance
from game.upriver import UPRIVER
from game.view import frame as view
from snippets.scene import Moment, Scene, Settings, Tone, Watched
from snippets.scenes.kit.ghost import draw_ghost

Game = Sitting[sim.World, view.Show]


def unwanted(settings: Settings) -> frozenset[str]:
    """The effects to leave out, for a reader who has asked for less motion."""
    return CALM if settings.get("calm") else frozenset()


class CabinetScene(Scene[Sitting[World, Show]]):
    """Runs a cabinet just as the desktop does."""

    cabinet: Cabinet[World, Show]

    def effects_off(self) -> frozenset[str]:
        return unwanted(self.settings)

    def begin(self, seed: int, start: int) -> Sitting[World, Show]:
        return cabinets.sit_down(self.cabinet, seed, start, self.title, self.effects_off())

    def update(self, state: Sitting[World, Show], controls: Controls) -> None:
        cabinets.update(self.cabinet, state, controls)

    def pace(self, state: Sitting[World, Show]) -> float:
        return pace(state.show.effects)

    def paused(self, state: Sitting[World, Show]) -> bool:
        return state.world.phase == Phase.PAUSED

    def sounds(self, state: Sitting[World, Show]) -> list[Sound]:
        return state.show.sounds

    def usual_sounds(self) -> list[Sound]:
        return list(self.cabinet.sounds)

    def pilot(self, state: Sitting[World, Show]) -> Controls:
        return self.cabinet.pilot(state.world)

    def draw(self, canvas: Canvas, moment: Moment[Sitting[World, Show]]) -> None:
        cabinets.draw(self.cabinet, moment.state, canvas, moment.blend)

    def summary(self, state: Sitting[World, Show]) -> str:
        return self.cabinet.summary(state.world)

    def facts(self, state: Sitting[World, Show]) -> object:
        return state.world


class Flight(CabinetScene[sim.World, view.Show]):
    """Runs Upriver. A subclass that changes `begin` or `update` must set `cabinet_name` to ""."""

    cabinet = UPRIVER
    cabinet_name = UPRIVER.name
    size = WIDTH, HEIGHT
    in_words = {
        "x": "the jet's place across the river",
        "distance": "how far the jet has flown",
        "left bank": "where the left bank is, level with the jet",
        "right bank": "where the right bank is, level with the jet",
        "phase": "the game's phase",
        "bullets": "the number of bullets in the air",
        "things on the river": "the number of things on the river",
        "the newest thing's x": "the `x` of the newest thing on the river",
    }

    def draw(self, canvas: Canvas, moment: Moment[Game]) -> None:
        super().draw(canvas, moment)
        draw_ghost(canvas, moment)

    def watch(self, state: Game) -> Watched:
        world = state.world
        distance = jet_distance(world.scroll)
        left, right = banks_at(world.river.nodes, distance)
        return {
            "sideways speed": world.jet.vx,
            "forward speed": world.speed,
            "x": world.jet.x,
            "distance": distance,
            "left bank": left,
            "right bank": right,
            "fuel": world.jet.fuel,
            "phase": world.phase.value,
            "lives": world.lives,
            "score": world.score,
            "bullets": len(world.bullets),
            "things on the river": len(world.things),
            "the newest thing's x": world.things[-1].x if world.things else 0.0,
        }

    def mark(self, state: Game) -> tuple[str, Tone] | None:
        for event in state.world.events:
            if event.name == "crash":
                return f"crash: {event.detail}", "red"
            if event.name == "pickup":
                return f"{event.detail} picked up", "cool"
            if event.name == "destroyed":
                return f"{event.detail} destroyed", "cool" if event.detail == "bridge" else "warm"
        return None


class EmptyRiver(Flight):
    """Upriver with nothing on the water, for when the point is the jet or the banks."""

    cabinet_name = ""

    def update(self, state: Game, controls: Controls) -> None:
        super().update(state, controls)
        state.world.things.clear()
