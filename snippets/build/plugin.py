"""The little that is particular to MkDocs, loaded as its `hooks` file."""

import re
import sys
from html import unescape
from pathlib import Path

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

sys.path.insert(0, str(Path(__file__).parents[2]))

from snippets.build.blocks import LiveBlocks
from snippets.build.bundle import bundle, service_worker
from snippets.build.extension import LiveExtension, scenes_in
from snippets.build.look import icon
from snippets.build.lookup import LookupExtension
from snippets.build.page_builder import PageBuilder
from snippets.build.previews import card, card_path, description_of, picture_in, preview_tags
from snippets.build.project import shipped
from snippets.build.search_index import search_index
from snippets.core.importing.copies import Copies
from snippets.source import SourceError

# A link's game is in its fragment, which no chat app sees, so all such links look alike.
PLAYER = "play/", "Play my game", "Made in Python, with Upriver. It plays in your browser."
SHOWCASE = "arcade.md"  # its first poster stands in for a page that has none

releasing = True  # a release works offline; `make serve` must never show a kept copy


def on_startup(command: str, dirty: bool) -> None:
    global releasing
    releasing = command != "serve"


def on_config(config: MkDocsConfig) -> None:
    files = shipped()
    built, live = bundle(files, releasing, preview_tags(*PLAYER, config.site_url)), LiveExtension()
    config.extra["sheets"] = [built.base, f"{built.web}/main.css"]
    config.extra["main"] = f"{built.web}/main.js"
    config.extra["parts"] = [f"{built.web}/{part}" for part in built.parts]
    config.extra["early"] = built.early
    extensions = [live, LiveBlocks(live), LookupExtension(files)]
    config.markdown_extensions += extensions  # type: ignore[arg-type]
    config.extra["live"] = live, Copies(files), built.assets


def on_files(files: Files, config: MkDocsConfig) -> Files:
    """Leaves out the theme's scripts and stylesheets, which no page loads."""
    return Files(file for file in files if not file.src_uri.startswith("assets/"))


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, **_: object) -> None:
    live, copies, assets = config.extra["live"]
    following = page.next_page.file.content_string if page.next_page else ""
    live.builder = PageBuilder(copies, "../" * page.url.count("/"), assets, scenes_in(following))
    live.builder.address = page.url


def on_page_content(html: str, page: Page, config: MkDocsConfig, **_: object) -> None:
    """Gives a page its description, and the marks that features/checks/progress.ts ticks it by."""
    description = page.meta.get("description") or description_of(html) or title_of(page)
    page.meta["preview"] = preview_tags(page.url, title_of(page), description, config.site_url)
    passes = [f"passed:{name}" for name in re.findall(r'<live-exercise[^>]* id="([^"]+)', html)]
    is_chapter = page.url.startswith("chapters/")
    page.meta["marks"] = f"read:{page.url}" if is_chapter else " ".join(passes)


def title_of(page: Page) -> str:
    """The page's heading, which may say more than its name in the navigation."""
    return unescape(next((heading.title for heading in page.toc), str(page.title)))


def on_env(env: Environment, config: MkDocsConfig, files: Files) -> None:
    """Lends the templates icons, and draws the cards, now that every poster has been made."""
    env.globals["icon"] = icon
    assets = config.extra["live"][2]
    pages = {file.src_uri: file.page for file in files.documentation_pages() if file.page}
    pictures = {name: picture_in(page.content or "", assets) for name, page in pages.items()}
    usual = pictures.get(SHOWCASE)
    assets[card_path(PLAYER[0])] = card(config.site_name, PLAYER[1], usual)
    for name, page in pages.items():
        heading = " / ".join([config.site_name, *(str(each.title) for each in page.ancestors)][:2])
        assets[card_path(page.url)] = card(heading, title_of(page), pictures[name] or usual)


@event_priority(-100)  # last, so that the offline copy misses nothing
def on_post_build(config: MkDocsConfig) -> None:
    _, copies, assets = config.extra["live"]
    for name, content in assets.items():
        path = Path(config.site_dir, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    Path(config.site_dir, "search.json").write_bytes(search_index(Path(config.site_dir)))
    if releasing:
        Path(config.site_dir, "offline.js").write_bytes(service_worker(Path(config.site_dir)))
    copies.close()


def on_build_error(error: Exception) -> None:
    """MkDocs has just named the page and the fault. A traceback would only bury that."""
    if isinstance(error, SourceError):
        raise Abort("The site was not built.")
