"""The `death` chapter: one crash as an event, as a flag and as a phase."""
