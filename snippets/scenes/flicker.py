"""The `flicker` chapter: what the browser does with a picture after it has been painted."""

from snippets.scenes.kit.showcase import Showcase
from snippets.variant import Change, Variant

PANE, CRT = "snippets/web/styles/pane.css", "snippets/web/styles/crt.css"


class Glazed(Showcase):
    description = "The jet flies up the river, behind a pane of glass with a notice on it."
    ticks = 600
    ghosted = False


class Tube(Showcase):
    description = "The jet flies up the river, on a screen that can be made to look like a CRT."
    bare = True
    ghosted = False


TINT = "none;\n  background: #03080cb0;"
HEAVY = Variant("A wider blur", (Change(PANE, old="blur(12px)", new="blur(60px)"),))
TINTED = Variant("A dark tint in place of the blur", (Change(PANE, old="blur(12px);", new=TINT),))

SHEETS = "background: var(--scanlines), var(--vignette);"
NO_SCANLINES = Variant(
    "No scanlines", (Change(CRT, old=SHEETS, new="background: var(--vignette);"),)
)
GLOW_ALONE = Variant("The glow alone", (Change(CRT, old=SHEETS, new="background: none;"),))
PEELED = Variant(
    "Nothing left",
    (*GLOW_ALONE.changes, Change(CRT, old="box-shadow: var(--glow);", new="box-shadow: none;")),
)
COARSE = Variant(
    "Coarse scanlines", (Change(CRT, old="0 2px, #0004 2px 3px", new="0 4px, #0009 4px 8px"),)
)
