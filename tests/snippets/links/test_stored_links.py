"""Stored links open for ever, though the game and the course have changed since."""

import json
from hashlib import sha256

import pytest

from snippets.build.project import ROOT
from snippets.features.share.protocol import ReadLink, ReadPlayLink
from tests.support import Conversation, source

STORED = ROOT / "tests/stored"
LINKS = {
    f"{path.parent.name}/{path.stem} {name}": link
    for path in [*sorted(STORED.glob("links-*.json")), STORED / "2400201/links.json"]
    for name, link in json.loads(path.read_bytes()).items()
}


@pytest.mark.parametrize("name", LINKS)
def test_a_stored_link_opens_with_all_that_was_typed(name):
    stored = LINKS[name]
    typed, fragment = stored.get("typed", {}), stored["address"].partition("#")[2]
    editors = {reference: source(reference).removesuffix("\n") for reference in typed}
    link = ReadLink(fragment=fragment, editors=editors, switches=[])
    changes = Conversation("handling.Slalom").ask(link)["changes"]
    assert changes["lost"] == {}
    for reference, lines in typed.items():
        assert set(lines) <= set(changes["edits"][reference].splitlines())
    for path, digest in stored.get("sha256", {}).items():
        assert sha256(f"{changes['edits'][path]}\n".encode()).hexdigest() == digest


def test_a_stored_link_brings_the_picture_and_the_sound_that_were_made():
    fragment = LINKS["2400201/links made media"]["address"].partition("#")[2]
    saved = json.loads((STORED / "2400201/saved-work.json").read_bytes())
    notes = {entry["id"]: entry.get("value") for entry in saved["entries"]}
    files = {id.split(":")[-1]: file for id, file in notes.items() if id.startswith("file:")}
    made = {path: notes[files[path]["contents"]] for path in ("frog.png", "coin.wav")}
    assert Conversation().ask(ReadPlayLink(fragment=fragment))["changes"]["media"] == made
