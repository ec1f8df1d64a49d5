"""Two games on one seed and one set of keys, which differ only in their explosions."""

from game.engine import cabinet
from game.engine.canvas import Canvas
from game.engine.controls import Controls
from game.engine.signs import label
from game.sim.space import HEIGHT, WIDTH
from game.upriver import UPRIVER
from game.view import palette
from snippets.scene import Moment, Scene, Tone, Watched
from snippets.scenes.kit.flight import Game, unwanted
from snippets.scenes.kit.piloted import AUTOPILOT
from snippets.variant import Change, Variant

Pair = tuple[Game, Game]

SCALE, GUTTER, BAND = 0.65, 16, 40
ACROSS, DOWN = round(WIDTH * SCALE), round(HEIGHT * SCALE)
TITLES = "full explosions", "plainer explosions"


class Twins(Scene[Pair]):
    description = (
        "Two games side by side, with one seed and the same keys. The one on the right has "
        "plainer explosions. A sign says whether they are still the same game."
    )
    size = 2 * ACROSS + GUTTER, DOWN + 2 * BAND
    seed = 5
    start = 2600
    ticks = 400
    poster_tick = 66

    def begin(self, seed: int, start: int) -> Pair:
        off = unwanted(self.settings)
        return (
            cabinet.sit_down(UPRIVER, seed, start, off=off),
            cabinet.sit_down(UPRIVER, seed, start, off=off | {"discs"}),
        )

    def pilot(self, state: Pair) -> Controls:
        return AUTOPILOT

    def update(self, state: Pair, controls: Controls) -> None:
        held = UPRIVER.pilot(state[0].world) if controls == AUTOPILOT else controls
        for game in state:
            cabinet.update(UPRIVER, game, held)

    def watch(self, state: Pair) -> Watched:
        left, right = (game.world for game in state)
        return {"the two games": "match" if left == right else "differ", "score": left.score}

    def mark(self, state: Pair) -> tuple[str, Tone] | None:
        events = state[0].world.events
        return ("an explosion", "warm") if any(e.name == "destroyed" for e in events) else None

    def summary(self, state: Pair) -> str:
        return "with scores of " + " and ".join(f"{game.world.score:,}" for game in state)

    def facts(self, state: Pair) -> object:
        return [game.world for game in state]

    def draw(self, canvas: Canvas, moment: Moment[Pair]) -> None:
        canvas.rect(0, 0, *self.size, palette.SHADOW)
        for place, (game, title) in enumerate(zip(moment.state, TITLES, strict=True)):
            x = place * (ACROSS + GUTTER)
            label(canvas, title, x + ACROSS / 2, 12, 15)
            with canvas.moved(x, BAND, SCALE):
                cabinet.draw(UPRIVER, game, canvas, moment.blend)
        same = moment.trace["the two games"][moment.tick] == "match"
        words, colour = ("THE SAME GAME", palette.FRIEND) if same else ("TWO GAMES", palette.ENEMY)
        label(canvas, words, self.size[0] / 2, BAND + DOWN + 11, 18, colour)


ONE_STREAM = Variant(
    "Let the sparks share the spawner's numbers",
    (
        Change(
            "game/view/show.py:animate",
            old="    oldest =",
            new="    show.rng = world.spawner.rng\n    oldest =",
        ),
    ),
    measure="the two games",
)
