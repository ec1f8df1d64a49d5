"""The `collisions` chapter: shapes that touch, bullets that skip, and banks that hold."""
