"""Written by `make seal`: see seal.py."""

SEAL = "57d1deb41e2994a4"
