"""The parts of a step's page that say where it is in the course."""

from snippets.course.stages import STEPS


def step_links(current: int, root: str) -> str:
    """Links to every step, since the list of pages gives its room to the reader's file."""
    links = f'<a href="{root}build/">Step {current} of {len(STEPS)}</a>'
    for step in STEPS:
        name = f"{step.number}. {step.title}"
        here = ' aria-current="page"' if step.number == current else ""
        links += f'<a href="{root}build/{step.number}/" title="{name}" data-ticked{here}>'
        links += f'<span class="unseen">{name}</span></a>'
    return f'<nav class="steps" aria-label="Steps" data-search-exclude>{links}</nav>'


def invitation(step: int) -> str:
    words = "It runs as you type. Twelve steps from now, it can look like this."
    if step > 1:
        words = "Your file opens no window yet, and this step builds on the last one."
    return f'<p class="invitation"><b>Your game goes here</b>{words}</p>'


def onward(step: int, root: str) -> str:
    address, name = "games/", "a second game"
    if step < len(STEPS):
        address, name = f"build/{step + 1}/", f"{step + 1}. {STEPS[step].title}"
    return f'<p class="when-passed"><a href="{root}{address}">Next: {name}</a></p>'
