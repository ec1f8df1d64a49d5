"""Gets the reader's work off a page and back: links, zips, recordings, and the workbench."""


class Refused(Exception):
    """Says, for the reader, why a link or a file cannot be used. Nothing has been changed."""
