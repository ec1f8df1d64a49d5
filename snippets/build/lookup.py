"""The Markdown behind the look-up pages: the API reference, the cheat sheet and the glossary."""

import re
from collections.abc import Iterator
from posixpath import commonpath, relpath
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.extensions.abbr import AbbrExtension
from markdown.extensions.toc import slugify
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from snippets.build.project import DOCS, sources
from snippets.core.importing.resolver import module_of
from snippets.source import Files, SourceError, cut

DIRECTIVE = re.compile(r"@(api|constants|formula) +(.+)")
CONSTANT = re.compile(r"^([A-Z_]+) = (-?[\d_.]+) *(?:# (.*))?$", re.MULTILINE)


def reference_address(reference: str) -> str:
    """Says where, from the top of the site, the API reference describes what a snippet shows."""
    path, _, names = reference.partition(":")
    package = path.split("/")[1]
    page = f"{package}/" if (DOCS / "reference" / f"{package}.md").exists() else ""
    anchor = ".".join(filter(None, [module_of(path), names.rpartition("..")[2]]))
    return f"reference/{page}#{anchor}"


def chapters_on(path: str) -> list[str]:
    """Links to the chapters that have an editor on a file."""
    texts = {page.name: page.read_text("utf-8") for page in sorted(DOCS.glob("chapters/*.md"))}
    return [
        f"[{re.findall('(?m)^# (.+)', text)[0]}](../chapters/{name})"
        for name, text in texts.items()
        if f"@snippet {path}" in text
    ]


def glossary() -> dict[str, str]:
    """The first sentence on each term, under every form that the term takes in a sentence."""
    entries = re.findall(
        r"^(\w.*)\n: +(.*?\.)(?:\s|$)", (DOCS / "glossary.md").read_text("utf-8"), re.M
    )
    return {
        form: meaning.replace("`", "")
        for term, meaning in entries
        for form in (term, term.lower(), f"{term.lower()}s")
    }


class LookupExtension(Extension):
    def __init__(self, files: Files) -> None:
        super().__init__()
        self.files = files

    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(Expansions(self.files, md), "lookup", 35)  # before fenced code
        AbbrExtension(glossary=glossary()).extendMarkdown(md)
        md.treeprocessors.register(FirstMentions(md), "first-mentions", 6)  # just after abbr
        md.treeprocessors.register(TermAnchors(md), "term-anchors", 6)


class Expansions(Preprocessor):
    def __init__(self, files: Files, md: Markdown) -> None:
        super().__init__(md)
        self.files = files

    def run(self, lines: list[str]) -> list[str]:
        expanded: list[str] = []
        for line in lines:
            found = DIRECTIVE.fullmatch(line)
            expanded += getattr(self, found[1])(*found[2].split()) if found else [line]
        return expanded

    def api(self, *starts: str) -> Iterator[str]:
        paths = [path for path in self.files if path.startswith(starts) and "__" not in path]
        folder = commonpath(paths)
        yield from (f"[`{relpath(path, folder)}`](#{module_of(path)})" for path in paths)
        yield from ("{ .modules }", "")
        for path in paths:
            yield from (f"## `{path}` {{ #{module_of(path)} }}", "")
            if chapters := chapters_on(path):
                yield from (f"Explained in: {', '.join(chapters)}.", "")
            yield f"::: {module_of(path)}"
            if "def __init__" not in self.files[path]:  # a dataclass's only repeats its fields
                yield "    options: {filters: ['!^_']}"
            yield ""

    def constants(self, *references: str) -> Iterator[str]:
        yield from ("| Constant | Value | Note |", "|---|--:|---|")
        for reference in references:
            if not (rows := CONSTANT.findall(cut(self.files, reference))):
                raise SourceError(f"{reference} sets no constant to a number")
            yield from (f"| `{name}` | {value} | {note} |" for name, value, note in rows)

    def formula(self, reference: str) -> Iterator[str]:
        path, _, symbol = reference.partition(":")
        yield f'```python title="{path}"' if symbol else "```python"
        yield from cut(sources([path]), reference).splitlines()
        yield "```"


class TermAnchors(Treeprocessor):
    """Each term that is defined can be linked to, as in `glossary.md#tick`."""

    def run(self, root: Element) -> None:
        for term in root.iter("dt"):
            term.set("id", slugify("".join(term.itertext()), "-"))


class FirstMentions(Treeprocessor):
    """A term explains itself once on each page, and never in a heading, a link or a button."""

    SKIPPED = frozenset({"h1", "h2", "h3", "a", "dl", "code", "live-action", "live-prediction"})

    def run(self, root: Element) -> None:
        skipped = {
            term for part in root.iter() if part.tag in self.SKIPPED for term in part.iter("abbr")
        }
        seen = set()
        for term in list(root.iter("abbr")):
            if term in skipped or term.get("title") in seen:
                term.tag, term.attrib = "span", {}
            else:
                seen.add(term.get("title"))
                term.set("tabindex", "0")
