"""The `particles` chapter: an explosion taken apart, one emitter, and a pool in flood."""
