"""One folder an exercise, with its `answers`, its `checks`, and any `scene` of its own."""
