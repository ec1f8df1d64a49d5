"""Writes the page's side of snippets/protocol.py. `make lint` runs this as a module."""

import json
import subprocess
from enum import IntEnum
from hashlib import sha256
from pathlib import Path
from typing import Any, get_args, get_type_hints

import msgspec

from snippets import protocol
from snippets.build.project import ROOT

TARGET = ROOT / "snippets/web/protocol.ts"
SENT_WHOLE = protocol.Request, protocol.Answer, protocol.Fault, protocol.Setup
COMPILE = """
import { readFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";
const options = { bannerComment: "", additionalProperties: false, unreachableDefinitions: true };
process.stdout.write(await compile(JSON.parse(readFileSync(0, "utf8")), "Commands", options));
"""


def schema() -> dict[str, Any]:
    """Each command's arguments and reply, under its name, and all the types that they use."""
    calls = []
    for name, command in protocol.COMMANDS.items():
        hints = {n: hint for n, hint in get_type_hints(command).items() if n != "feature"}
        arguments = msgspec.defstruct(f"{name}Arguments", list(hints.items()))
        [reply] = get_args(vars(command)["__orig_bases__"][0])
        fields = [("arguments", arguments), ("reply", reply)]
        calls.append(msgspec.defstruct(f"{name}Call", fields))
    references, types = msgspec.json.schema_components([*calls, *SENT_WHOLE])
    for each in types.values():  # Python sends every field, even one that has a default
        each["required"] = list(each.get("properties", []))
    commands = dict(zip(protocol.COMMANDS, references, strict=False))
    return {"type": "object", "properties": commands, "required": list(commands), "$defs": types}


def enum(codes: type[IntEnum]) -> str:
    members = ", ".join(f"{code.name} = {code.value}" for code in codes)
    return f"export enum {codes.__name__} {{ {members} }}\n"


def write_protocol() -> None:
    """Only if it is out of date, or `make serve` would see a change and build again."""
    sources = Path(protocol.__file__).read_bytes() + Path(__file__).read_bytes()
    heading = f"// Written from snippets/protocol.py ({sha256(sources).hexdigest()[:12]}).\n"
    if TARGET.exists() and TARGET.read_text("utf-8").startswith(heading):
        return
    command = ["node", "--input-type=module", "-e", COMPILE]
    types = subprocess.check_output(command, input=json.dumps(schema()).encode(), cwd=ROOT)
    enums = "".join(map(enum, [protocol.Opcode, protocol.SurfaceOpcode]))
    TARGET.write_text(heading + types.decode() + enums, "utf-8")


if __name__ == "__main__":
    write_protocol()
