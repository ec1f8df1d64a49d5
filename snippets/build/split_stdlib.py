"""Splits Python's standard library in two: what start-up imports, and the rest.

The first part is precompiled, along with our own runtime.
"""

import ast
import gzip
import json
import logging
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory, mkdtemp
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from uv import find_uv_bin

from snippets.build.project import PYODIDE, WORK
from snippets.build.pyodide import in_pyodide
from snippets.source import Files

COMPILER = "--from", "pyodide-cli==0.5.0", "--with", "pyodide-build==0.39.2"
# The first is a zip with no compression of its own, gzipped whole. That is smaller, and the
# browser inflates it faster than Python would. Its name keeps hosts from inflating it for us.
FIRST, REST = "startup.bin", "rest.zip"
STOCK = PYODIDE / "python_stdlib.zip"
IMPORTED_LATE = {"encodings.cp437", "encodings.utf_8_sig", "unicodedata"}

# The files that Pyodide reads in order to start and to import the given modules.
SURVEY = """
import contextlib, json, sys
for name in given:
    with contextlib.suppress(ImportError):
        __import__(name)
specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
json.dumps([(spec.origin or "").partition(".zip/")[2] for spec in specs if spec]).encode()
"""

log = logging.getLogger("mkdocs.upriver")


def library(runtime: Files, game: Files, version: str) -> dict[str, bytes]:
    """The two zips for Pyodide's Python `version`. Without a compiler, all is in the first."""
    names = sorted({*standard_imports(runtime), *standard_imports(game), *IMPORTED_LATE})
    recipe = STOCK.read_bytes() + Path(__file__).read_bytes() + repr((names, runtime)).encode()
    cache = WORK / f"library-{sha256(recipe).hexdigest()[:16]}"
    if not cache.exists():
        startup = set(json.loads(in_pyodide(STOCK.read_bytes(), SURVEY, names)))
        first = precompiled(zipped(lambda path: path in startup, runtime), version)
        if first is None:
            log.info(
                f"Found no Python {version} to run pyodide-build on, by uv or by micromamba. "
                "The site gets the stock standard library, and will start more slowly."
            )
            whole = gzip.compress(zipped(lambda _: True, runtime), mtime=0)
            return {FIRST: whole, REST: zipped(lambda _: False, {})}
        WORK.mkdir(exist_ok=True)
        draft = Path(mkdtemp(dir=WORK))
        (draft / FIRST).write_bytes(gzip.compress(first, mtime=0))
        (draft / REST).write_bytes(zipped(lambda path: path not in startup, {}))
        draft.rename(cache)
    return {name: (cache / name).read_bytes() for name in (FIRST, REST)}


def modules_in(archive: bytes) -> list[str]:
    paths = [name for name in ZipFile(BytesIO(archive)).namelist() if name.endswith(".py")]
    return [path[:-3].removesuffix("/__init__").replace("/", ".") for path in paths]


def standard_imports(sources: Files) -> Iterator[str]:
    for path, text in sources.items():
        if path.endswith(".py") and not path.startswith("game/desktop/"):
            for node in ast.walk(ast.parse(text)):
                names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
                names += [node.module or ""] if isinstance(node, ast.ImportFrom) else []
                yield from (n for n in names if n.partition(".")[0] in sys.stdlib_module_names)


def zipped(wanted: Callable[[str], bool], ours: Files) -> bytes:
    """The wanted part of the stock library, and our files."""
    buffer = BytesIO()
    with ZipFile(STOCK) as stock, ZipFile(buffer, "w") as part:
        theirs = {path: stock.read(path) for path in stock.namelist() if wanted(path)}
        for path, content in (theirs | dict(ours)).items():
            part.writestr(ZipInfo(path), content, ZIP_DEFLATED, 9)
    return buffer.getvalue()


def precompiled(archive: bytes, version: str) -> bytes | None:
    """Bytecode is particular to a version of Python, so the compiler has to run on that one."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, STOCK.name)).write_bytes(archive)
        for python in pythons(version):
            tool = [find_uv_bin(), "tool", "run", "--quiet", "--python", python, *COMPILER]
            command = [*tool, "pyodide", "py-compile", "--compression-level", "0", str(path)]
            quick = os.environ | {"PYTHONOPTIMIZE": "2", "UV_HTTP_RETRIES": "0"}
            if subprocess.run(command, env=quick, capture_output=True).returncode == 0:
                return path.read_bytes()
    return None


def pythons(version: str) -> Iterator[str]:
    """First whichever uv can find or fetch, then conda-forge's."""
    yield version
    prefix = WORK / f"python-{version}"
    if not prefix.exists() and which("micromamba"):
        command = ["micromamba", "create", "-y", "-p", str(prefix), "-c", "conda-forge"]
        subprocess.run([*command, f"python={version}"], capture_output=True)
    if prefix.exists():
        yield str(prefix / "bin/python")
