"""The example under each of a table's own rules is what the engine does."""

import pytest

from president import load_rules
from president.finder.examples import examples
from president.text import Words


def example(key, row, base="president"):
    (found,) = examples(load_rules(base, **{key: [row]}), Words())[key]
    cards = [" ".join(heap) for _, heap in found.get("picture", ())]
    return cards, found.get("result") or found["idle"]


@pytest.mark.parametrize(
    ("row", "cards", "result"),
    [
        ({"do": "clear", "count": "3+"}, "6D 6C 6H", "The trick ends at once."),
        ({"do": "skip"}, "6D 6C", "The next 2 players are skipped."),
        ({"do": "turn-round", "count": "odd"}, "6D", "Play goes round the other way."),
        ({"do": "reverse-trick"}, "6D 6C", "Low cards win for the rest of the trick."),
        ({"do": "revolution"}, "6D 6C", "Low cards win for the rest of the round."),
        ({"do": "hand-on"}, "6D 6C", "Its player hands on 2 cards."),
        ({"do": "hand-back", "once": True}, "6D 6C", "Its player hands back a card."),
        ({"do": "discard", "on": ["6S"]}, "6S", "Its player discards a card."),
        ({"do": "all-discard"}, "6D 6C", "Everyone discards a card."),
        ({"do": "name-rank"}, "6D 6C", "Its player names 2 ranks for all to discard."),
        ({"do": "say", "text": "Hi", "on": ["top"]}, "2D 2C", "The table has its say."),
    ],
)
def test_each_action_is_shown_at_work(row, cards, result):
    assert example("effects", {"on": ["6"], **row}) == ([cards], result)


def test_few_cards_are_shown_beating_many():
    row = {"on": "2", "count": 1, "size": 3}
    assert example("beats", row) == (["AD AC AH", "2D"], "It beats the table.")


@pytest.mark.parametrize("row", [{"on": ["8"]}, {"on": ["6"], "count": 9}])
def test_a_row_that_changes_nothing_says_so(row):
    cards, said = example("effects", {"do": "clear", **row}, "daifugo")
    assert (cards, said) == ([], Words().say("example.none"))
