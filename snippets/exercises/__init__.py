"""One folder an exercise, with its `answers`, its `checks`, and any `scene` of its own.

The modules beside the folders are what several of their checks share.
"""
