"""Hills from a seed, with three pads cut into them."""

from game.cabinets.lander.rules.state import WIDTH, Ground, Pad
from game.engine.maths import lerp
from game.engine.rng import Stream, between, roll, stream

STEP = 8  # pixels from one post to the next
POSTS = WIDTH // STEP
HILL_POSTS = 6  # from a summit or a hollow to the next
HIGHEST, LOWEST = 450, 570
ROUGHNESS = 4


def new_ground(seed: int, site: int) -> Ground:
    """Make hills, with a landing pad in each third of the screen."""
    rng = stream(seed, f"ground {site}")
    posts, pads = hills(rng), []
    kinds = sorted(pad_kinds(site), key=lambda _: roll(rng))
    for third, (steps, worth) in enumerate(kinds):
        slack = POSTS // 3 - steps - 4
        first = third * POSTS // 3 + 2 + int(between(rng, 0, slack + 1))
        last = first + steps
        y = level(posts, first, last)
        pads.append(Pad(first * STEP, last * STEP, y, worth))
    return Ground(tuple(posts), tuple(pads))


def level(posts: list[float], first: int, last: int) -> float:
    """Flatten these posts into a pad, and return the pad's y."""
    y = (posts[first] + posts[last]) // 2
    posts[first : last + 1] = [y] * (last + 1 - first)
    for away, share in (1, 0.3), (2, 0.65):
        for post in first - away, last + away:
            if 0 < post < POSTS:
                posts[post] = lerp(y, posts[post], share)
    return y


def pad_kinds(site: int) -> list[tuple[int, int]]:
    """Each pad's width in steps, and its worth. Later pads shrink."""
    lost = min(site // 2, 4)
    return [(13 - lost, 1), (10 - lost * 3 // 4, 2), (7 - lost // 4, 4)]


def hills(rng: Stream) -> list[float]:
    """Random ground heights, whose two ends match so that they wrap."""
    count = POSTS // HILL_POSTS
    turns = [between(rng, HIGHEST, LOWEST) for _ in range(count)]
    posts = [
        lerp(y, turns[(turn + 1) % count], post / HILL_POSTS)
        + between(rng, -ROUGHNESS, ROUGHNESS)
        for turn, y in enumerate(turns)
        for post in range(HILL_POSTS)
    ]
    return [*posts, posts[0]]


def ground_y(ground: Ground, x: float) -> float:
    """Where the surface is, under any x."""
    post, t = int(x // STEP) % POSTS, x % STEP / STEP
    return lerp(ground.posts[post], ground.posts[post + 1], t)
