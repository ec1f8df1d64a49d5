from game.engine.clock import TICK_RATE
from game.sim.enemies import KINDS
from snippets.scene import Plot, Series, Tone, Trace, Watched
from snippets.scenes.kit.flight import Game
from snippets.scenes.kit.set_piece import Placed, SetPiece

USUAL_GAP, RAPID_GAP = 12, 6  # ticks between shots


class Trial(SetPiece):
    description = (
        "The jet flies up an empty river with the trigger held. Once the game has a kind named "
        "rapid, one lies in its path."
    )
    seed = 7
    placed = [Placed("rapid", 0, 220)] if "rapid" in KINDS else []
    length = 3000
    ticks = 760
    keys = f"{ticks} fire"
    poster_tick = 40

    def watch(self, state: Game) -> Watched:
        return {"shots": len(happened(state, "shot")), **super().watch(state)}

    def mark(self, state: Game) -> tuple[str, Tone] | None:
        return ("pickup", "cool") if happened(state, "pickup") else super().mark(state)

    def plots(self, trace: Trace) -> list[Plot]:
        shots, ticks = trace["shots"], trace["tick"]
        rate = [sum(shots[t - TICK_RATE + 1 : t + 1]) if t >= TICK_RATE else None for t in ticks]
        levels = {"goal": TICK_RATE / RAPID_GAP, "": 0}
        return [Plot("Shots in the last second", ticks, [Series("shots", rate)], levels)]


def happened(game: Game, name: str) -> list[str]:
    return [event.detail for event in game.world.events if event.name == name]
