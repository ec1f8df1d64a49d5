"""What the pages' look is made of, besides our own stylesheets: typefaces, icons and a base."""

import re
from base64 import b64encode
from importlib.resources import files

from snippets.build.fonts import cut_down
from snippets.build.project import ROOT

FONTS = ROOT / "node_modules/@expo-google-fonts"
TEXT = FONTS / "fira-sans/400Regular/FiraSans_400Regular.ttf"
BOLD = FONTS / "fira-sans/600SemiBold/FiraSans_600SemiBold.ttf"
ITALIC = FONTS / "fira-sans/400Regular_Italic/FiraSans_400Regular_Italic.ttf"
CODE = FONTS / "jetbrains-mono/400Regular/JetBrainsMono_400Regular.ttf"
FACES = {
    TEXT: 'font-family:"Fira Sans"',
    BOLD: 'font-family:"Fira Sans";font-weight:600',
    ITALIC: 'font-family:"Fira Sans";font-style:italic',
    CODE: 'font-family:"JetBrains Mono"',
}
# Latin-1, with quotes, dashes, arrows and the signs of arithmetic.
CHARACTERS = "20-7e,a0-ff,152-153,2013-2014,2018-2026,2039-203a,20ac,2190-2193,2212,2248,2260-2265"

RULE = re.compile(r"([^{}]+)\{[^{}]*\}")
# Any class but these few and Pygments's, and the elements that we style from nothing.
UNUSED = re.compile(
    r"\.(?!(md-typeset|highlight|keys|\w{1,3})(?![\w-]))|:root|details|summary|table"
)


def base_stylesheet() -> bytes:
    """The typefaces are inside it, so they never come later than the page does."""
    return (font_faces() + f"@layer material{{{typesetting()}}}").encode()


def font_faces() -> str:
    fonts = {face: cut_down(path.read_bytes(), CHARACTERS, "woff2") for path, face in FACES.items()}
    return "".join(
        f"@font-face{{{face};src:url(data:font/woff2;base64,{b64encode(font).decode()})}}"
        for face, font in fonts.items()
    )


def typesetting() -> str:
    """Material's rules for text and code, without those for its page and its components."""
    sheets = (files("material") / "templates/assets/stylesheets").iterdir()
    [sheet] = (each for each in sheets if re.fullmatch(r"main\..*\.css", each.name))
    css = re.sub(r"@charset[^;]*;|/\*.*?\*/", "", sheet.read_text("utf-8"))

    def if_used(rule: re.Match[str]) -> str:
        selectors = re.split(r",(?![^(]*\))", rule[1])
        used = ",".join(each for each in selectors if not UNUSED.search(each))
        return used and used + rule[0].removeprefix(rule[1])

    css = re.sub(r"@keyframes[^{]*\{([^{}]*\{[^{}]*\})*\}", "", css)
    return re.sub(r"@[^{}]*\{\}", "", RULE.sub(if_used, css))


def icon(name: str) -> str:
    """Gives one of Lucide's, in the markup that page/icons.ts makes."""
    svg = (ROOT / f"node_modules/lucide-static/icons/{name}.svg").read_text("utf-8")
    markup = " ".join(svg[svg.index("<svg") :].split())
    return f'<span class="glyph" aria-hidden="true">{markup}</span>'
