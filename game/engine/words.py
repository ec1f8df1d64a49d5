"""Numbers, as they are put in a sentence."""


def counted(number: float, one: str, many: str = "") -> str:
    """Such as "1 point", "1,200 points" or "3 lives"."""
    noun = one if number == 1 else many or f"{one}s"
    return f"{number:,} {noun}"
