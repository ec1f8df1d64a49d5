"""Turns code as people type and paste it into code that Python reads."""

import re
import textwrap
from collections.abc import Iterator
from functools import lru_cache
from symtable import symtable

from snippets.core.numbers import STRING

# What word processors and web pages put in place of the characters that were meant.
LOOK_ALIKES = str.maketrans(
    dict.fromkeys("‘’‚‛", "'")
    | dict.fromkeys("“”„‟", '"')
    | dict.fromkeys("−–‐‑", "-")
    | dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\u00ad", "")
    | {"×": "*", "≤": "<=", "≥": ">=", "≠": "!="}
)
COMMA_IN_NUMBER = re.compile(r"^ *(\w+) *= *(-?\d+),(\d+) *(#.*)?$", re.MULTILINE)
MOST_CHARACTERS = 200_000
# Python's compiler recurses on each of these, and a browser gives it a small stack.
MOST_NESTED, MOST_CHAINED = 50, 200
STRUCTURE = re.compile(rf"{STRING}|#[^\n]*|\\\n|([][(){{}},\n])|([-+*/%|&^@~]|\.\D)", re.DOTALL)


@lru_cache(maxsize=256)  # since each edit comes with all the others
def tidied(text: str, original: str) -> str:
    """Fits the text to the original's place, on the same lines, or raises a SyntaxError."""
    if len(text) > MOST_CHARACTERS:
        raise complaint(f"An editor holds {MOST_CHARACTERS:,} characters at most.", 1)
    text = re.sub(r"\r\n?", "\n", text)
    refuse_tangles(text)
    try:
        code = parsed(text)
    except SyntaxError:
        try:
            code = parsed(mended(unmarked(text)))
        except SyntaxError as error:
            for _, line, advice in decimal_commas(text, original):
                if line == error.lineno:
                    raise complaint(advice, line) from None
            raise
    return textwrap.indent(code, original[: len(original) - len(original.lstrip(" "))])


def decimal_commas(text: str, original: str) -> Iterator[tuple[str, int, str]]:
    """Each new `NAME = 0,84`: the name, its line, and what to say if it leads to an error."""
    for comma in COMMA_IN_NUMBER.finditer(text):
        name, whole, part = comma.group(1, 2, 3)
        if not re.search(rf"^ *{name} *= *-?\d+, *\d", original, re.MULTILINE):
            advice = f"{whole}.{part}" + (f" or {whole}{part}" if len(part) == 3 else "")
            line = text.count("\n", 0, comma.start()) + 1
            yield name, line, f"To Python, a comma separates two values. Write {advice}."


def refuse_tangles(text: str) -> None:
    chains = [0]  # for each open bracket, the operators since its last comma
    for token in STRUCTURE.finditer(text):
        mark, operator = token.groups()
        if operator:
            chains[-1] += 1
        elif mark in ("(", "[", "{"):
            chains.append(0)
        elif mark in (")", "]", "}") and len(chains) > 1:
            chains.pop()
        elif mark == "," or (mark == "\n" and len(chains) == 1):
            chains[-1] = 0
        if len(chains) > MOST_NESTED + 1 or chains[-1] > MOST_CHAINED:
            raise complaint(
                f"This is more than Python can read in a browser: {MOST_NESTED} brackets deep, "
                f"or {MOST_CHAINED} operators in a row. Work it out in steps, or in a loop.",
                text.count("\n", 0, token.start()) + 1,
            )


def unmarked(text: str) -> str:
    """Takes out Markdown's fences, and the prompts of Python's shell."""
    text = re.sub(r"(?m)^ *(```|~~~)\w* *$", "", text)
    prompted = re.search(r"(?m)^ *>>>( |$)", text)
    return re.sub(r"(?m)^( *)(>>>|\.\.\.)( |$)", r"\1", text) if prompted else text


def parsed(text: str) -> str:
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise complaint("This line holds an invisible null character. Type it afresh.", line)
    text = textwrap.dedent(text) if re.match(r"\n*[ \t]", text) else text
    symtable(text, "<edit>", "exec")  # it parses, and builds no tree for us to throw away
    return text


def mended(text: str) -> str:
    """Swaps look-alikes, except in the strings and comments where they may be meant."""
    kept_or_other = r"""(\"\"\".*?\"\"\"|"[^"\n]*"|'[^'\n]*'|#[^\n]*)|[^"'#]+"""
    text = re.sub(
        kept_or_other, lambda m: m[1] or m[0].translate(LOOK_ALIKES), text, flags=re.DOTALL
    )
    return re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(4), text)


def complaint(message: str, line: int) -> SyntaxError:
    return SyntaxError(message, ("", line, 1, ""))
