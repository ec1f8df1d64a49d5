"""What the search box looks through: the text of the finished pages, section by section."""

import json
from dataclasses import asdict, dataclass
from html.parser import HTMLParser
from pathlib import Path

HEADINGS = {"h1", "h2", "h3", "h4", "dt"}
BLOCKS = HEADINGS | {"p", "li", "dd", "td", "th", "pre", "div", "summary", "br"}


@dataclass
class Section:
    address: str
    page: str = ""
    title: str = ""
    text: str = ""


def search_index(site: Path) -> bytes:
    found = []
    for path in sorted(site.rglob("index.html")):
        address = path.relative_to(site).as_posix().removesuffix("index.html")
        found += sections(address, path.read_text("utf-8"))
    return json.dumps(list(map(asdict, found)), ensure_ascii=False).encode()


def sections(address: str, html: str) -> list[Section]:
    """One for each heading and glossary term, however deep in the page's markup it stands."""
    reader = SectionReader(address)
    reader.feed(html[html.find("<article") : html.rfind("</article>")])
    for section in reader.sections:
        section.title, section.text = (" ".join(s.split()) for s in (section.title, section.text))
        section.page = reader.sections[0].title
    return reader.sections


class SectionReader(HTMLParser):
    def __init__(self, address: str) -> None:
        super().__init__()
        self.address = address
        self.sections: list[Section] = []
        self.in_heading = False
        self.module = ""  # the id of the last h2, which in the reference is a module's name
        self.excluded: list[str] = []  # an element that is left out, and its like within it

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if self.excluded:
            self.excluded += [tag] if tag == self.excluded[0] else []
        elif "data-search-exclude" in attributes:
            self.excluded.append(tag)
        elif tag in HEADINGS and (anchor := attributes.get("id")):
            self.begin_section(tag, anchor)
        elif tag in BLOCKS:
            self.handle_data(" ")

    def begin_section(self, tag: str, anchor: str) -> None:
        section = Section(self.address if tag == "h1" else f"{self.address}#{anchor}")
        if tag == "h2":
            self.module = anchor
        elif anchor.startswith(f"{self.module}."):  # a method goes by its class: Canvas.polygon
            owner, dot, _ = anchor.removeprefix(f"{self.module}.").rpartition(".")
            section.title = owner + dot
        self.sections.append(section)
        self.in_heading = True

    def handle_endtag(self, tag: str) -> None:
        if self.excluded:
            if tag == self.excluded[0]:
                self.excluded.pop()
        elif tag in BLOCKS:
            self.in_heading = False
            self.handle_data(" ")

    def handle_data(self, data: str) -> None:
        if self.excluded or not self.sections:
            return
        section = self.sections[-1]
        if not self.in_heading:
            section.text += data
        else:
            section.title += data.lstrip() if section.title.endswith(".") else data
