"""Compiles TypeScript, with esbuild."""

import json
import subprocess
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory

from snippets.build.project import ROOT

OLDEST_BROWSERS = "safari16.4,chrome112,firefox121"  # as snippets/page/support.ts tells the reader


def compiled(name: str, patterns: list[str], *more: str, **constants: object) -> dict[str, bytes]:
    """Makes one script of the modules in snippets/ that fit the patterns."""
    modules = [path for each in patterns for path in sorted(ROOT.glob(f"snippets/{each}"))]
    esbuild = which("esbuild", path=ROOT / "node_modules/.bin") or "esbuild"
    flags = ["--bundle", "--format=esm", "--minify", "--loader:.svg=dataurl", "--log-level=warning"]
    exports = (f"export const {key} = {json.dumps(value)};" for key, value in constants.items())
    with TemporaryDirectory() as folder:
        given, entry, out = (Path(folder, each) for each in ("constants.js", f"{name}.js", "out"))
        entry.write_text("\n".join(f"export * from {json.dumps(str(each))};" for each in modules))
        given.write_text("\n".join(exports))  # too long for a command line on Windows
        flags += [f"--target={OLDEST_BROWSERS}", f"--inject:{given}"]
        if "--splitting" in more:
            # esbuild makes a file for each set of scripts that share a module, some forty for a
            # page's start. If every later script imports the whole of the first, it makes one.
            flags.append(f"--inject:{entry}")
        subprocess.run([esbuild, entry, *flags, *more, f"--outdir={out}"], cwd=ROOT, check=True)
        return {path.name: path.read_bytes() for path in sorted(out.iterdir())}


def plain_script(module: str, *flags: str, **constants: object) -> bytes:
    """Makes a script that is no module, for a page's head, a worker or `eval`."""
    return compiled("script", [module], "--format=iife", *flags, **constants)["script.js"]


def library_script(module: str) -> str:
    """Makes a script whose value, to `eval`, is all that a module exports."""
    script = plain_script(module, "--global-name=exported", "--footer:js=exported")
    return '"use strict";' + script.decode()
