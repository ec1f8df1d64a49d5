"""Written by `make seal`: see seal.py."""

SEAL = "a66866edb998053d"
