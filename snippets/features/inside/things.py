"""Finds the thing in the state that a shape is a picture of. If there is any doubt, it is none."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from snippets.features.inside.holdings import Held
from snippets.features.inside.shapes import Shape, bounds, moved
from snippets.features.inside.tree import Path, Roots, children
from snippets.features.inside.wording import SCALARS

MOST_SEARCHED = 30_000  # parts of the state
FAR_APART = 200  # pixels, between shapes of one thing
# The names under which a thing keeps its whereabouts.
WHEREABOUTS = re.compile(r"\W*(x|y|pos|position|place|location|rect|box|cent(er|re))\W*")


class Claim(NamedTuple):
    """A thing that a line held while a shape was drawn."""

    place: tuple[str, int]
    looped: bool
    path: Path  # empty if it is not in the tree


class Things:
    """Has to be made while the state is still as the drawing left it."""

    def __init__(self, roots: Roots, shapes: Sequence[Shape]) -> None:
        self.paths: dict[int, Path] = {}  # the shortest to each object, by its id
        self.members: dict[int, Path] = {}  # the same, as an item of a collection
        self.owners: dict[int, object] = {}
        self.placed: set[int] = set()  # those that keep their whereabouts
        self.search(roots)
        self.claims = {id(shape): list(self.claims_of(shape.held)) for shape in shapes}
        centres: dict[Claim, list[tuple[float, float]]] = defaultdict(list)
        for shape in shapes:
            left, top, right, bottom = bounds(shape)
            centre = moved(shape.matrix, (left + right) / 2, (top + bottom) / 2)
            for claim in self.claims[id(shape)]:
                centres[claim].append(centre)
        self.backdrops = {c.path for c in centres if c.path and is_scattered(c, centres[c])}

    def search(self, roots: Roots) -> None:
        todo: list[tuple[Path, object, object]] = [((n,), v, None) for n, v in roots.items()]
        self.searched = todo  # so that no id is used again
        for path, value, owner in islice(todo, MOST_SEARCHED):  # which grows
            if not (parts := children(value)):
                continue
            is_collection = bool(children(parts.get("[0]")))
            if path[-1].startswith("[") and not (isinstance(owner, tuple) or is_collection):
                self.members.setdefault(id(value), path)
            if id(value) in self.paths:
                continue
            self.paths[id(value)], self.owners[id(value)] = path, owner
            if any(map(WHEREABOUTS.fullmatch, parts)):
                self.placed.add(id(value))
            if not isinstance(value, set | frozenset):  # whose order may not last
                inner = (each for each in parts.items() if type(each[1]) not in SCALARS)
                todo += [((*path, step), part, value) for step, part in inner]

    def claims_of(self, holdings: Sequence[Held]) -> Iterator[Claim]:
        for place, role, values in holdings:
            if role == "target":
                is_part = WHEREABOUTS.fullmatch(self.paths.get(id(values[0]), ("",))[-1])
                owner = self.owners[id(values[0])] if is_part else values[0]
                yield Claim(place, True, self.members.get(id(owner), ()))
            elif role == "looped" and id(values[0]) in self.members:
                yield Claim(place, True, self.members[id(values[0])])
            elif role == "looped" and any(map(WHEREABOUTS.fullmatch, children(values[0]))):
                yield Claim(place, True, ())  # and so no other thing may take its place
            elif placed := [each for each in values if id(each) in self.placed]:
                path = self.paths[id(placed[-1])]
                if len(path) > 1 and WHEREABOUTS.fullmatch(path[-1]):
                    yield Claim(place, False, path[:-1])
                elif len(path) > 1 or role == "lasting":
                    yield Claim(place, False, path)

    def drawn_as(self, shape: Shape) -> Path:
        """A loop's variable comes before all else, and then what the innermost line held."""
        claims = [each for each in self.claims[id(shape)] if each.path not in self.backdrops]
        claims = [each for each in claims if each.looped] or claims
        paths = {each.path for each in claims if each.place == claims[0].place}
        return paths.pop() if len(paths) == 1 else ()


def is_scattered(claim: Claim, centres: list[tuple[float, float]]) -> bool:
    """Did one line draw all over with it, as with a camera? A bridge is long, but thin."""
    extents: list[float] = [max(axis) - min(axis) for axis in zip(*centres, strict=True)]
    return (min if claim.looped else max)(extents) > FAR_APART
