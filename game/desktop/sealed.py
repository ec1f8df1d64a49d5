"""Written by `make seal`: see seal.py."""

SEAL = "ec393a2ce0465542"
