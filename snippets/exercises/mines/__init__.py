"""Add a barge that lays mines, which sink."""
