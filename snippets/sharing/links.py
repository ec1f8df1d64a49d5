"""Packs edits and a run into the fragment of a link, and unpacks what a stranger has packed."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from difflib import unified_diff
from io import StringIO
from tokenize import NUMBER, TokenError, generate_tokens
from typing import Any, NamedTuple

from snippets.protocol import Refused

VERSION = 1
MOST_CHARACTERS = 200_000
MOST_UNPACKED_BYTES = 2_000_000
DAMAGED = "This link is damaged, or was cut off on its way to you. Ask for it again."


class Link(NamedTuple):
    edits: dict[str, str]
    scene: str
    switch: str
    beside: bool
    settings: dict[str, Any]
    seed: int
    start: int
    title: bool
    controls: str  # spelled as in a recording
    ticks: int  # the pilot flies from the end of the controls up to here


def packed(link: Link) -> str:
    data = json.dumps(link._asdict(), separators=(",", ":")).encode()
    fragment = f"share={VERSION}." + urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    if len(fragment) > MOST_CHARACTERS or len(data) > MOST_UNPACKED_BYTES:
        raise Refused("This is too much for a link. Download the game, and send the zip.")
    return fragment


def unpacked(fragment: str) -> Link:
    if len(fragment) > MOST_CHARACTERS:
        raise Refused(f"This link is too long: the limit is {MOST_CHARACTERS:,} characters.")
    # Mail wraps a long link, and a sentence leaves its full stop or bracket on the end.
    bare = re.sub(r"(?i)\s|%0[9ad]|%20", "", fragment.replace("%3D", "="))
    found = re.match(r"share=(\d{1,9})\.([\w-]*)", bare, re.ASCII)
    if not found:
        raise Refused(DAMAGED)
    if int(found[1]) > VERSION:
        raise Refused("This link was made by a newer Upriver than the one on this site.")
    try:
        inflater = zlib.decompressobj()
        data = inflater.decompress(urlsafe_b64decode(found[2] + "=="), MOST_UNPACKED_BYTES)
        if len(data) == MOST_UNPACKED_BYTES:
            raise Refused("This link holds too much: the limit is 2 MB, once unpacked.")
        link = Link(**json.loads(data, parse_constant=int))
    except (ValueError, TypeError, RecursionError, zlib.error):
        raise Refused(DAMAGED) from None
    kinds = dict, str, str, bool, dict, int, int, bool, str, int
    if not inflater.eof or tuple(map(type, link)) != kinds:
        raise Refused(DAMAGED)
    if not all(isinstance(text, str) for text in link.edits.values()):
        raise Refused(DAMAGED)
    return link._replace(edits={ref: re.sub(r"\r\n?", "\n", t) for ref, t in link.edits.items()})


def only_numbers_differ(before: str, after: str) -> bool:
    """Is all else the same, comments included? Only then may an edit run unseen."""

    def skeleton(text: str) -> list[str]:
        words: list[str] = []
        for token in generate_tokens(StringIO(text.rstrip("\n") + "\n").readline):
            if token.type == NUMBER and words[-1:] == ["-"]:
                words.pop()
            words.append("0" if token.type == NUMBER else token.string)
        return words

    try:
        return skeleton(before) == skeleton(after)
    except (TokenError, SyntaxError, ValueError):
        return False


def differences(before: str, after: str) -> list[str]:
    """A diff to consent to, in which no character can hide or turn the text round."""
    lines = unified_diff(before.rstrip("\n").split("\n"), after.rstrip("\n").split("\n"), n=2)
    return [
        "⋯" if line.startswith("@@") else "".join(map(visible, line)) for line in list(lines)[2:]
    ]


def visible(character: str) -> str:
    return character if character.isprintable() else ascii(character)[1:-1]
