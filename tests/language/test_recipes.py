import json

from support import command, owners, under, write

from rulespec.language.assist.recipes import RECIPES


def test_a_crushing_win_happens_when_the_lower_number_wins():
    recipes = {recipe.id: recipe for recipe in RECIPES}
    match = under(
        f"{recipes['duel'].rules()}\n{recipes['crush'].rules()}",
        hands={"blue": ["1-1-1-1"], "red": ["1-1-1-1"]},
        board={"A1": {"card": "9-9-9-9", "owner": "red"}},
    )
    assert owners(match.play("play 1-1-1-1 B1")) == {"B1": "blue"}


def test_an_effect_that_can_never_happen_is_warned_of(workspace):
    rules = (
        "duel: capture when attack < defense\non capture when attack >= defense + 4 then play again"
    )
    write(workspace, "destinies/x.yaml", json.dumps({"cell": "A1", "rules": rules}))
    assert "can never happen" in command("check").output
