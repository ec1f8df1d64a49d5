"""The course: a game in one file of plain pygame, and the steps that lead to it."""
