"""The commands that look inside a game."""

from snippets import protocol
from snippets.inside.inspector import Inspector
from snippets.protocol import Table
from snippets.runtime.page import Page


def table(page: Page) -> Table:
    inspector = Inspector(page)
    return {
        **protocol.Look.handled_by(inspector.look),
        **protocol.PointAt.handled_by(inspector.point_at),
        **protocol.OutlineLine.handled_by(inspector.outline_line),
        **protocol.FindChange.handled_by(inspector.find_change),
        **protocol.FindLine.handled_by(inspector.find_line),
        **protocol.ReadNumbers.handled_by(inspector.read_numbers),
        **protocol.ShowFailure.handled_by(inspector.show_failure),
    }
