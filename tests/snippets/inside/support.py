"""A conversation that is paused on a tick, and the questions that the page asks of it."""

from snippets.core.protocol import Edit, Seek
from snippets.course.stages import stage
from snippets.features.inside.protocol import Look, OutlineLine, PointAt
from tests.support import Conversation

RIVER = "program/river.py"


class Paused(Conversation):
    def __init__(self, scene, tick, edits=None):
        super().__init__(scene)
        self.settle(Edit(typed=edits or {}, stopped={}))
        self.seek(tick)

    def seek(self, tick):
        self.heard = self.settle(Seek(game=0, tick=tick))
        return self

    def insist(self, command):
        while (reply := self.ask(command)) is None:
            pass
        return reply

    def look(self, *editors, calls=None, opened=None):
        return self.insist(Look(game=0, editors=editors, calls=calls or {}, opened=opened))

    def text(self, editor):
        drafts = self.page.drafts
        return drafts.typed.get(editor) or drafts.released[editor]

    def beside(self, editor, key="text", **more):
        """What stands beside each line, by the line's own text."""
        lines = self.text(editor).split("\n")
        found = self.look(editor, **more)["editors"][editor]["lines"]
        return {lines[each["line"] - 1].strip(): each[key] for each in found}

    def idle(self, editor):
        lines = self.text(editor).split("\n")
        return [lines[n - 1].strip() for n in self.look(editor)["editors"][editor]["idle"]]

    def line(self, editor, words):
        return next(n for n, line in enumerate(self.text(editor).split("\n"), 1) if words in line)

    def point(self, x, y, layer=0, wants_thing=False):
        spot = {"x": x, "y": y, "reach": 3, "layer": layer}
        return self.insist(PointAt(game=0, **spot, editors=[], wants_thing=wants_thing))

    def thing(self, x, y):
        return "".join(self.point(x, y, wants_thing=True)["thing"])

    def drew(self, x, y, layer=0):
        """Each function on the stack, with the text of its line."""
        return [
            (at["function"], at["excerpt"].split("\n")[at["line"] - at["excerpt_line"]].strip())
            for at in self.point(x, y, layer)["stack"]
        ]

    def outlines(self, editor, words):
        return self.insist(OutlineLine(game=0, editor=editor, line=self.line(editor, words)))


def program(text, tick):
    return Paused("course.scene.Course", tick, {RIVER: text})


def river(tick):
    return program(stage(12), tick)
