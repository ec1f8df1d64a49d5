"""Runs in Pyodide: copies an edited game, replays it, and explains what goes wrong."""
