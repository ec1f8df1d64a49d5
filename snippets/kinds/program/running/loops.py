"""Reads a program's loops, for proof that one cannot end. Any doubt counts in the loop's favour."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, partial
from types import FrameType
from typing import Any

from snippets.kinds.program.running.rewriting import Survey, Waiting, name_of

SCALARS = bool, int, float, str, type(None)
CONTAINERS = list, tuple, set, dict
FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef
MAY_CATCH = ast.Try, ast.TryStar, ast.With
BLOCKS = ast.While, ast.For, *MAY_CATCH, *FUNCTIONS
WAYS_OUT = ast.Raise, ast.Assert, ast.Await
CALLS_OUT = {"exit", "quit", "_exit", "exec", "setattr"}
GROWING, SHRINKING = {"append", "insert"}, {"remove", "pop", "clear"}
UNKNOWN = object()


class Outline:
    """A whole program, in which everything goes by name."""

    def __init__(self, sources: Mapping[str, str]) -> None:
        self.survey = survey = Survey()
        self.blocks: dict[str, list[Any]] = {}  # by path, each before those that it holds
        for path, text in sources.items():
            survey.visit(tree := ast.parse(text, path), [])
            self.blocks[path] = [node for node in ast.walk(tree) if isinstance(node, BLOCKS)]
        self.waiting = Waiting(survey)
        self.runs: dict[str, list[ast.AST]] = defaultdict(list)  # what the use of a name may run
        for function in (node for kind in FUNCTIONS for node in survey.nodes[kind]):
            self.runs[function.name].append(function)
        for kind in survey.nodes[ast.ClassDef]:
            special = (each for each in kind.body if getattr(each, "name", "").startswith("__"))
            self.runs[kind.name] += *kind.bases, *special
        for alias in survey.nodes[ast.alias]:
            self.runs[alias.asname].append(ast.Name(alias.name, ast.Load()))
        self.loop = cache(partial(Loop, outline=self))

    def around(self, path: str, line: int) -> list[Any]:
        """Lists the blocks of one function that hold a line, with the outermost first."""
        found: list[Any] = []
        for block in self.blocks[path]:
            if block.lineno <= line <= block.end_lineno:
                found = [] if isinstance(block, FUNCTIONS) else [*found, block]
        return found

    def reached_from(self, start: ast.AST) -> set[ast.AST]:
        """Gives all the code that a statement may run. A variable may hold any callback."""
        callbacks = [node for name in self.waiting.passed_round for node in self.runs[name]]
        callbacks += self.survey.nodes[ast.Lambda]
        variables = self.waiting.variables | {""}  # what is called may have no name, as in `f[0]()`
        found: set[ast.AST] = set()
        pending = [start]
        while pending:
            if (node := pending.pop()) not in found:
                found.add(node)
                pending += *ast.iter_child_nodes(node), *self.runs[name_of(node)]
                if isinstance(node, ast.Call) and name_of(node.func) in variables:
                    pending, callbacks = pending + callbacks, []
        return found


class Loop:
    """Says what one loop's text, and that of all that it may call, allows it to do."""

    def __init__(self, node: ast.While | ast.For, outline: Outline) -> None:
        self.node: Any = node
        self.parents, self.own = outline.survey.parents, set(ast.walk(node))
        self.reached = outline.reached_from(node)
        self.names = set(map(name_of, self.reached))
        self.yields = any(isinstance(each, ast.Yield | ast.YieldFrom) for each in self.own)
        self.may_leave = (
            any(breaks(node))
            or any(isinstance(each, ast.Return) for each in self.own)
            or any(isinstance(each, WAYS_OUT) for each in self.reached)
            or any(map(outline.waiting.may_wait, self.reached))
            or bool(self.names & CALLS_OUT)
        )
        sharing = (each for each in self.reached if isinstance(each, ast.Global | ast.Nonlocal))
        shared = {name for each in sharing for name in each.names}
        self.stores: dict[str, list[ast.AST]] = defaultdict(list)  # the statements, by name
        for each in filter(is_stored, self.reached):
            if isinstance(each, ast.Attribute) and name_of(each.value) == "self":
                function = outline.survey.holder(each, FUNCTIONS)
                if each in self.own or getattr(function, "name", "") != "__init__":
                    self.stores[f".{each.attr}"].append(self.parents[each])
            elif each in self.own or isinstance(each, ast.Attribute) or name_of(each) in shared:
                self.stores[name_of(each)].append(self.parents[each])

    def is_assigned(self, node: ast.AST) -> bool:
        """A field of `self` is listed with its dot, since it cannot be a plain variable."""
        as_a_field = isinstance(node, ast.Attribute) and self.stores[f".{node.attr}"]
        return bool(as_a_field or self.stores[name_of(node)])

    def is_stuck(self, frame: FrameType) -> bool:
        """Is this `while`, whose condition has just held, sure to find that it always does?"""
        test = self.node.test
        return not self.may_leave and (self.is_fixed(test, frame) or self.runs_away(test, frame))

    def sizes(self, frame: FrameType) -> tuple[int, ...]:
        """Measures the lists in the condition, which may yet be changed under other names."""
        values = (value_of(each, frame) for each in ast.walk(self.node.test))
        return tuple(len(value) for value in values if type(value) in CONTAINERS)

    def is_fixed(self, node: ast.AST, frame: FrameType) -> bool:
        """Has an expression the same value on every turn?"""
        match node:
            case ast.Name() | ast.Attribute():
                kind = type(value_of(node, frame))
                steady = kind in SCALARS or (kind in CONTAINERS and self.keeps_its_size(node))
                return steady and not any(map(self.is_assigned, ast.walk(node)))
            case ast.Call(ast.Name("len" | "abs"), [argument]):
                return self.is_fixed(argument, frame)
            case ast.Compare() | ast.BoolOp() | ast.BinOp() | ast.UnaryOp() | ast.Constant():
                parts = (each for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr))
                return all(self.is_fixed(each, frame) for each in parts)
        return False

    def keeps_its_size(self, node: ast.AST) -> bool:
        """Is only the size of this list wanted here, and is it only read under this name?"""
        if not isinstance(self.parents[node], ast.Call | ast.While | ast.UnaryOp):
            return False
        name = name_of(node)
        for use in (self.parents.get(each) for each in self.reached if name_of(each) == name):
            match use:
                case ast.Subscript(ctx=ast.Load()) | ast.Call(ast.Name("len" | "print")):
                    pass
                case ast.While() | ast.If() | ast.For() | ast.Compare() | ast.UnaryOp():
                    pass
                case _:
                    return False
        return True

    def runs_away(self, test: ast.expr, frame: FrameType) -> bool:
        """Does a counter step away from the bound that it has to reach, or stand still?"""
        match test:
            case ast.Compare(ast.Name() as counter, [ast.cmpop() as relation], [bound]):
                gap = self.number(bound, frame), value_of(counter, frame)
            case _:
                return False
        steps = [self.step(statement, frame) for statement in self.stores[counter.id]]
        if isinstance(relation, ast.Eq) or not {*map(type, [*gap, *steps])} <= {int, float}:
            return False
        return all(
            step == 0 or (gap[0] < gap[1] if step > 0 else gap[0] > gap[1]) for step in steps
        )

    def step(self, statement: ast.AST, frame: FrameType) -> Any:
        """Gives what a statement of the loop's own adds to a variable, if that is fixed."""
        match statement:
            case ast.AugAssign(_, ast.Add() | ast.Sub() as sign, amount) if statement in self.own:
                if type(size := self.number(amount, frame)) in (int, float):
                    return size if isinstance(sign, ast.Add) else -size
        return UNKNOWN

    def number(self, node: ast.expr, frame: FrameType) -> Any:
        """Gives the value of an expression, if it is fixed."""
        return evaluated(node, frame) if self.is_fixed(node, frame) else UNKNOWN

    def gap(self, frame: FrameType) -> float | None:
        """Gives how far an `a < b` that is a `while`'s only way out has still to go."""
        acts = any(isinstance(each, ast.Call | ast.NamedExpr) for each in ast.walk(self.node.test))
        match None if acts or self.may_leave else self.node.test:
            case ast.Compare(left, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE()], [right]):
                first, second = evaluated(left, frame), evaluated(right, frame)
                if {type(first), type(second)} <= {int, float}:
                    return abs(first - second)  # type: ignore[no-any-return]
        return None

    def items(self, frame: FrameType) -> int:
        """Counts what is in the lists that the loop adds to."""
        methods = (each for each in self.reached if isinstance(each, ast.Attribute))
        found = [value_of(each.value, frame) for each in methods if each.attr in GROWING]
        return sum(len(each) for each in found if type(each) is list)

    def feeds_itself(self) -> bool:
        """Does every turn of this `for` add to the list that it goes through?"""
        skips = any(isinstance(each, ast.Continue | ast.Delete) for each in self.reached)
        if self.may_leave or self.yields or skips or self.names & SHRINKING:
            return False
        calls = (each.value for each in self.node.body if isinstance(each, ast.Expr))
        called = {ast.unparse(each.func) for each in calls if isinstance(each, ast.Call)}
        source = source_of(self.node)
        grows = any(f"{ast.unparse(source)}.{method}" in called for method in GROWING)
        return grows and not self.is_assigned(source)


def is_stored(node: ast.AST) -> bool:
    return isinstance(node, ast.Name | ast.Attribute) and not isinstance(node.ctx, ast.Load)


def breaks(block: ast.AST) -> Iterator[ast.Break]:
    """Gives the `break`s inside a block, but for those that only leave a loop inside it."""
    for node in ast.iter_child_nodes(block):
        if isinstance(node, ast.Break):
            yield node
        elif isinstance(node, ast.While | ast.For):
            yield from breaks(ast.Module(node.orelse, []))
        else:
            yield from breaks(node)


def source_of(loop: ast.For) -> ast.expr:
    match loop.iter:
        case ast.Call(ast.Name("enumerate"), [source, *_]):
            return source
    return loop.iter


def evaluated(node: ast.expr, frame: FrameType) -> Any:
    try:
        return eval(compile(ast.Expression(node), "", "eval"), frame.f_globals, frame.f_locals)
    except Exception:
        return UNKNOWN


def value_of(node: ast.AST, frame: FrameType) -> Any:
    """Reads `name` or `name.field`, and runs none of the program's code to do it."""
    match node:
        case ast.Name(name):
            return frame.f_locals.get(name, frame.f_globals.get(name, UNKNOWN))
        case ast.Attribute(owner, field) if type(found := value_of(owner, frame)).__dictoffset__:
            return vars(found).get(field, UNKNOWN)
    return UNKNOWN
