"""The workbench's editors for a program's pictures and sounds."""
