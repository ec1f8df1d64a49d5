"""Sets out the keys that a program reads as its controls: crosses, and single keys."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from string import digits
from typing import Any

from snippets.core.messages import Controls
from snippets.kinds.program.pygame_web.key import KEYS
from snippets.kinds.program.running import keyboard
from snippets.kinds.program.running.key_uses import KeyUses
from snippets.kinds.program.running.rewriting import Modules, Survey, modules_in_use, surveyed

ARROWS, WASD = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"), ("a", "d", "w", "s")
PLAIN = "Space Escape Tab Backspace Delete Insert Home End PageUp PageDown CapsLock"
# By pygame's number: what the key types, or else the browser's word for it.
NAMES = {
    **{KEYS[ours]: theirs for theirs, ours in keyboard.FIXED.items()},
    **{KEYS[keyboard.RENAMED[name]]: name for name in ("Enter", *ARROWS)},
    **{KEYS[name.upper()]: name for name in (*PLAIN.split(), *(f"F{n}" for n in range(1, 13)))},
    **{number: chr(number) for number in range(33, 127) if not chr(number).isupper()},
}
# The first of each pair needs no button if it only ever does what the second does.
TWINS = {
    **dict(zip(WASD, ARROWS, strict=True)),
    **{f"{name}Right": f"{name}Left" for name in keyboard.HELD_WITH},
    **{f"Numpad{digit}": digit for digit in digits},
    **{"NumpadEnter": "Enter", "NumpadAdd": "+", "NumpadSubtract": "-"},
}
BUTTONS = {3: "RightClick", 2: "MiddleClick", 4: "WheelUp", 5: "WheelDown"}
FIRST = "Space", "Enter"  # which are nearest to the thumb
MOST_LETTERS = 12  # beyond which they are easier to find on a keyboard
GROUPS = ast.BoolOp, ast.BinOp, ast.MatchOr, ast.Tuple, ast.List, ast.Set
TABLES = ast.Tuple, ast.List, ast.Set, ast.Dict


def controls_of(files: Mapping[str, str], main: str) -> Controls:
    """Finds the keys that the modules in use read, and not those of a level editor beside them."""
    return read_from(modules_in_use(files, main))


@lru_cache(maxsize=4)
def read_from(files: Modules) -> Controls:
    survey = survey_of(files) or survey_of(tuple(f for f in files if survey_of((f,)))) or Survey()
    uses = KeyUses(survey)
    places = {NAMES[number]: nodes for number, nodes in uses.places.items() if number in NAMES}
    names = set(places) - needless(places, survey)
    crosses = [[n if n in names else "" for n in c] for c in (WASD, ARROWS) if steers(c, names)]
    rest = sorted(names.difference(FIRST, *crosses), key=lambda name: (name.isdigit(), name))
    keys = [name for name in FIRST if name in names] + rest
    letters = [name for name in keys if len(name) == 1 and name.isalnum()]
    typing = uses.typing or len(letters) > MOST_LETTERS
    if len(letters) > MOST_LETTERS:
        keys = [name for name in keys if name not in letters]
    if not (typing or names.intersection(FIRST)) and wants_a_key(uses, names):
        keys.insert(0, "Space")
    buttons = uses.buttons()
    keys += [name for number, name in BUTTONS.items() if number in buttons]
    mouse = any(uses.mentions[name] for name in ("mouse", "MOUSEBUTTONDOWN", "MOUSEBUTTONUP"))
    mouse |= bool(uses.mentions["MOUSEMOTION"])
    return Controls(crosses=crosses, keys=keys, typing=typing, mouse=mouse)


def survey_of(files: Modules) -> Survey | None:
    try:
        return surveyed(files)[1]
    except (SyntaxError, ValueError):
        return None  # a broken file may be sent as it is, and says so when it is run


def wants_a_key(uses: KeyUses, names: set[str]) -> bool:
    """Says whether it waits for any key, or hears of keys and names none."""
    hears = uses.mentions["KEYDOWN"] or uses.mentions["KEYUP"]
    return bool(hears) and (not names or uses.takes_any_key())


def steers(cross: tuple[str, ...], names: set[str]) -> bool:
    """Says whether it reads two opposite keys, since S and D alone may be Save and Debug."""
    left, right, up, down = (name in names for name in cross)
    return (left and right) or (up and down)


def needless(places: dict[str, list[Any]], survey: Survey) -> set[str]:
    """Finds the keys that are only another way to press their twins."""
    twins = {name: twin for name, twin in TWINS.items() if name in places and twin in places}
    if not twins:
        return set()
    groups = {name: [{*groups_of(n, survey)} for n in nodes] for name, nodes in places.items()}
    members = defaultdict(set)
    for name, each in groups.items():
        for group in set().union(*each):
            members[group].add(name)

    def is_needless(name: str, twin: str) -> bool:
        others = {*WASD, *ARROWS} - {name, twin}
        beside = [[members[g] for g in each if twin in members[g]] for each in groups[name]]
        return all(beside) and any(others.isdisjoint(keys) for each in beside for keys in each)

    return {name for name, twin in twins.items() if is_needless(name, twin)}


def groups_of(node: Any, survey: Survey) -> Iterator[object]:
    """Gives what a mention has in common with others that do the same: an `or`, or a result."""
    while not isinstance(node, ast.stmt):
        child, node = node, survey.parents[node]
        if isinstance(node, GROUPS):
            yield node
        elif type(node) is ast.Dict and child in node.keys:
            yield node, ast.dump(node.values[node.keys.index(child)])
        if isinstance(node, TABLES) or (type(node) is ast.Call and len(node.args) != 1):
            return  # what is round it may hold one of these for each player
    if type(node) is ast.If:
        result = "".join(map(ast.dump, node.body))
        while node in getattr(survey.parents[node], "orelse", ()):
            node = survey.parents[node]
        yield survey.parents[node], result
