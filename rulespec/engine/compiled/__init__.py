"""Compiles the core with numba. Importing this takes about a second, so do it only when needed."""
