"""Python's end of the worker, where the runtime and the features are put together."""
