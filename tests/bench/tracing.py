"""Reads from a Chromium trace what each turn of the conversation with Python cost."""

import json
from bisect import bisect

CATEGORIES = ["toplevel", "blink.user_timing"]
PORT_MESSAGE = "SimpleWatcher::OnHandleReady"
WORKER, PAGE = "DedicatedWorker thread", "CrRendererMain"


def turns(trace: bytes, mark: str = "") -> list[tuple[float, float]]:
    """Milliseconds of processor time and by the clock: the worker's task, plus the page's.

    With a `mark`, only the turns in which the page called `performance.mark` with it.
    """
    events = sorted(json.loads(trace)["traceEvents"], key=lambda event: event["ts"])
    names = {(e["pid"], e["tid"]): e["args"]["name"] for e in events if e["name"] == "thread_name"}
    messages = [event for event in events if event["name"] == PORT_MESSAGE and "tdur" in event]
    worker, page = (
        [task for task in messages if names.get((task["pid"], task["tid"])) == thread]
        for thread in (WORKER, PAGE)
    )
    if mark:
        begun = [task["ts"] for task in page]
        page = [page[bisect(begun, e["ts"]) - 1] for e in events if e["name"] == mark]
    starts = [task["ts"] for task in worker]
    pairs = [(worker[asked - 1], task) for task in page if (asked := bisect(starts, task["ts"]))]
    return [((a["tdur"] + b["tdur"]) / 1000, (a["dur"] + b["dur"]) / 1000) for a, b in pairs]
