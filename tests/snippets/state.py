"""Edits that keep state in each of the places where a beginner might."""

from textwrap import indent

from tests.support import FILES

JET, PILOT, PICTURE = "game/sim/jet.py", "game/sim/pilot.py", "game/view/picture.py"

# Each defines `more()`, which gives another number on each call, or at least on each tick.
KINDS = {
    "a global": "n = 0\ndef more():\n    global n\n    n += 1\n    return n",
    "a list": "seen = []\ndef more():\n    seen.append(0)\n    return len(seen)",
    "a dict": "D = {'n': [0]}\ndef more():\n    D['n'][0] += 1\n    return D['n'][0]",
    "a deque, a set and a bytearray": "from collections import deque\n"
    "A, B, C = deque(), set(), bytearray()\ndef more():\n"
    "    A.append(0); B.add(len(B)); C.append(0)\n    return len(A) + len(B) + len(C)",
    "an object with slots": "class Wind:\n    __slots__ = ['n']\nW = Wind()\n"
    "def more():\n    W.n = getattr(W, 'n', 0) + 1\n    return W.n",
    "a class attribute": "class Wind:\n    n = 0\ndef more():\n    Wind.n += 1\n    return Wind.n",
    "an attribute of the game's class": "from game.sim.state import Jet as J\n"
    "def more():\n    J.n = getattr(J, 'n', 0) + 1\n    return J.n",
    "a function attribute": "def more():\n    more.n += 1\n    return more.n\nmore.n = 0",
    "a default argument": "def more(seen=[]):\n    seen.append(0)\n    return len(seen)",
    "a closure": "def counter():\n    n = 0\n    def more():\n        nonlocal n\n"
    "        n += 1\n        return n\n    return more\nmore = counter()",
    "another module": "def more():\n    from game.sim import score\n"
    "    score.n = getattr(score, 'n', 0) + 1\n    return score.n",
    "a new file": "def more():\n    from game.sim import wind\n    wind.n += 1\n    return wind.n",
    "the game's own dice": "from game.engine import rng as r\nS = r.stream(1, 'wind')\n"
    "def more():\n    return r.roll(S) * 99",
    "count": "import itertools\nC = itertools.count()\ndef more():\n    return next(C)",
    "a field's factory": "import dataclasses as d, itertools\n@d.dataclass\nclass Tag:\n"
    "    n: int = d.field(default_factory=itertools.count().__next__)\n"
    "def more():\n    return Tag().n",
    "a generator, made late": "G, n = None, 0\ndef more():\n    global G, n\n    n += 1\n"
    "    G = G or (n > 40 and (i for i in range(9999)))\n    return next(G) if G else n",
    "a cache of random numbers": "import functools, random\n@functools.cache\n"
    "def luck(): return random.random()\ndef more():\n    return 99 * (luck() + random.random())",
    "random": "import random\ndef more():\n    return random.uniform(0, 99)",
    "random, imported late": "def more():\n    from random import gauss\n    return gauss(0, 99)",
    "an unseeded Random": "import random\nR = random.Random()\nK = random.random()\n"
    "def more():\n    return R.random() * 99 + K",
    "time": "import time\nT = time.time()\ndef more():\n    return (time.time() - T) * 60",
    "datetime": "from datetime import datetime\ndef more():\n"
    "    return datetime.now().microsecond / 9999",
}


def wrapped(path, function, kind, body):
    """The edits that run some lines, which may call `more()`, after a function of a file."""
    wrapper = f"def {function}(*given, real={function}):\n    result = real(*given)\n"
    text = f"{FILES[path]}\n{KINDS[kind]}\n{wrapper}{indent(body, '    ')}\n    return result\n"
    return {path: text, "game/sim/wind.py": "n = 0\n"}


def in_the_rules(kind):
    return wrapped(JET, "steer", kind, "given[0].x += more() % 7 / 9 - 0.3")


def in_the_pilot(kind):
    return wrapped(PILOT, "pilot", kind, "result = result._replace(faster=more() % 7 < 3)")


def in_the_drawing(kind):
    return wrapped(PICTURE, "draw", kind, "given[0].circle(12345, more(), 1, 0xFFFFFF)")
