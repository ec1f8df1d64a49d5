"""Colours for diagrams, which an edit to the game's palette leaves alone."""

RED = 0xFF8A90  # lighter than an enemy, so that it shows on top of one
GREY = 0x8494A1
