from game.engine.canvas import Canvas
from game.sim.space import HEIGHT, jet_distance
from game.view import palette
from snippets.exercises.blend.lane import straight_lane
from snippets.scene import Knob, Moment, Plot, Trace
from snippets.scenes.kit.flight import Game
from snippets.scenes.kit.overlay import frame_at
from snippets.scenes.river.board import Board


class Stretch(Board):
    knobs = []


class Lane(Board):
    description = f"{Board.description} An amber box ahead of the jet shows your lane."
    knobs = [Knob("ahead", "Look ahead", 200, 20, 400, 10, "px")]
    poster_tick = 30
    ghosted = False

    def plots(self, trace: Trace) -> list[Plot]:
        return []

    def draw(self, canvas: Canvas, moment: Moment[Game]) -> None:
        super().draw(canvas, moment)
        near, length = jet_distance(frame_at(moment).scroll), self.settings["ahead"]
        left, right = straight_lane(self.nodes, near, near + length)
        if left <= right:
            top, bottom = HEIGHT - near - length, HEIGHT - near
            canvas.rect(left, top, right - left, length, palette.PLAYER, 0.22)
            canvas.line((left, bottom, left, top, right, top, right, bottom), palette.PLAYER, 2)
