"""The registers that hold a rule's names. The first few are also the fields of a stored duel."""

# A trigger or a `forbid` has its `this` in BEARER, since other rules are tried while it runs.
NAMED = (
    "attacker", "defender", "victim", "direction", "base_attack", "base_defense", "attack",
    "defense", "card", "side", "number", "slot", "duels", "walls", "targets", "chosen", "chosen_player", "this",
    "bearer", "it", "outer loop", "inner loop",
)  # fmt: skip
(
    ATTACKER, DEFENDER, VICTIM, DIRECTION, BASE_ATTACK, BASE_DEFENSE, ATTACK,
    DEFENSE, CARD, SIDE, NUMBER, SLOT, DUELS, WALLS, TARGETS, CHOSEN, CHOSEN_PLAYER, THIS,
    BEARER, IT, FIRST_LOOP, _INNER_LOOP,
) = range(len(NAMED))  # fmt: skip
DUEL_FIELDS = DEFENSE + 1
