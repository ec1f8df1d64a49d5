"""One tick: a press of Space, followed through the source."""
