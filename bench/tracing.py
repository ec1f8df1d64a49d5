"""Reads from a Chromium trace what each turn of the conversation with Python cost."""

import json
from bisect import bisect
from typing import Any

CATEGORIES = ["toplevel", "devtools.timeline", "__metadata"]

Event = dict[str, Any]


def turns(trace: bytes) -> list[tuple[float, float]]:
    """Milliseconds of processor time and by the clock: the worker's task, plus the page's."""
    events = sorted(json.loads(trace)["traceEvents"], key=lambda event: event["ts"])
    worker, page = (messages(events, name) for name in ("DedicatedWorker thread", "CrRendererMain"))
    starts = [task["ts"] for task in worker]
    pairs = [(worker[asked - 1], task) for task in page if (asked := bisect(starts, task["ts"]))]
    return [((a["tdur"] + b["tdur"]) / 1000, (a["dur"] + b["dur"]) / 1000) for a, b in pairs]


def messages(events: list[Event], thread: str) -> list[Event]:
    """Each whole task in which a thread of this name handled a message."""
    ids = {e["tid"] for e in events if e["name"] == "thread_name" and e["args"]["name"] == thread}
    ours = [event for event in events if event["tid"] in ids and "tdur" in event]
    tasks = [event for event in ours if event["name"] == "ThreadControllerImpl::RunTask"]
    starts = [task["ts"] for task in tasks]
    handled = [event["ts"] for event in ours if event["name"] == "HandlePostMessage"]
    return [tasks[place - 1] for time in handled if (place := bisect(starts, time))]
