"""The `drawing` chapter: a picture as layers of shapes, fitted to a window."""
