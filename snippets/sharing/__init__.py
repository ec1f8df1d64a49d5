"""Gets the reader's work off a page and back: links, zips and recordings."""
