"""Written by `make seal`: see seal.py."""

SEAL = "1e4a5beae0d44845"
