"""A module or package for each page: its runs, overlays, plots, variants and live figures."""
