"""What a `let` or a counter cannot be called.

These are the words of format 1. A later word must yield to a user's name, so it stays out.
"""

_WORDS = """
abs add again age allies and anticlockwise any around attack attacker award base_attack
base_defence base_defense be beyond board border capture captured card cards cascade cells
center centre clockwise column corners count counter counterclockwise defence defender defense
destiny diagonal direction drop duels east empty end enemies even face false flips forbid freely
fully give group hand hands highest hold id if in is it kind left let lowest match max may min
mod move next nobody north not number odd of on once one open opponents or owner pass place
placed play player players protect reach remove right rotate round row score seat side slot
south start sum swap terrain then to total true turn unchanged unless value victim walls wave
west when where wins with wrap
"""
RESERVED_WORDS = frozenset(_WORDS.split())
