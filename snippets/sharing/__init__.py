"""Gets the reader's work off a page and back: zips, files and recordings."""
