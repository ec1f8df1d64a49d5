"""The course's Check: each step plays the reader's file, and judges what it does."""
