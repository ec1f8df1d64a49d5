"""Tells the game as it was released from a copy that has been edited.

A wheel or a download carries a seal: the fingerprint of the source
that it was made from. A checkout has none, but git knows what has
changed. This keeps an experiment out of the high scores; it is no
defence against a cheat.
"""

import subprocess
from hashlib import sha256
from pathlib import Path

GAME = Path(__file__).parents[1]
SEAL = ".seal"  # a file in the game's folder


def fingerprint(folder: Path) -> str:
    """A hash of every module's name and text, ignoring line endings."""
    modules = sorted(
        (path.relative_to(folder).parts, path.read_bytes().splitlines())
        for path in folder.rglob("[!.]*.py")
    )
    return sha256(repr(modules).encode()).hexdigest()[:16]


def intact(folder: Path = GAME) -> bool:
    """Whether a seal proves that this is the game as released."""
    seal = folder / SEAL
    mark = fingerprint(folder).encode()
    return seal.exists() and seal.read_bytes().strip() == mark


def unedited(folder: Path = GAME) -> bool:
    """Whether nothing shows that the game has been edited."""
    if (folder / SEAL).exists():
        return intact(folder)
    return not uncommitted(folder)


def uncommitted(folder: Path) -> bool:
    """Whether git knows of a module changed since the last commit."""
    command = ["git", "status", "--porcelain", "--", "*.py"]
    try:
        asked = subprocess.run(command, cwd=folder, capture_output=True)
    except OSError:
        return False  # there is no git, so nothing to compare with
    return bool(asked.stdout)
