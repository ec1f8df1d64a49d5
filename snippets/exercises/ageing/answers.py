from snippets.exercise import Answer, Exercise
from snippets.variant import Body, Change

AGE = "game/engine/particles.py:age"
SIEVE = "    pool[:] = [speck for speck in pool if speck.life > 0]\n"


def changed(old: str, new: str) -> Answer:
    return (Change(AGE, new, old=old),)


EXERCISE = Exercise(
    editors=(AGE,),
    starter=(
        Body(
            AGE,
            """
            for speck in pool:
                speck.x += speck.vx
                speck.y += speck.vy
            """,
        ),
    ),
    solution=(),
    also_right=(
        Body(
            AGE,
            """
            for place in range(len(pool) - 1, -1, -1):
                p = pool[place]
                p.x, p.y, p.life = p.x + p.vx, p.y + p.vy, p.life - p.decay
                p.vx = p.vx * p.emitter.drag
                p.vy = (p.vy + p.emitter.gravity) * p.emitter.drag
                if not p.life > 0:
                    del pool[place]
            """,
        ),
    ),
    wrong={
        "missed its turn": changed(
            SIEVE, "        if speck.life <= 0:\n            pool.remove(speck)\n"
        ),
        "still in the pool": changed("pool[:] =", "pool ="),
        "does not slow down": changed("        speck.vx *= emitter.drag\n", ""),
        "gravity": changed(" + emitter.gravity", ""),
        "should lose": changed("life -= speck.decay", "life *= 1 - speck.decay"),
        "too soon": changed("speck.life > 0", "speck.life > 0.5"),
        "order": changed("for speck in pool if", "for speck in pool[::-1] if"),
        "drops one that has": changed("speck.life > 0", "speck.life <= 0"),
    },
)
