"""Makes sounds with the synthesiser as it was released, which no edit of the reader's reaches."""

import json
from base64 import b64encode
from posixpath import relpath
from typing import Any

from game.engine import synth
from snippets.core.command import Table
from snippets.core.page import Page
from snippets.kinds.program import PROGRAM
from snippets.kinds.program.makers.protocol import MakeSound, PathFromMain
from snippets.kinds.program.pygame_web import clips, media
from snippets.kinds.program.running.folder import starting_place


def table(page: Page) -> Table:
    def path_from_main(command: PathFromMain) -> str:
        files = page.drafts.files.items()
        texts = {p.removeprefix(PROGRAM): text for p, text in files if p.startswith(PROGRAM)}
        code = "\n".join(text for path, text in texts.items() if path.endswith(".py"))
        place = starting_place((*texts, *media.shelf.keys), command.main, code)
        return relpath(f"/{command.path}", f"/{place}")

    return {
        **MakeSound.handled_by(lambda command: b64encode(wav(command.settings)).decode()),
        **PathFromMain.handled_by(path_from_main),
    }


def wav(settings: dict[str, Any]) -> bytes:
    """Samples have 8 bits, to fit in a link. The settings follow, in a chunk that players skip."""
    levels = bytes(round(level / 258) % 256 for level in synth.samples(synth.Sound(**settings)))
    plain = clips.of_samples(padded(levels, b"\0"), clips.SampleFormat(synth.SAMPLE_RATE, -8, 1))
    note = padded(json.dumps({"version": 1} | settings).encode(), b" ")
    return clips.chunk(b"RIFF", plain.file.content[8:] + clips.chunk(b"uprv", note))


def padded(content: bytes, filler: bytes) -> bytes:
    """Each chunk of a WAV file has to start at an even place."""
    return content + filler * (len(content) % 2)
