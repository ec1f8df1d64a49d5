from game.sim.river import banks_at
from game.sim.state import Thing, World
from snippets.exercise import Attempt, Failure
from snippets.exercises.mines.scene import Minefield
from snippets.exercises.new_kinds import judge_harm, need_kind
from snippets.exercises.playing import played
from snippets.scenes.randomness.ledger import dealt_ahead

GAP_TICKS, LIFE_TICKS = 40, 120
WATCHED_TICKS = 280  # the jet is not yet level with the barge


def check(attempt: Attempt) -> str:
    for name in "barge", "mine":
        need_kind(name)
        judge_harm(name)
    watch_the_barge()
    dealt = {each.kind for each in dealt_ahead(1, 0, 200)}
    if "barge" not in dealt:
        raise Failure("It works, but the river never deals a barge. Give it a share in `targets`.")
    if "mine" in dealt:
        raise Failure("Only a barge should lay mines. Take their share out of `targets`.")
    return "Your barge leaves a trail of mines, and each sinks after two seconds."


def watch_the_barge() -> None:
    laid: list[tuple[int, Thing, float]] = []  # each mine, with when and where it was laid
    for tick, state in played(Minefield):
        world = state.world
        if tick == 0:
            [barge] = world.things
        if tick > WATCHED_TICKS:
            break
        patrols(world, barge, tick)
        last = laid[-1][0] if laid else 0
        for mine in world.things:
            if mine.kind == "mine" and not any(mine is known for _, known, _ in laid):
                if laid and tick - laid[-1][0] != GAP_TICKS:
                    raise Failure(
                        f"A barge should lay a mine every {GAP_TICKS} ticks. Yours laid one on "
                        f"tick {laid[-1][0]}, and the next on tick {tick}.",
                        tick,
                    )
                well_placed(mine, barge, tick)
                laid.append((last := tick, mine, mine.x))
        if tick - last > GAP_TICKS:
            raise Failure(f"By tick {tick} there should be a new mine, but none has come.", tick)
        for born, mine, x in laid:
            lasts(world, mine, x, tick - born, tick)


def patrols(world: World, barge: Thing, tick: int) -> None:
    left, right = banks_at(world.river.nodes, barge.distance)
    if not any(thing is barge for thing in world.things):
        raise Failure(f"On tick {tick} the barge itself is removed. Only mines should sink.", tick)
    if tick and (barge.x == barge.last_x or not left < barge.x < right):
        raise Failure(
            f"A barge should go from bank to bank, as a ship does. On tick {tick} yours is not "
            "under way on the water. One habit may call another.",
            tick,
        )


def well_placed(mine: Thing, barge: Thing, tick: int) -> None:
    if abs(mine.x - barge.x) > 5 or abs(mine.distance - barge.distance) > 5:
        raise Failure("A mine should start at the barge's own `x` and `distance`.", tick)
    if abs(mine.last_x - mine.x) > 5:
        raise Failure(
            f"A new mine streaks in from the side, since its `last_x` is {mine.last_x:.0f}. The "
            "picture slides a thing from there to its `x`. See how `place` sets it.",
            tick,
        )


def lasts(world: World, mine: Thing, x: float, age: int, tick: int) -> None:
    afloat = any(thing is mine for thing in world.things)
    if mine.x != x:
        raise Failure("A mine should stay where it was laid, but yours drifts.", tick)
    if afloat and age > LIFE_TICKS + 1:
        raise Failure(
            f"A mine should sink after {LIFE_TICKS} ticks. One is still in the list after {age}.",
            tick,
        )
    if not afloat and age < LIFE_TICKS - 1:
        raise Failure(f"A mine should last {LIFE_TICKS} ticks. One went after only {age}.", tick)
