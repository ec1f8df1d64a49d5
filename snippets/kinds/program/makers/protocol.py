"""What the editors of pictures and sounds ask of Python."""

from snippets.core.command import Command


class MakeSound(Command[str]):
    """Gives a WAV file, in Base64."""

    settings: dict[str, str | float]  # the fields of a `synth.Sound`


class PathFromMain(Command[str]):
    """Gives a file's path from the folder in which the program runs."""

    main: str
    path: str
