"""Holds every text that a link or a zip may be a change to. A page fetches it only for an old one.

Each line of texts.jsonl has a name, the version of the links that were then written, and the text,
as a change to an earlier one of that name. A name is a file's path, an editor's reference and its
exercise, or `course/N/river.py` for the end of a step. `python -m snippets.build.keep_texts` adds
lines, and none may ever be removed.
"""
