"""The Markdown that brings a page to life. docs/manual/writing.md lists what it adds."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.inlinepatterns import InlineProcessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from snippets.build.actions import settings, showing, suggestion
from snippets.build.elements import attributes, tag
from snippets.build.page_builder import PageBuilder
from snippets.build.shows import named, room_for
from snippets.source import SourceError

# Each of these is a method of PageBuilder, and most make the element <live-NAME>.
BUILT = [
    "scene",
    "editors",
    "snippet",
    "switch",
    "recipe",
    "slider",
    "program",
    "move",
    "picture",
    "workbench",
    "toggle",
    "islands",
    "cards",
    "minutes",
]
# The page fills these in.
EMPTY = ["progress", "backup", "class", "meter", "panes", "continue", "mine"]
DIRECTIVES = [*BUILT, *EMPTY, "show"]
DIRECTIVE = re.compile(rf"@({'|'.join(DIRECTIVES)})\b *(.*)")
FIGURE = r"\{\{ *([\w.]+) *\}\}"
ACTION = r"\[([^\[\]]+)\]\((edit|set|seek|inspect):([^()]*)\)"
TONE = r"\[([^\[\]]+)\]\{\.(warm|cool|red|violet|grey)\}"


def scenes_in(markdown: str) -> list[str]:
    return re.findall(r"(?m)^@scene +(\S+)$", markdown)


class LiveExtension(Extension):
    """Whoever runs the build sets `builder` before each page."""

    builder: PageBuilder

    def extendMarkdown(self, md: Markdown) -> None:
        md.block_level_elements += [
            f"live-{name}" for name in ("game", "demonstration", *DIRECTIVES)
        ]
        md.preprocessors.register(Claims(self, md), "live-claims", 15)  # after fenced code
        md.parser.blockprocessors.register(Directives(self, md), "live-directives", 75)
        md.inlinePatterns.register(Inline(FIGURE, md, self.figure), "live-figure", 175)
        md.inlinePatterns.register(Inline(ACTION, md, self.action), "live-action", 165)
        md.inlinePatterns.register(Inline(TONE, md, self.tone), "live-tone", 172)
        md.treeprocessors.register(GameSections(md), "live-sections", -1)  # after the title

    def figure(self, md: Markdown, name: str) -> str:
        return md.htmlStash.store(self.builder.figure(name))

    def tone(self, md: Markdown, words: str, tone: str) -> Element:
        span = Element("span", {"class": tone})
        span.text = words
        return span

    def action(self, md: Markdown, label: str, kind: str, target: str) -> Element:
        """A button in a sentence: it edits, sets knobs, moves the playhead, or opens Inspect."""
        if kind == "edit":
            data = attributes(edit=suggestion(self.builder, target))
        elif kind == "set":
            data = attributes(set=settings(self.builder, target))
        elif kind == "inspect":
            path, _, tick = target.partition("@")
            data = attributes(inspect=re.split(r"(?=[.\[])", path))
            data |= attributes(seek=showing(self.builder, tick)) if tick else {}
        else:
            data = attributes(seek=showing(self.builder, target))
        button = Element("live-action", data)
        button.text = label
        return button


class Claims(Preprocessor):
    """Finds the page's editors first, so that a slider may come before the one it works."""

    def __init__(self, live: LiveExtension, md: Markdown) -> None:
        super().__init__(md)
        self.live = live

    def run(self, lines: list[str]) -> list[str]:
        for line in lines:
            found, builder = DIRECTIVE.fullmatch(line.strip()), self.live.builder
            if found and found[1] == "snippet":
                builder.claim(found[2])
            elif found and found[1] == "editors":
                for reference in builder.exercise(found[2]).editors:
                    builder.claim(reference)
            elif found and found[1] == "recipe":
                for reference in builder.recipe_edits(found[2]):
                    builder.claim(reference)
        return lines


class Directives(BlockProcessor):
    def __init__(self, live: LiveExtension, md: Markdown) -> None:
        super().__init__(md.parser)
        self.live = live

    def test(self, parent: Element, block: str) -> bool:
        return block.startswith("@")

    def run(self, parent: Element, blocks: list[str]) -> None:
        line, _, rest = blocks.pop(0).partition("\n")
        blocks[:0] = filter(None, [rest])
        if not (found := DIRECTIVE.fullmatch(line.strip())):
            raise SourceError(f"{line} is no directive")
        name, words = found[1], found[2].split()
        if name == "show":
            return self.show(parent, [each.strip() for each in found[2].split(",")])
        html = tag(f"live-{name}") if name in EMPTY else getattr(self.live.builder, name)(*words)
        holder = Element("p", {"scene": ""} if name in ("scene", "program") else {})
        holder.text = self.parser.md.htmlStash.store(html)
        return parent.append(holder)

    def show(self, parent: Element, names: list[str]) -> None:
        """Directly under a game, it names the instruments that the game opens with."""
        if not self.live.builder.playbacks:
            raise SourceError(f"@show {', '.join(names)} comes before any scene")
        instruments = named(self.live.builder.playbacks[-1], names)
        if opening := len(parent) > 0 and "scene" in parent[-1].attrib:
            parent[-1].set("room", room_for(instruments))
        whole_names = [each.name for each in instruments]
        line = tag("live-show", names=whole_names, opening=opening, search_exclude="")
        SubElement(parent, "p").text = self.parser.md.htmlStash.store(line)


class Inline(InlineProcessor):
    def __init__(self, pattern: str, md: Markdown, make: Callable[..., Element | str]) -> None:
        super().__init__(pattern, md)
        self.make = make

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[Element | str, int, int]:
        return self.make(self.md, *m.groups()), m.start(), m.end()


class GameSections(Treeprocessor):
    """Groups each game with its text: from the heading above it to the next game's, or a rule."""

    def run(self, root: Element) -> None:
        parts = list(root)
        games = [i for i, part in enumerate(parts) if part.attrib.pop("scene", None) is not None]
        starts = []
        for previous, game in zip([-1, *games], games, strict=False):
            headings = [i for i in range(previous + 1, game) if parts[i].tag in ("h1", "h2")]
            starts.append(headings[-1] if headings else game)
        root[:] = parts[: starts[0]] if starts else parts
        for start, game, end in zip(starts, games, [*starts[1:], len(parts)], strict=False):
            rule = next((i for i in range(game, end) if parts[i].tag == "hr"), end)
            section = Element("section", {"class": "game-section"})
            if room := parts[game].attrib.pop("room", ""):
                section.set("style", room)
            lead, text = Element("div", {"class": "lead"}), Element("div", {"class": "text"})
            lead.extend(parts[start:game])
            text.extend(parts[game + 1 : rule])
            section.extend([lead, parts[game], text])
            root.extend([section, *parts[rule + 1 : end]])
