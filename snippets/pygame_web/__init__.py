"""The part of pygame that a program finds in the page."""
