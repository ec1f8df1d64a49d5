"""The files that run a live page. Each name changes with its content, so none goes stale."""

import gzip
import json
import subprocess
from hashlib import sha256
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory
from typing import NamedTuple

from snippets.build.notices import notices
from snippets.build.project import ASSETS, PYODIDE, ROOT, RUNTIME, sources
from snippets.build.pyodide import in_pyodide
from snippets.build.split_stdlib import FIRST, REST, library, modules_in
from snippets.source import Files

PYODIDE_FILES = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"
PACK = "from snippets.runtime.cargo import packed; packed(given)"


class Bundle(NamedTuple):
    assets: dict[str, bytes]
    web: str  # the folder that holds main.js, main.css and worker.js
    early: str  # a script for the head of each page


def fingerprint(files: dict[str, bytes]) -> str:
    digest = sha256()
    for name, content in files.items():
        digest.update(name.encode() + content)
    return digest.hexdigest()[:12]


def folder(name: str, files: dict[str, bytes]) -> tuple[str, dict[str, bytes]]:
    """Files under a folder that is named for what they hold."""
    path = f"{name}-{fingerprint(files)}"
    return path, {f"{ASSETS}/{path}/{file}": content for file, content in files.items()}


def bundle(game: Files, offline: bool) -> Bundle:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    pyodide = {name: (PYODIDE / name).read_bytes() for name in PYODIDE_FILES}
    zips = library(sources(RUNTIME), game, lock["info"]["python"].rpartition(".")[0])
    pyodide_path, pyodide_assets = folder("pyodide", pyodide)
    library_path, library_assets = folder("library", zips)
    cargo = gzip.compress(in_pyodide(gzip.decompress(zips[FIRST]), PACK, game), mtime=0)
    build = {
        "pyodide": f"../{pyodide_path}/",
        "library": f"../{library_path}/",
        "lock": lock,
        "bytes": len(pyodide["pyodide.asm.wasm"]) + len(zips[FIRST]) + len(cargo),
        "rest": " ".join(modules_in(zips[REST])),
        "offline": offline,
    }
    web = compiled(["main", "worker"], BUILD=build) | {"game.bin": cargo}
    web_path, web_assets = folder("web", web)
    assets = pyodide_assets | library_assets | web_assets
    assets["third-party-notices.txt"] = notices().encode()
    return Bundle(assets, f"{ASSETS}/{web_path}", compiled(["early"], "iife")["early.js"].decode())


def service_worker(site: Path) -> bytes:
    """The script that keeps this release of the finished site, all of it, for use offline."""
    paths = [path for path in sorted(site.rglob("*")) if path.is_file()]
    files = {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}
    unused = (".map", ".gz", "404.html", "offline.js")
    names = [n for n in files if not n.endswith(unused) and "/lunr/" not in n]
    release = {"name": fingerprint(files), "files": [n.removesuffix("index.html") for n in names]}
    return compiled(["offline/offline"], "iife", RELEASE=release)["offline.js"]


def compiled(entries: list[str], form: str = "esm", **constants: object) -> dict[str, bytes]:
    esbuild = which("esbuild", path=ROOT / "node_modules/.bin") or "esbuild"
    flags = f"--bundle --format={form} --minify --target=es2022 --log-level=warning".split()
    flags += [f"--define:{name}={json.dumps(value)}" for name, value in constants.items()]
    with TemporaryDirectory() as out:
        command = [esbuild, *(f"snippets/web/{entry}.ts" for entry in entries), *flags]
        subprocess.run([*command, f"--outdir={out}"], cwd=ROOT, check=True)
        return {path.name: path.read_bytes() for path in sorted(Path(out).iterdir())}
