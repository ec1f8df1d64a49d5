"""A font made of lines, so text looks the same on every screen."""

from collections.abc import Iterator
from functools import cache
from unicodedata import normalize

HEIGHT = 6  # of a capital, on a grid 4 wide
ADVANCE = 6
PEN = 0.95

# Each pair of digits is a point, x then y. A bar lifts the pen.
GLYPHS = {
    " ": "",
    "A": "06 01 10 30 41 46|04 44",
    "B": "03 33 44 45 36 06 00 30 41 42 33",
    "C": "41 30 10 01 05 16 36 45",
    "D": "00 30 41 45 36 06 00",
    "E": "40 00 06 46|03 33",
    "F": "40 00 06|03 33",
    "G": "41 30 10 01 05 16 36 45 43 23",
    "H": "00 06|40 46|03 43",
    "I": "10 30|20 26|16 36",
    "J": "20 40 45 36 16 05",
    "K": "00 06|40 13 46|03 13",
    "L": "00 06 46",
    "M": "06 00 23 40 46",
    "N": "06 00 46 40",
    "O": "10 30 41 45 36 16 05 01 10",
    "P": "06 00 30 41 42 33 03",
    "Q": "10 30 41 45 36 16 05 01 10|24 47",
    "R": "06 00 30 41 42 33 03|23 46",
    "S": "41 30 10 01 02 13 33 44 45 36 16 05",
    "T": "00 40|20 26",
    "U": "00 05 16 36 45 40",
    "V": "00 26 40",
    "W": "00 06 23 46 40",
    "X": "00 46|40 06",
    "Y": "00 23 40|23 26",
    "Z": "00 40 06 46",
    "a": "12 32 43 46 16 05 14 44",
    "b": "00 06 36 45 43 32 02",
    "c": "42 12 03 05 16 46",
    "d": "40 46 16 05 03 12 42",
    "e": "04 44 43 32 12 03 05 16 36",
    "f": "40 20 11 16|02 32",
    "g": "46 16 05 03 12 42 47 38 18",
    "h": "00 06|02 32 43 46",
    "i": "12 22 26|16 36|20 20",
    "j": "22 32 37 28 18|30 30",
    "k": "00 06|32 04|14 46",
    "l": "10 20 25 36",
    "m": "06 02 32 43 46|22 26",
    "n": "06 02 32 43 46",
    "o": "12 32 43 45 36 16 05 03 12",
    "p": "08 02 32 43 45 36 06",
    "q": "48 42 12 03 05 16 46",
    "r": "02 06|04 22 42",
    "s": "42 12 03 14 34 45 36 06",
    "t": "10 15 26 46|02 32",
    "u": "02 05 16 46 42",
    "v": "02 26 42",
    "w": "02 16 23 36 42",
    "x": "02 46|42 06",
    "y": "02 05 16 46|42 47 38 18",
    "z": "02 42 06 46",
    "0": "10 30 41 45 36 16 05 01 10",
    "1": "11 20 26|16 36",
    "2": "01 10 30 41 42 05 06 46",
    "3": "01 10 30 41 42 33 44 45 36 16 05|23 33",
    "4": "36 30 04 44",
    "5": "40 00 03 33 44 45 36 06",
    "6": "30 10 01 05 16 36 45 44 33 03",
    "7": "00 40 41 16",
    "8": "13 02 01 10 30 41 42 33 13 04 05 16 36 45 44 33",
    "9": "16 36 45 41 30 10 01 02 13 43",
    ".": "26 26",
    ",": "26 17",
    ":": "22 22|25 25",
    ";": "22 22|25 17",
    "!": "20 24|26 26",
    "?": "01 10 30 41 42 23 24|26 26",
    "'": "20 22",
    "-": "13 33",
    "+": "03 43|21 25",
    "=": "02 42|04 44",
    "/": "16 30",
    "(": "30 12 14 36",
    ")": "10 32 34 16",
    "[": "30 10 16 36",
    "]": "10 30 36 16",
    "<": "41 03 45",
    ">": "01 43 05",
    "%": "06 40|01 01|45 45",
    "_": "07 47",
    '"': "10 12|30 32",
    "#": "11 15|31 35|02 42|04 44",
    "$": "41 11 02 13 33 44 35 05|20 26",
    "&": "46 12 11 20 31 32 04 05 16 26 44",
    "*": "21 25|02 44|42 04",
    "@": "44 24 22 42|44 41 30 10 01 05 16 36",
    "\\": "10 36",
    "^": "02 20 42",
    "`": "10 21",
    "{": "30 21 22 13 24 25 36",
    "|": "20 27",
    "}": "10 21 22 33 24 25 16",
    "~": "04 13 34 43",
    "Æ": "06 01 10 40|20 26 46|03 43",
    "Ð": "10 30 41 45 36 16 10|03 23",
    "Ø": "10 30 41 45 36 16 05 01 10|06 40",
    "Þ": "00 06|01 31 42 43 34 04",
    "ß": "06 01 10 20 31 32 23 44 45 36 26",
    "æ": "02 12 23 26 06 04 44 42 32 23|26 46",
    "ð": "10 43 45 36 16 05 04 13 43|12 30",
    "ø": "12 32 43 45 36 16 05 03 12|06 42",
    "þ": "00 08|02 32 43 45 36 06",
    "ı": "12 22 26|16 36",
    "µ": "02 08|05 16 46 42",
    "ª": "10 30 33 13 12 32|15 35",
    "º": "10 30 33 13 10|15 35",
    "¡": "22 22|24 28",
    "¿": "22 22|24 25 06 07 18 38 47",
    "«": "22 04 26|42 24 46",
    "»": "02 24 06|22 44 26",
    "°": "10 30 32 12 10",
    "£": "41 30 20 11 15 06 46|03 33",
    "€": "40 20 11 15 26 46|02 32|04 34",
    "÷": "03 43|21 21|25 25",
    "×": "12 34|32 14",
    "·": "23 23",
    "←": "03 43|21 03 25",
    "→": "03 43|21 43 25",
    "↑": "20 26|02 20 42",
    "↓": "20 26|04 26 44",
}

# Unicode can spell é as an e and then an accent, and so do we.
ACCENTS = {
    "\u0300": "11 22",  # grave
    "\u0301": "22 31",  # acute
    "\u0302": "12 21 32",  # circumflex
    "\u0303": "02 11 32 41",  # tilde
    "\u0308": "12 12|32 32",  # diaeresis
    "\u030a": "22 11 20 31 22",  # ring
    "\u030c": "11 22 31",  # caron
    "\u0327": "26 37 28 18",  # cedilla
}
CEDILLA = "\u0327"  # the one that hangs below
SHORT_LETTERS = "acegımnopqrsuvwxyz"
ACCENT_GAP = 1.5

Stroke = list[tuple[float, float]]


def width(words: str, size: float) -> float:
    """How wide the words are when capitals are `size` tall."""
    return (len(normalize("NFC", words)) * ADVANCE - 2) * size / HEIGHT


def strokes(words: str) -> Iterator[list[float]]:
    """The points of each stroke that writes the words."""
    for place, letter in enumerate(normalize("NFC", words)):
        for stroke in strokes_of(letter):
            points: list[float] = []
            for x, y in stroke:
                points += place * ADVANCE + x, y
            yield points


@cache
def strokes_of(letter: str) -> list[Stroke]:
    """A letter's own glyph, or a plain letter's with an accent."""
    if letter in GLYPHS:
        return traced(GLYPHS[letter])
    parts = normalize("NFD", letter)
    base, accent = parts[0].replace("i", "ı"), parts[1:]
    if base not in GLYPHS or accent not in ACCENTS:
        raise ValueError(
            f"The font has no {letter!r}. Leave it out, or add it to "
            "GLYPHS in game/engine/font.py."
        )
    rise = ACCENT_GAP if base in SHORT_LETTERS else ACCENT_GAP + 2
    mark = traced(ACCENTS[accent], 0 if accent == CEDILLA else rise)
    return traced(GLYPHS[base]) + mark


def traced(glyph: str, rise: float = 0) -> list[Stroke]:
    """A glyph's strokes as points, moved up by `rise`."""
    return [
        [(int(pair[0]), int(pair[1]) - rise) for pair in stroke.split()]
        for stroke in glyph.split("|")
        if stroke
    ]
