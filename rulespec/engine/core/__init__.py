"""The meaning of the rules, written once.

These functions run as plain Python at the table, and numba compiles the same functions for bots
and the lab. So they use only integers, loops and the fields of `Game` and `State`.
"""
