"""Keeps slow results in `.build`, under a name that changes with what they were made from."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from snippets.build.project import WORK


def cached(name: str, recipe: bytes, make: Callable[[], dict[str, bytes]]) -> dict[str, bytes]:
    folder = WORK / f"{name}-{sha256(recipe).hexdigest()[:16]}"
    if not folder.exists():
        files = make()
        WORK.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=WORK) as temporary:
            (draft := Path(temporary, name)).mkdir()
            for file, content in files.items():
                (draft / file).write_bytes(content)
            if not folder.exists():  # or another build has got there first
                draft.rename(folder)
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}
