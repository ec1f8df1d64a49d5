"""Written by `make seal`: see seal.py."""

SEAL = "44fb4eea0f520745"
