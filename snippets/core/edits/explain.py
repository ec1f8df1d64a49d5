"""Says in plain words what went wrong, and finds the reader's line that it came from."""

import re
import sys
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from errno import ENOSPC
from traceback import walk_tb

from snippets.core.edits.tidy import decimal_commas
from snippets.core.faults import UnplayableResult
from snippets.core.importing.game_copy import PREFIX
from snippets.core.importing.guard import EndlessLoop
from snippets.core.importing.pulse import OverLimit
from snippets.core.importing.unavailable import ENDS_PYTHON
from snippets.core.messages import MOST_SAVED_BYTES, MOST_SAVED_FILES
from snippets.source import Files, Span

NESTED = 0x10  # inspect.CO_NESTED, without the wait for that module
IMPORTED_FROM = {"array": "array", "dataclass": "dataclasses"}


def places_of(error: BaseException) -> list[tuple[str, int]]:
    """Lists the path and line of each call that led to an error, with the most telling last."""
    places = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1))
    if isinstance(error, RecursionError):  # the last straw can be any line: go by the commonest
        places.sort(key=Counter(places).__getitem__)
    return places


def place_of(error: BaseException, spans: dict[str, Span]) -> tuple[str, int] | None:
    """The innermost edit that was running when the error came, and the line within it."""
    for path, line in reversed(places_of(error)):
        for reference, span in spans.items():
            if span.holds(path, line):
                return reference, line - span.first + 1
    return None


def surfacing(error: BaseException, files: Files, marked: Span | None = None) -> str:
    """Says where an error showed up, unless that was within the lines that are `marked`."""
    calls = [(frame.f_code, line) for frame, line in walk_tb(error.__traceback__)]
    calls = [(code, line) for code, line in calls if code.co_filename in files]
    calls = [(code, line) for code, line in calls if not code.co_filename.startswith("snippets/")]
    if not calls or isinstance(error, ImportError | UnplayableResult | RecursionError):
        return ""
    code, line = calls[-1]
    if marked and marked.holds(code.co_filename, line):
        return ""
    where = code.co_filename if "<" in code.co_name else f"`{code.co_name}` ({code.co_filename})"
    return f" It showed up in {where}, after this edit."


def comma_behind(
    error: BaseException, text: str, before: str, files: Files
) -> tuple[int, str] | None:
    """Finds a `FRICTION = 0,84`, which is good Python and fails only where a number is wanted."""
    if not (isinstance(error, TypeError) and re.search("tuple|sequence", str(error))):
        return None
    running = "\n".join(files.get(path, "") for path in dict(places_of(error)))
    for name, line, advice in decimal_commas(text, before):
        in_a_sum = re.search(rf"[-+*/<>]=? *\b{name}\b(?!\[)|\b{name} *[-+*/<>]", running)
        was_a_number = re.search(rf"(?m)^ *{name} *= *-?[\d.]+ *(#|$)", before)
        if was_a_number or (in_a_sum and name in names_used(error)):
            return line, advice
    return None


def first_change(before: str, after: str) -> int:
    """The first line of `after` that `before` does not have in the same place."""
    old, new = before.split("\n"), after.rstrip("\n").split("\n")
    pairs = enumerate(zip(old, new, strict=False), start=1)
    return next((line for line, (a, b) in pairs if a != b), min(len(old), len(new)))


def explained(error: BaseException) -> str:
    said = re.sub(rf"{PREFIX}\d+\.|(?<=')program\.", "", str(error))[:300]
    match error:
        case UnplayableResult() | EndlessLoop() | OverLimit():
            return said
        case RecursionError():
            return (
                "A function keeps calling itself, past the limit on depth. Does anything stop it?"
            )
        case MemoryError():
            return "This asks for more memory than the limit allows. Is something far too big?"
        case ZeroDivisionError():
            return "This divides by zero."
        case OverflowError():
            return "A number has grown too big for Python to work with."
        case SyntaxError():
            return unreadable(error)
        case ModuleNotFoundError():
            return f"There is no module named `{error.name}` here."
        case ImportError() if wanted := re.match(r"cannot import name '(\w+)' from '(.*?)'", said):
            return f"`{wanted[1]}` is imported from {wanted[2]}, which does not define it."
        case SystemExit():
            return ENDS_PYTHON.format("sys.exit")
        case UnboundLocalError() if unbound := re.search(r"'(\w+)'", said):
            return without_a_value(unbound[1], error)
        case NameError(name=str(name)):
            return unknown(name, names_in_scope(error))
        case TypeError() | AttributeError() if "NoneType" in said:
            return f"Something is None where a value is needed. Is a `return` missing? ({said})"
        case AttributeError(name=str(name)):
            return sentence(said) + ("" if "?" in said else suggestion(name, dir(error.obj)))
        case KeyError():
            return f"There is no entry for {said}."
        case IndexError():
            return "This asks for an item past the end of a list."
        case TypeError() if "argument" in said and "must be" not in said:
            return sentence(f"The arguments do not fit: {said}")
        case TypeError():
            return sentence(f"A value is of the wrong kind: {said}")
        case OSError() if error.errno == ENOSPC:
            limit = f"{MOST_SAVED_FILES} files, and {MOST_SAVED_BYTES // 10**6} MB in all"
            return f"OSError: {sentence(said)} A game may save {limit}."
        case NotImplementedError():
            return "This part is still to be written."
    return f"{type(error).__name__}: {said}" if said else f"This raises {type(error).__name__}."


def sentence(words: str) -> str:
    return words if words.endswith((".", "?")) else f"{words}."


def unreadable(error: SyntaxError) -> str:
    if error.msg.endswith(".") and error.msg[0].isupper():
        return error.msg
    if isinstance(error, IndentationError):
        return f"The indentation is off: {error.msg}."
    if error.msg.startswith("unterminated"):  # its own line number counts from the editor's top
        return "A string is opened and never closed, on this line or above it."
    if "invalid character" in error.msg or "non-printable" in error.msg:
        return f"Python cannot read this line: {error.msg}. Delete it, or type a plain one."
    return f"Python cannot read this line: {error.msg.rstrip('.?')}."


def unknown(name: str, known: Iterable[str]) -> str:
    return f"Nothing is named `{name}` here.{suggestion(name, known)}{missing_import(name)}"


def shadowed(name: str, function: str, outside: str = "global") -> str:
    return (
        f"`{function}` assigns to `{name}`, so Python takes it for a new variable of that "
        f"function's own. To change the one outside, start the function with `{outside} {name}`."
    )


def without_a_value(name: str, error: BaseException) -> str:
    *_, (frame, _) = walk_tb(error.__traceback__)
    function = frame.f_code.co_name
    if name in frame.f_globals:
        return shadowed(name, function)
    outside = "nonlocal" if frame.f_code.co_flags & NESTED else "global"
    return (
        f"`{name}` is used before it is given a value. To keep it from one call to the next, "
        f"give it a value above `{function}`, and start the function with `{outside} {name}`."
    )


def names_used(error: BaseException) -> set[str]:
    """Gives the names that the running functions use."""
    return {name for frame, _ in walk_tb(error.__traceback__) for name in frame.f_code.co_names}


def names_in_scope(error: BaseException) -> list[str]:
    *_, (frame, _) = walk_tb(error.__traceback__)
    return [*frame.f_locals, *frame.f_globals]


def missing_import(name: str) -> str:
    if name in IMPORTED_FROM:
        return f" Is `from {IMPORTED_FROM[name]} import {name}` missing from the top?"
    if name == "pygame" or name in sys.stdlib_module_names:
        return f" If you mean the module, put `import {name}` at the top."
    return ""


def suggestion(name: str, known: Iterable[str]) -> str:
    private = name.startswith("_")
    by_case = {other.lower(): other for other in known if private or other[:1] != "_"}
    close = get_close_matches(name.lower(), by_case, n=1, cutoff=0.7)
    return f" Did you mean `{by_case[close[0]]}`?" if close else ""
