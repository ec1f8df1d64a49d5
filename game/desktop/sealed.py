"""Written by `make seal`: see seal.py."""

SEAL = "3a3e34b533e4b7bf"
