"""Written by `make seal`: see seal.py."""

SEAL = "61bc3e7ab8bfd8e5"
