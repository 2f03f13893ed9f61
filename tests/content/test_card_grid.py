from support import SHIPPED_ONLY

from rulespec.content.decks.generate import fresh_cards
from rulespec.content.decks.rows import edited

DECK = SHIPPED_ONLY.deck("standard")


def test_a_faulty_cell_is_turned_away_and_the_other_edits_stay():
    cards, faults = edited(
        DECK,
        {0: {"id": "capybara", "red": 0, "blue": None}, 2: {"name_pt": " Novo "}},
        [3],
        [{"name_en": "Jaguar", "blue": 7}, {"name_pt": "Boitatá II"}],
    )
    assert faults == ["`capybara` already exists. Pick another name."]
    assert (cards[0].id, cards[0].values, cards[2].names.pt) == ("jaguar", (9, 0, 7, 3), "Novo")
    assert [card.id for card in cards[-2:]] == ["card-48", "boitatá-ii"]
    assert DECK.cards[3] not in cards


def test_a_fresh_deck_keeps_to_its_settings_and_favours_no_colour():
    cards = fresh_cards(40, (2, 8), (19, 21), ["a", "b"], 1)
    assert len(cards) == 40
    assert all(
        19 <= sum(card.values) <= 21 and 2 <= min(card.values) <= max(card.values) <= 8
        for card in cards
    )
    assert len({sum(card.values[side] for card in cards) for side in range(4)}) == 1
