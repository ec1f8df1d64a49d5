"""Asks Pyodide itself, under Node.js, for what only its own Python can work out."""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from snippets.build.project import ROOT

SCRIPT = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
const [code, given] = JSON.parse(readFileSync(0, "utf8"));
const pyodide = await loadPyodide({ stdLibURL: process.argv[1] });
pyodide.globals.set("given", pyodide.toPy(given));
process.stdout.write(pyodide.runPython(code).toJs());
"""


def in_pyodide(library: bytes, code: str, given: object) -> bytes:
    """The value of some code, which finds `given` among its globals and ends in bytes."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, "library.zip")).write_bytes(library)
        command = ["node", "--input-type=module", "-e", SCRIPT, str(path)]
        return subprocess.check_output(command, input=json.dumps([code, given]).encode(), cwd=ROOT)
