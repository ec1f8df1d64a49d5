"""The licences of what the site is built from, gathered from the packages themselves."""

import json
import re
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

from snippets.build.project import ROOT

RULE = "=" * 78
PACKAGES = (
    "mkdocs-material",
    "mkdocstrings",
    "mkdocstrings-python",
    "jedi",
    "parso",
    "pyflakes",
    "tinytag",
)
LICENCE = re.compile(r"\.dist-info/(licenses/|LICENSE)|/typeshed/LICENSE")

# These come compiled or minified, with no licence file of their own beside them.
PYODIDE = """\
Pyodide is under the Mozilla Public License 2.0, at https://mozilla.org/MPL/2.0/.
Its source is at https://github.com/pyodide/pyodide. This site ships it unchanged, except that
its standard library is split in two, and one part is compiled to bytecode.

Its WebAssembly holds CPython (below), and code from Emscripten and musl (MIT), libffi (MIT),
zlib (Zlib), bzip2 (bzip2), XZ Utils (0BSD), Zstandard (BSD-3-Clause), Expat (MIT), mpdecimal
(BSD-2-Clause), HACL* (MIT), hiwire (MPL-2.0) and SQLite (public domain). The notices for what
CPython incorporates are at https://docs.python.org/3/license.html.
"""
PYGAME = """\
The site uses some files of pygame-ce, unchanged, from https://github.com/pygame-community/pygame-ce.
sprite.py, cursors.py, colordict.py, typing.py and version.py are served as source in pygame.zip,
and its .pyi stubs in jedi.zip. They are under the GNU Lesser General Public License 2.1 or later,
at https://www.gnu.org/licenses/old-licenses/lgpl-2.1.html.
freesansbold.ttf, its default font, is from GNU FreeFont, at https://www.gnu.org/software/freefont/,
which is under the GNU General Public License, at https://www.gnu.org/licenses/.
"""
DECODERS = """\
JPEG is read by libjpeg-turbo, which is under the IJG License and the BSD 3-Clause License, at
https://github.com/libjpeg-turbo/libjpeg-turbo/blob/main/LICENSE.md. This software is based in part
on the work of the Independent JPEG Group.
WebP is read by libwebp, Copyright (c) 2010 Google Inc., which is under the BSD 3-Clause License, at
https://github.com/webmproject/libwebp/blob/main/COPYING.
Both were compiled by Linus Unnebäck, as @cwasm/jpeg-turbo and @cwasm/webp (MIT).
"""
FONTS = """\
pygame_faces.zip holds Arimo, Tinos, Cousine and Comic Relief, and the site's base.css holds
Fira Sans and JetBrains Mono, each cut down to fewer characters.
They are under the SIL Open Font License 1.1, which is printed under @expo-google-fonts.
opentype.js holds tiny-inflate, by Devon Govett, which is under the MIT License.
"""
IN_THE_PLAYER = (
    "Pyodide",
    "CPython",
    "pygame-ce",
    "tinytag",
    "comlink",
    "idb-keyval",
    *("@noble/", "@lezer/", "lucide-static", "node-diff3"),
    "Fonts",
    "opentype.js",
    *(f"@expo-google-fonts/{face}" for face in ("arimo", "comic", "cousine", "tinos")),
    "JPEG and WebP",
    "omggif",
    "fflate",
    "crc-32",
)


def notices() -> str:
    return f"Upriver's site includes the following software.\n{sections(licences())}"


def players_notices() -> str:
    ours = "Upriver", (ROOT / "LICENSE").read_text("utf-8")
    used = [(name, text) for name, text in licences() if name.startswith(IN_THE_PLAYER)]
    return f"This game comes with the following software.\n{sections([ours, *used])}"


def sections(texts: Iterable[tuple[str, str]]) -> str:
    return "".join(f"\n{RULE}\n{name}\n{RULE}\n\n{text}\n" for name, text in texts)


def licences() -> Iterator[tuple[str, str]]:
    yield "Pyodide", PYODIDE
    stdlib = Path(sysconfig.get_path("stdlib"))
    beside = [
        path for path in (stdlib / "LICENSE.txt", stdlib.parent / "LICENSE.txt") if path.exists()
    ]
    pointer = (
        "Copyright (c) 2001 Python Software Foundation. See https://docs.python.org/3/license.html."
    )
    yield "CPython", beside[0].read_text("utf-8") if beside else pointer
    for name in PACKAGES:
        files = [f for f in distribution(name).files or [] if LICENCE.search(f.as_posix())]
        yield name, "\n".join(file.read_text("utf-8") for file in files)
    yield "pygame-ce", PYGAME
    yield "Fonts", FONTS
    yield "JPEG and WebP", DECODERS
    yield "omggif", (ROOT / "node_modules/omggif/omggif.js").read_text("utf-8").split("\n\n")[0]
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    for path, package in packages.items():
        if path and not package.get("dev"):
            for file in (ROOT / path).glob("LICEN[CS]E*"):
                yield path.removeprefix("node_modules/"), file.read_text("utf-8")
