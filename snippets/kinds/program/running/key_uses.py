"""Finds where a program's text reads each key. All this goes by name, and none of it is run."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from snippets.kinds.program.pygame_web.key import CODES, KEYS
from snippets.kinds.program.running.rewriting import Survey

T = TypeVar("T", int, str)

CONSTANT = re.compile(r"(?:K|KSCAN)_(\w+)|KMOD_([LR]?)(SHIFT|CTRL|ALT|META|GUI)")
OUR_MODULES = "pygame", "pg", "locals", "constants"
OF_A_KEY = "key", "scancode", "unicode"
DIGITS = range(ord("0"), ord("9") + 1)
USUAL = "LEFT", "RIGHT", "UP", "DOWN", "SPACE", "RETURN"


class KeyUses:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.parents = survey, survey.parents
        self.mentions: dict[str, list[Any]] = defaultdict(list)  # of each name or attribute
        self.values: dict[str, list[Any]] = defaultdict(list)  # all that each may be given
        self.places: dict[int, list[Any]] = defaultdict(list)  # of each key, by pygame's number
        self.typing = False  # does it take text, or keys that it never names?
        self.gather_names()
        self.events = {"event", *(word(each.value) for each in self.mentions["type"] if dot(each))}
        self.find_constants()
        self.find_numbers()
        self.find_letters()
        self.find_names()
        self.find_input()

    def gather_names(self) -> None:
        nodes = self.survey.nodes
        for node in *nodes[ast.Name], *nodes[ast.Attribute]:
            if type(node.ctx) is ast.Load:
                self.mentions[word(node)].append(node)
        for alias in nodes[ast.alias]:
            self.mentions[alias.name] += self.mentions.get(alias.asname, [])
        pairs = [(node.targets[0], node.value) for node in nodes[ast.Assign]]
        pairs += [(node.target, node.value) for node in nodes[ast.AnnAssign] if node.value]
        pairs += [(node.target, node.iter) for node in (*nodes[ast.For], *nodes[ast.comprehension])]
        for target, value in pairs:
            if name := word(getattr(target, "elts", [target])[-1:]):
                self.values[name].append(value)
        for function in nodes[ast.FunctionDef]:
            names = [each.arg for each in function.args.args if each.arg != "self"]
            for call in self.calls(function.name):
                for name, value in zip(names, call.args, strict=False):
                    self.values[name].append(value)

    # The ways of naming a key

    def find_constants(self) -> None:
        """Finds `K_a` and `ord("a")`, alone or at the ends of a range."""
        numbers = {name: number for name in self.mentions if (number := numbered(name))}
        named = {node: numbers[name] for name in numbers for node in self.mentions[name]}
        if any(self.mentions[name] for name in ("KEYDOWN", "KEYUP", "get_pressed")):
            for call in self.calls("ord"):
                match call.args, self.parents[call]:
                    case [ast.Constant(value=str(letter))], parent if len(letter) == 1:
                        if type(parent) is not ast.BinOp:
                            named[call] = ord(letter.lower()[0])
        spans = {node: self.span(node, named) for node in named}
        for node, number in named.items():
            if len(spans[node]) > len(DIGITS):
                self.typing = True
                continue
            self.add([number, *spans[node]], node)
            if type(self.parents[node]) is ast.BinOp and not any(spans.values()):  # K_1 + slot
                self.add(range(number, ord("9") + 1) if number in DIGITS else (), node)
                self.typing |= number == ord("a")

    def span(self, node: ast.AST, named: dict[Any, int]) -> range:
        """Gives the keys from this one to the next that its comparison or `range` names."""
        parent: Any = self.parents[node]
        if type(parent) is ast.Compare and type(parent.ops[0]) in (ast.GtE, ast.LtE):
            parent = parent if len(parent.ops) > 1 else self.parents[parent]
        elif type(parent) is not ast.Call or word(parent.func) != "range":
            return range(0)
        ends = [named[each] for each in ast.walk(parent) if each in named]
        return range(min(ends), max(ends)) if len(ends) == 2 and max(ends) < 128 else range(0)

    def find_numbers(self) -> None:
        """Finds `event.key == 27` and `keys[97]`."""
        polled = [c for c in self.calls("get_pressed", "get_just_pressed") if owner(c) != "mouse"]
        for _, parent in self.uses(polled):
            if type(parent) is ast.Subscript:
                self.add(self.literals(parent.slice, int), parent)
        for node, parent in self.uses(self.of_events("key")):
            self.add(self.matched(node, parent, int), node)

    def find_letters(self) -> None:
        """Finds `event.unicode == "y"`. Any other use of what was typed is typing."""
        spelled = [call for call in self.calls("chr") if word(call.args) == "key"]
        for node, parent in self.uses([*self.of_events("unicode", "text"), *spelled]):
            letters = "".join(self.matched(node, parent, str)).lower()
            self.add(map(ord, letters), node)
            self.typing |= not letters

    def find_names(self) -> None:
        """Finds `key.name(event.key) == "up"`, `key_code("up")` and `getattr(pygame, "K_UP")`."""
        pressed = {node for node, _ in self.uses(self.of_events("key"))}
        naming = [c for c in self.calls("name") if owner(c) == "key" and pressed & {*c.args}]
        for node, parent in self.uses(naming):
            names = [*self.matched(node, parent, str)]
            self.add((CODES.get(name.lower(), 0) for name in names), node)
            self.typing |= not names
        ours = [call for call in self.calls("getattr") if word(call.args) in OUR_MODULES]
        for call in *self.calls("key_code"), *ours:
            given = call.args[1:2] if call in ours else call.args
            names = [n.removeprefix("K_") for n in self.literals(given, str) if n != "K_"]
            self.add((KEYS.get(n) or CODES.get(n.lower(), 0) for n in names or USUAL), call)
            self.typing |= not names  # they come from a file, perhaps

    def find_input(self) -> None:
        for call in self.calls("input"):
            if not dot(call.func):
                self.typing = True
                self.add([KEYS["RETURN"]], call)

    def add(self, numbers: Iterable[int], place: ast.AST) -> None:
        for number in numbers:
            self.places[number].append(place)

    # What else it reads

    def takes_any_key(self) -> bool:
        mentions = (*self.mentions["KEYDOWN"], *self.mentions["KEYUP"])
        holders = (self.survey.holder(node, ast.stmt | ast.match_case) for node in mentions)
        return any(
            not self.asks_which(getattr(each, "test", None) or each.pattern)
            and self.acts_anyway(each.body)
            for each in holders
            if type(each) in (ast.If, ast.While, ast.match_case)
        )

    def asks_which(self, code: ast.AST) -> bool:
        """Does it look at which key was pressed, or at a variable that holds that?"""
        parts = [code, *(value for each in ast.walk(code) for value in self.values[word(each)])]
        words = (word(each) for part in parts for each in ast.walk(part))
        return any(each in OF_A_KEY or numbered(each) for each in words)

    def acts_anyway(self, block: list[Any]) -> bool:
        """Does it do something that depends on no particular key?"""
        return any(
            self.acts_anyway(each.orelse if self.asks_which(each.test) else each.body + each.orelse)
            if type(each) is ast.If
            else self.events.isdisjoint(map(word, ast.walk(each))) and not self.asks_which(each)
            for each in block
        )

    def buttons(self) -> set[Any]:
        """Gives the numbers of the mouse's buttons that it names."""
        names = {"BUTTON_MIDDLE": 2, "BUTTON_RIGHT": 3}
        found = {number for name, number in names.items() if self.mentions[name]}
        if self.mentions["MOUSEBUTTONDOWN"] or self.mentions["MOUSEBUTTONUP"]:
            for node, parent in self.uses(self.of_events("button")):
                found.update(self.matched(node, parent, int))
        polled = [c for c in self.calls("get_pressed", "get_just_pressed") if owner(c) == "mouse"]
        for _, parent in self.uses(polled):
            match parent:
                case ast.Subscript(slice=ast.Constant(value=int(place))) if place in (1, 2):
                    found.add(place + 1)
                case ast.Assign(targets=[ast.Tuple(elts=[_, middle, right])]):
                    given = {2: word(middle), 3: word(right)}
                    found |= {number for number, name in given.items() if self.mentions[name]}
        return found | ({4, 5} if self.mentions["MOUSEWHEEL"] else set())

    # Following values about

    def calls(self, *names: str) -> list[Any]:
        found = (self.parents[node] for name in names for node in self.mentions[name])
        return [each for each in found if type(each) is ast.Call and word(each.func) in names]

    def of_events(self, *fields: str) -> list[Any]:
        found = (node for field in fields for node in self.mentions[field])
        return [node for node in found if dot(node) and word(node.value) in self.events]

    def uses(self, sources: list[Any]) -> Iterator[tuple[Any, Any]]:
        """Follows values through variables and changes of case, to where each is used."""
        waiting, followed = list(sources), set()
        for node in waiting:
            match parent := self.parents[node]:
                case ast.Attribute(attr="lower" | "upper" | "casefold"):
                    waiting.append(self.parents[parent])
                case ast.Assign(targets=[ast.Name(id=name)]) | ast.NamedExpr(ast.Name(id=name)):
                    waiting += [] if name in followed else self.mentions[name]
                    followed.add(name)
                case _:
                    yield node, parent

    def matched(self, node: ast.AST, parent: ast.AST, kind: type[T]) -> Iterator[T]:
        """Gives what a value is compared with, or the keys of the table that it is looked up in."""
        others: list[Any] = []
        match parent:
            case ast.Compare(left, [ast.Eq() | ast.NotEq() | ast.In() | ast.NotIn()], [right]):
                others = [right if left is node else left]
            case ast.Subscript(value=table) | ast.Call(func=ast.Attribute(table, "get")):
                others = [] if table is node else [table]
            case ast.Match(cases=cases):
                patterns = (each for case in cases for each in ast.walk(case.pattern))
                others = [each.value for each in patterns if type(each) is ast.MatchValue]
        return self.literals(others, kind, "keys")

    def literals(self, start: Any, kind: type[T], half: str = "values") -> Iterator[T]:
        """Gives the constants of a kind that code may stand for, from that `half` of any table."""
        waiting, followed = [*start] if type(start) is list else [start], set()
        for node in waiting:
            match node:
                case ast.Constant(value=value) if type(value) is kind:
                    yield value
                case ast.Call(func=ast.Name(id="ord")) if kind is int:
                    letters = "".join(self.literals(node.args, str)).lower()
                    waiting += [ast.Constant(ord(letter)) for letter in letters]
                case ast.Name() | ast.Attribute() if (name := word(node)) not in followed:
                    followed.add(name)
                    # Many a variable holds a number, and few of them are keys.
                    waiting += self.values[name] if kind is str or name.isupper() else []
                case ast.Dict():
                    waiting += getattr(node, half)
                case ast.Tuple(parts) | ast.List(parts) | ast.Set(parts) | ast.JoinedStr(parts):
                    waiting += parts
                case ast.BinOp(left, ast.Add(), right) if kind is str:
                    waiting += left, right
                case ast.Subscript(inner) | ast.FormattedValue(inner) | ast.ListComp(inner):
                    waiting.append(inner)
                case ast.Call(func=ast.Attribute(inner, "items" | "values" | "lower" | "upper")):
                    waiting.append(inner)


def word(node: Any) -> str:
    """Gives the last word of a name such as `pygame.K_a`, or of the first in a list."""
    node = next(iter(node), None) if type(node) is list else node
    return node.id if type(node) is ast.Name else node.attr if dot(node) else ""


def dot(node: Any) -> bool:
    return type(node) is ast.Attribute


def owner(call: Any) -> str:
    return word(call.func.value) if dot(call.func) else ""


def numbered(name: str) -> int:
    """Gives the number of the key that one of pygame's constants stands for, or else 0."""
    if not (found := CONSTANT.fullmatch(name)):
        return 0
    key = found[1] or (found[2] or "L") + found[3]
    return int(KEYS.get(key) or KEYS.get(key.lower(), 0))
