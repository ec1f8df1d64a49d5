"""Three small games in plain pygame, and their scenes."""
