"""Picks the next kind of thing: by chance, but in fair shares."""

from game.engine.noise import evened, perlin
from game.sim.difficulty import helicopter_share
from game.sim.state import Spawner

FIRST_JET_LEVEL = 2


def targets(level: float) -> dict[str, float]:
    """How often each kind should come, as shares of their total."""
    shares = {"depot": 0.2, "laser": 0.02}
    shares["jet"] = 0.1 if level >= FIRST_JET_LEVEL else 0
    rest = 0.78 - shares["jet"]
    shares["helicopter"] = rest * helicopter_share(level)
    shares["ship"] = rest - shares["helicopter"]
    return shares


MOOD_DRIFT = 0.37  # how far along the noise each deal moves
MOOD_WEIGHT = 1.0  # the most that a mood adds to a kind's credit


def mood(spawner: Spawner, place: int) -> float:
    """A bonus for one kind, which drifts between 0 and 1."""
    seed = spawner.mood_seed + place
    return evened(perlin(seed, spawner.dealt * MOOD_DRIFT))


def deal(spawner: Spawner, shares: dict[str, float], due: str) -> str:
    """Pick the kind with the most credit and mood, or else `due`.

    Every kind gains its share as credit, and the one picked pays 1. If
    `due` names a kind, that kind is picked whatever its credit.
    """
    total = 0.0
    for share in shares.values():
        total += share
    claims = {}
    for place, (kind, share) in enumerate(shares.items()):
        credit = spawner.credit.get(kind, 0) + share / total
        spawner.credit[kind] = credit
        if share > 0:
            claims[kind] = credit + MOOD_WEIGHT * mood(spawner, place)
    dealt = due or max(claims, key=lambda kind: claims[kind])
    spawner.credit[dealt] -= 1
    spawner.dealt += 1
    return dealt
