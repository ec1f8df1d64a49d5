"""Reads from a Chromium trace what each turn of the conversation with Python cost."""

import json
from bisect import bisect

CATEGORIES = ["toplevel"]
ASKING, ANSWERING = "PostMessageToWorkerGlobalScope", "PostMessageToWorkerObject"


def turns(trace: bytes) -> list[tuple[float, float]]:
    """Milliseconds of processor time and by the clock: the worker's task, plus the page's."""
    tasks = sorted(json.loads(trace)["traceEvents"], key=lambda task: task["ts"])
    worker, page = (
        [task for task in tasks if "tdur" in task and task["args"].get("src_func") == poster]
        for poster in (ASKING, ANSWERING)
    )
    starts = [task["ts"] for task in worker]
    pairs = [(worker[asked - 1], task) for task in page if (asked := bisect(starts, task["ts"]))]
    return [((a["tdur"] + b["tdur"]) / 1000, (a["dur"] + b["dur"]) / 1000) for a, b in pairs]
