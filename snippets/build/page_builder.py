"""One page being built: what its directives have named, and the HTML for each."""

import re
from base64 import b64encode
from dataclasses import dataclass, field
from hashlib import sha256
from html import escape
from typing import Any

from snippets.build.cards import cards_beside, thumbnail
from snippets.build.course import invitation, onward, step_links
from snippets.build.elements import Data, Limits, Setup, StepEnd, Suggestion, tag
from snippets.build.highlight import caption_of, diff, highlighted, whole
from snippets.build.lookup import reference_address
from snippets.build.moves import move_html
from snippets.build.pieces import builders
from snippets.build.project import ASSETS, ROOT
from snippets.core.importing.copies import Copies
from snippets.core.kind import kinds
from snippets.core.replay.comparison import doubled
from snippets.core.replay.playback import Playback
from snippets.course.scene import Course
from snippets.course.stages import STEPS, stage
from snippets.course.stills import picture_of
from snippets.exercise import Exercise
from snippets.exercises.islands.gunboats import play_link, with_gunboats
from snippets.exercises.recipes import RECIPES
from snippets.features.checks.check import exercise_named, judge_of
from snippets.kinds.program import PROGRAM
from snippets.scenes.games.scenes import GAMES
from snippets.source import SourceError, Span, cut, locate
from snippets.variant import Variant, edits_of

STARTERS = ROOT / "snippets/course/starters"
COURSE, COURSE_JUDGE = "course.scene.Course", "course.checks.judge.check"
NUMBER = r"-?[\d_]*\.?\d+"
DOCSTRING = r'(?ms)^ +""".*?"""\n'


def poster(playback: Playback) -> bytes:
    return builders()[playback.scene.kind].poster(playback)


def classes(**has: bool) -> str:
    return " ".join(name for name in has if has[name])


@dataclass
class PageBuilder:
    copies: Copies
    root: str  # the way from this page up to the top of the site, such as "../../"
    assets: dict[str, bytes]  # files for the site, which posters are added to
    upcoming: list[str] = field(default_factory=list)  # the next page's scenes
    address: str = ""  # of this page within the site, such as "chapters/loop/"
    snippets: dict[str, Span] = field(default_factory=dict)
    playbacks: list[Playback] = field(default_factory=list)

    @property
    def files(self) -> dict[str, str]:
        return dict(self.copies.original.files)

    def find(self, name: str) -> Any:
        try:
            return self.copies.original.find(name)
        except (ModuleNotFoundError, AttributeError) as error:
            raise SourceError(f"cannot find {name} in snippets/scenes: {error}") from error

    def exercise(self, name: str) -> Exercise:
        try:
            return exercise_named(self.copies.original, name)
        except (ModuleNotFoundError, AttributeError) as error:
            raise SourceError(f"cannot find the exercise {name}: {error}") from error

    def claim(self, reference: str) -> None:
        """Note that the page has an editor on these lines."""
        span = locate(self.files, reference)
        for other, taken in self.snippets.items():
            if span.overlaps(taken):
                raise SourceError(f"{reference} overlaps {other}")
        self.snippets[reference] = span

    # Lines of their own

    def snippet(
        self, reference: str, text: str | None = None, home: str = "", part: str = ""
    ) -> str:
        """Makes an editor on the source or else on `text`. Its work is kept under any `home`."""
        path, first, last = locate(self.files, reference)
        code = highlighted(cut(self.files, reference) if text is None else text, path)
        name = f'<span class="path">{caption_of(path)}</span>'
        if path.startswith("game/"):
            name = f'<a class="path" href="{self.root}{reference_address(reference)}">{path}</a>'
        inside = (
            f'<div class="caption" data-search-exclude="">{name}'
            f'<span class="lines">lines {first}–{last}</span></div>'
            f'<div class="highlight"><pre tabindex="0"><code>{code}</code></pre></div>'
        )
        data = Data(reference=reference, path=path, lines=f"{first}-{last}", state="original")
        data["starter"] = text not in (None, cut(self.files, reference))
        if home:
            data["home"] = home
        if part:
            data["part"] = part
        return tag("live-snippet", inside, **data)

    def editors(self, name: str) -> str:
        """An exercise's editors, which keep the same text on whichever page they appear."""
        exercise = self.exercise(name)
        starter = exercise.edits(self.files, exercise.starter)
        home = f"exercises/{name.partition('.')[0]}/"
        return "".join(self.snippet(each, starter[each], home, name) for each in exercise.editors)

    def needed_editors(self, name: str) -> list[str]:
        return [] if name.startswith("course.") else [*self.exercise(name).edits(self.files, ())]

    def judge(self, name: str) -> str:
        if name.startswith("course."):
            return COURSE_JUDGE
        self.exercise(name)
        return judge_of(self.copies.original, name)

    def solution(self, name: str) -> str:
        if step := name.partition("course.")[2]:
            return diff(stage(int(step) - 1), stage(int(step)), Course.main)
        exercise = self.exercise(name)
        before = exercise.edits(self.files, exercise.starter)
        after = exercise.edits(self.files, exercise.solution)
        html = "".join(
            diff(before[reference], text, reference.partition(":")[0])
            for reference, text in after.items()
            if text != before[reference]
        )
        if exercise.may_be_taken:
            texts = {editor: after[editor].removesuffix("\n") for editor in exercise.editors}
            take = tag("live-action", "Use this solution", take=texts)
            html += f"<p>{take} and go on. Your own attempt stays in the editor’s History.</p>"
        return html

    def islands(self) -> str:
        """A still of the arcade's Islands, which is its play link."""
        copies = Copies(with_gunboats(self.files))
        picture = poster(Playback(copies, "islands.Poster"))
        copies.close()
        image = self.image(picture, "A gunboat takes aim beside an island.")
        address = self.root + play_link(self.files)
        return f'<p><a href="{address}" target="_blank">{image}<span>Play Islands</span></a></p>'

    def cards(self, page: str, size: str = "") -> str:
        """Shows the pages of one section of the navigation as pictures, each of which is a link."""
        links, pixels = "", (176, 132) if size == "small" else (340, 255)
        for address, title, question, scene in cards_beside(page):
            image = self.image(thumbnail(poster(Playback(self.copies, scene)), pixels), "")
            words = f"<strong>{escape(title)}</strong> {escape(question)}"
            links += f'<a href="{self.root}{address}" data-ticked>{image}{words}</a>'
        if not links:
            raise SourceError(f"no page beside {page} in the navigation has a question and a scene")
        return f'<div class="cards {size}" data-search-exclude="">{links}</div>'

    def recipe_edits(self, name: str) -> dict[str, str]:
        if name not in RECIPES:
            raise SourceError(f"there is no recipe named {name}")
        return edits_of(self.files, RECIPES[name])

    def recipe(self, name: str) -> str:
        """Shows a change whole, with room for its buttons, and its editors."""
        diffs, editors, edits = "", "", []
        for reference, new in self.recipe_edits(name).items():
            old, (path, _, symbol) = cut(self.files, reference), reference.partition(":")
            diffs += diff(old, new, path, context=2, place=symbol)
            editors += self.snippet(reference, part=name)
            edits.append(Suggestion(reference=reference, constant="", old=old, new=new))
        inside = (
            f'<div class="actions" data-search-exclude=""></div>{diffs}'
            f'<details class="tip"><summary>Edit it</summary>{editors}</details>'
        )
        return tag("live-recipe", inside, name=name, edit=edits)

    def workbench(self) -> str:
        """All of the source, and a game for each thing that can be run in place of the page's."""
        files = {p: t.removesuffix("\n") for p, t in self.files.items() if p.startswith("game/")}
        scenes = {game.name: game.bench for kind in kinds() for game in kind.games}
        scenes["course"] = COURSE
        starters = {
            path.stem: path.read_text("utf-8") for path in sorted(STARTERS.glob("[a-z]*.py"))
        }
        built = self.playbacks[0].experiment.name if self.playbacks else ""
        inside = "".join(
            f'<template data-name="{name}">{self.scene(scene)}</template>'
            for name, scene in scenes.items()
            if scene != built
        )
        inside += "<noscript>The workbench needs JavaScript.</noscript>"
        steps = [StepEnd(title=step.title, text=stage(step.number)) for step in STEPS]
        games = {kind.name: kind.games for kind in kinds()}
        data = Data(files=files, games=games, starters=starters, steps=steps, bar=True)
        data["examples"] = {scene.__name__: self.files[scene.path] for scene in GAMES}
        data["search_exclude"] = ""
        return tag("live-workbench", inside, **data)

    def minutes(self, count: str = "") -> str:
        if not count.isdecimal():
            raise SourceError(f"@minutes needs a whole number, not “{count}”")
        return f'<p class="minutes" data-search-exclude="">About {count} minutes</p>'

    def toggle(self, name: str, *label: str) -> str:
        return tag("live-toggle", escape(" ".join(label)), name=name)

    def scene(self, name: str) -> str:
        self.find(name)
        return self.game(Playback(self.copies, name))

    def image(self, picture: bytes, description: str) -> str:
        path = f"{ASSETS}/posters/{sha256(picture).hexdigest()[:16]}.jpg"
        self.assets[path] = picture
        return f'<img loading="lazy" src="{self.root}{path}" alt="{escape(description)}">'

    def program(self, step: str) -> str:
        """The reader's own file, and its game. Both are the same on every page of the course."""
        number = int(step)
        caption = f'<span class="path">{Course.main}</span><span class="lines"></span>'
        editor = tag(
            "live-snippet",
            f'<div class="caption">{caption}</div><div class="highlight"></div>',
            reference=PROGRAM + Course.main,
            path=Course.main,
            lines="1-1",
            home="build/file/",  # as in kinds/program/folder.ts
            state="original",
        )
        stages = [stage(n).removesuffix("\n") for n in (number - 1, number)]
        inside = editor + invitation(number) + onward(number, self.root)
        file = tag("live-program", inside, step=number, stages=stages, bar=True, search_exclude="")
        game = self.game(Playback(self.copies, COURSE), picture_of(len(STEPS)))
        return game + file + step_links(number, self.root)

    def move(self, name: str, manner: str = "") -> str:
        return move_html(name, folded=manner == "folded")

    def picture(self, step: str) -> str:
        image = self.image(picture_of(int(step)), "A still of the game.")
        caption = f"<figcaption>Ours, at the end of step {step}</figcaption>"
        return f'<figure class="still">{image}{caption}</figure>'

    def game(self, playback: Playback, picture: bytes = b"") -> str:
        scene, name = playback.scene, playback.experiment.name
        self.playbacks.append(playback)
        width, height = doubled(scene.size, playback.experiment.beside)
        media = builders()[scene.kind].media(scene)
        still = playback.run.ticks <= 1 and not scene.playable
        leads = self.address.startswith("chapters/") and len(self.playbacks) == 1
        goes_round = leads if scene.goes_round is None else scene.goes_round
        panel = classes(panel=True, bare=scene.bare, still=still)
        screen = classes(screen=True, broad=width >= height)
        inside = (
            f'<div class="{panel}"><div class="{screen}" style="--ratio: {width / height:.4f}">'
            f'<div class="glass">{self.image(picture or poster(playback), scene.description)}'
            '<canvas></canvas></div></div><div class="transport"></div>'
            '<div class="instruments"></div></div>'
        )
        setup: Setup = {
            "kind": scene.kind,
            "knobs": scene.knobs,
            "playable": scene.playable,
            "key_help": f"{scene.key_help} Esc stops.",
            "audible": scene.audible,
            "bare": scene.bare,
            "goes_round": goes_round and not (still or scene.audible),
            "gradual": self.address != "workbench/",
            "still": still,
            "pointer": scene.pointer,
            "recordable": bool(scene.whole_game()),
            "piloted": playback.experiment.kind.piloted,
            "seed": scene.seed,
            "start": scene.start,
            "upcoming": self.upcoming,
            "path": scene.path,
            "media": {name: b64encode(content).decode() for name, content in media.items()},
        }
        return tag("live-game", inside, scene=name, setup=setup, state="poster", search_exclude="")

    def switch(self, name: str) -> str:
        variant: Variant = self.find(name)
        if not self.playbacks:
            raise SourceError(f"the switch {name} comes before any scene")
        switched = edits_of(self.files, variant.changes)
        real = {reference: cut(self.files, reference) for reference in switched}
        for reference, text in real.items():
            for docstring in re.findall(DOCSTRING, text):  # which is true only of the real code
                real[reference] = real[reference].replace(docstring, "")
                switched[reference] = switched[reference].replace(docstring, "")
        inside = (
            f'<div class="head"><strong>{escape(variant.title)}</strong></div>'
            f"{whole(switched, real)}<details class='real'>"
            f"<summary>The real code, to compare</summary>{whole(real, switched)}</details>"
        )
        return tag("live-switch", inside, variant=name, search_exclude="")

    def slider(self, name: str, low: str, high: str, step: str) -> str:
        reference, value = self.constant(name)
        limits = Limits(min=low, max=high, step=step, value=value.replace("_", ""))
        return tag("live-slider", name=name, reference=reference, limits=limits, search_exclude="")

    # Within a sentence

    def figure(self, name: str) -> str:
        self.find(name)
        return tag("live-figure", escape(str(self.copies.original.figure(name)())), figure=name)

    def constant(self, name: str) -> tuple[str, str]:
        """The editor that shows a constant, and the number that the constant holds."""
        for reference in self.snippets:
            pattern = rf"^{re.escape(name)} = (0x\w+|{NUMBER})"
            if found := re.search(pattern, cut(self.files, reference), re.MULTILINE):
                return reference, found[1]
        raise SourceError(f"no snippet on this page sets {name} to a number")
