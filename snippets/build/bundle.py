"""The files that run a live page. Each name changes with its content, so none goes stale."""

import gzip
import json
import marshal
import re
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple
from urllib.parse import quote

from snippets.build.look import base_stylesheet
from snippets.build.name_tools import name_tools
from snippets.build.notices import notices, players_notices
from snippets.build.piece_needs import piece_needs
from snippets.build.pieces import our_pieces
from snippets.build.previews import PREVIEWS
from snippets.build.project import ASSETS, AT_START, DOCS, EXAMPLES, JUDGES, PYODIDE, sources
from snippets.build.pyodide import in_pyodide
from snippets.build.scripts import compiled, plain_script
from snippets.build.split_stdlib import FIRST, lazy_modules, library, squeezed
from snippets.build.typescript import write_protocol
from snippets.source import Files

# The first bundle has no game. It is made first, since each holds all that has been compiled.
PACK = """
import marshal
from snippets.core.worker.game_bundle import packed
files, modules = given
marshal.dumps([packed({}, modules), packed(files, modules)])
"""
# The worker holds Pyodide's scripts, and is run by `eval`, which would leave it with no name.
WORKER_FLAGS = [
    '--banner:js="use strict";',
    "--inject:snippets/page/python/handed.ts",
    "--external:node:*",
    "--external:ws",
    '--define:import.meta.url="handed:/worker.js"',
    "--footer:js=//# sourceURL=worker.js",
]
PAGE_FLAGS = ["--inject:snippets/page/game/english-numbers.ts"]
# What each script imports, in order.
PAGES = [
    "page/elements.ts",
    "features/all.ts",
    "kinds/*/kind.ts",
    "kinds/*/start.ts",
    "page/main.ts",
]
PLAYER = ["kinds/*/kind.ts", "features/share/player/main.ts"]
CARRIED = "carried:/"  # the site's address in a download for the web: see page/carried.ts
LICENCES = """<aside><details class="licences">
<summary>Licences</summary><pre tabindex="0">{}</pre>
</details></aside>"""


class Bundle(NamedTuple):
    assets: dict[str, bytes]
    web: str  # the folder that holds main.js and main.css
    base: str  # the stylesheet that comes before main.css
    early: str  # a script for the head of each page
    parts: list[str]  # what main.js imports, which the scripts that are fetched later share


def fingerprint(files: dict[str, bytes]) -> str:
    digest = sha256()
    for name, content in files.items():
        digest.update(name.encode() + content)
    return digest.hexdigest()[:12]


def bundle(game: Files, offline: bool, players_preview: str) -> Bundle:
    write_protocol()
    game = {path: text for path, text in game.items() if not path.startswith(EXAMPLES)}
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    version = lock["info"]["python"].rpartition(".")[0]
    zips = library(sources(AT_START), game, version)
    jedi, zips["pyflakes.zip"] = name_tools(set(dict(lazy_modules(zips))), version)
    zips |= our_pieces(version)
    modules = dict(lazy_modules(zips))
    judges = sources(JUDGES)
    at_first = {path: text for path, text in game.items() if path not in judges}
    bundles = in_pyodide(gzip.decompress(zips[FIRST]), PACK, [at_first, modules])
    bare, packed = marshal.loads(bundles)
    worker = plain_script("page/python/worker.ts", *WORKER_FLAGS, PYODIDE_LOCK=lock)
    startup = {
        "worker": ("worker.js", worker),
        "wasm": ("pyodide.asm.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "stdlib": (FIRST, zips.pop(FIRST)),
        "game": ("game.bin", squeezed(packed)),
    }
    assets = {"third-party-notices.txt": notices().encode()}

    def add(name: str, files: dict[str, bytes]) -> str:
        """Put files under a folder that is named for what they hold."""
        path = f"{ASSETS}/{name}-{fingerprint(files)}"
        assets.update({f"{path}/{file}": content for file, content in files.items()})
        return path

    build = {
        "startup": {part: f"{add(part, dict([file]))}/{file[0]}" for part, file in startup.items()},
        "bytes": sum(len(content) for _, content in startup.values()),
        "pieces": add("pieces", zips | {"jedi.zip": jedi}) + "/",
        "offline": offline,
    }
    # Any browser must be able to read this script, which tells the old ones that they are old.
    early = plain_script("page/early.ts", "--target=es2017", BUILD=build)
    player = compiled("main", PLAYER, BUILD=build)
    script = add("player", {"main.js": player["main.js"]}) + "/main.js"
    assets["play/index.html"] = player_page(
        early,
        player["main.css"],
        root="../",
        hosts="'self'",
        source=f' src="../{script}"',
        preview=players_preview,
    )
    for_the_web = {
        "page": ("page.txt", web_page(early, build)),
        "needs": ("needs.json", json.dumps(piece_needs(zips.values(), modules)).encode()),
        "bare": ("bare.bin", squeezed(bare)),
    }
    build["player"] = {part: f"{add(part, dict([f]))}/{f[0]}" for part, f in for_the_web.items()}
    main = compiled(
        "main", PAGES, "--splitting", "--chunk-names=[name]-[hash]", *PAGE_FLAGS, BUILD=build
    )
    later = compiled("results", ["page/site/search/results.ts"])
    scripts = {name: main[name] for name in main if name.endswith(".js")}
    web = add("web", scripts | later | {"main.css": main["main.css"]})  # which has all the styles
    base = add("base", {"base.css": base_stylesheet()}) + "/base.css"
    parts = re.findall(r'(?:from|import)"\./([\w.-]+)"', main["main.js"].decode())
    return Bundle(assets, web, base, early.decode(), parts)


def web_page(early: bytes, build: object) -> bytes:
    """Writes the player with its script and licences inside, for a download to fill."""
    player = compiled("main", PLAYER, f'--define:import.meta.url="{CARRIED}"', BUILD=build)
    script, licences = player["main.js"].decode(), LICENCES.format(escape(players_notices(), False))
    return player_page(early, player["main.css"], root=CARRIED, script=script, licences=licences)


def player_page(early: bytes, styles: bytes, **parts: str) -> bytes:
    """`root` is the way from the page up to the folder that holds `assets`."""
    icon = "data:image/svg+xml," + quote((DOCS / "figures/jet.svg").read_bytes())
    template = Template(Path(__file__).with_name("player.html").read_text("utf-8"))
    usual = dict.fromkeys(("hosts", "source", "script", "licences", "preview"), "") | {"icon": icon}
    return template.substitute(usual | parts, early=early.decode(), styles=styles.decode()).encode()


def service_worker(site: Path) -> bytes:
    """The script that keeps this release of the finished site for use offline."""
    paths = [path for path in sorted(site.rglob("*")) if path.is_file()]
    files = {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}
    unused = (".gz", "404.html", "offline.js")
    names = [n for n in files if not (n.endswith(unused) or n.startswith(PREVIEWS))]
    kept = {name.removesuffix("index.html"): sha256(files[name]).hexdigest()[:16] for name in names}
    release = {"name": fingerprint(files), "files": kept, "notFound": files["404.html"].decode()}
    return plain_script("page/offline/offline.ts", RELEASE=release)
