"""The recipes in plain pygame, and their scenes."""
