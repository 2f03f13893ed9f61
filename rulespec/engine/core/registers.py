"""The registers that hold a rule's names. The first few are also the fields of a stored duel."""

NAMED = (
    "attacker", "defender", "victim", "direction", "base_attack", "base_defense", "attack",
    "defense", "card", "side", "number", "slot", "duels", "walls",
)  # fmt: skip
(
    ATTACKER, DEFENDER, VICTIM, DIRECTION, BASE_ATTACK, BASE_DEFENSE, ATTACK,
    DEFENSE, CARD, SIDE, NUMBER, SLOT, DUELS, WALLS,
) = range(len(NAMED))  # fmt: skip

DUEL_FIELDS = DEFENSE + 1
