"""The `shimmer` chapter: where to sample a bank that is scrolling past. Its variants are here."""

from snippets.variant import Change, Variant

SAMPLE_ROWS = "game/view/terrain.py:sample_rows"
OFFSET = "(scroll + HEIGHT) % SAMPLE_STEP"

SCREEN_LOCKED = Variant(
    "Sample at fixed rows of the screen",
    (Change(SAMPLE_ROWS, old=OFFSET, new="0"),),
    measure="wobble",
)
BACKWARDS = Variant(
    "The rows slide the wrong way",
    (Change(SAMPLE_ROWS, old=OFFSET, new="-(scroll + HEIGHT) % SAMPLE_STEP"),),
)
WITHOUT_HEIGHT = Variant(
    "The offset leaves out the height",
    (Change(SAMPLE_ROWS, old=OFFSET, new="scroll % SAMPLE_STEP"),),
)
REAL_OFFSET = Variant("The offset as it was", (Change(SAMPLE_ROWS, old=OFFSET, new=OFFSET),))
