"""The colours. The player is warm, friends cool and enemies red."""

# The land, from the high ground down to the shore
HIGHLAND = 0x0A1511
UPLAND = 0x0F2018
MEADOW = 0x172F20
SAND = 0x4F6450
TREE = 0x1D4A30
TREE_LIT = 0x33704A
ROCK = 0x3D4B50

# The water, from the shore out to midstream
FOAM = 0x9FDCE6
SHALLOWS = 0x17607E
WATER = 0x114B6E
DEEPS = 0x0D3B5E

# What moves on it
PLAYER = 0xFFB733
PLAYER_LIT = 0xFFF0C2
FLAME = 0xFF8A1F
FRIEND = 0x4DF0D2
ENEMY = 0xFF585D
ENEMY_DARK = 0x8C1C33
STEEL = 0xC9D3DC

ROAD = 0x2A3238
SMOKE = 0x59636E
SHADOW = 0x03080C
TEXT = 0xEEF5F7
