"""Runs in Pyodide: imports an edited game, replays it, and explains what goes wrong.

It knows no game. It plays whatever an `adapter.Adapter` gives it.
"""
