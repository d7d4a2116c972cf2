"""Cards as people type them."""

import contextlib
from random import Random

import pytest
from support.fuzzing import damaged_data, damaged_text

from president import Move, PresidentError, card
from president.cards import ALL_CARDS, cards, names


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("10h Th 10♥ th", "TH TH TH TH"),
        ("q♠,2d , A♣️", "QS 2D AC"),
        ("joker JOKER", "X1 X2"),
        ("joker x1", "X2 X1"),
        ("", ""),
    ],
)
def test_reading(typed, read):
    assert names(cards(typed)) == read.split()


def test_every_card_reads_back_and_sorts_by_rank_then_suit():
    assert [card(str(each).lower()) for each in ALL_CARDS] == list(ALL_CARDS)
    assert names(sorted(cards("X1 2D AS 3S 3H 3C 3D"))) == [
        "3D",
        "3C",
        "3H",
        "3S",
        "AS",
        "2D",
        "X1",
    ]


@pytest.mark.parametrize("typed", ["7", "H", "1H", "11H", "7Z", "X3", "7H7S", "\x1b[2J"])
def test_what_is_no_card_is_refused_in_printable_words(typed):
    with pytest.raises(PresidentError, match="is not a card") as refusal:
        card(typed)
    assert str(refusal.value).isprintable()


def test_damaged_cards_and_moves_are_read_or_refused():
    rng = Random(1)
    moves = [Move.play("7H X1", "7S").to_json(), Move.ask("K").to_json(), Move.give("3D").to_json()]
    for _ in range(2000):
        with contextlib.suppress(PresidentError):
            assert set(cards(damaged_text("10h, q♠ joker", rng))) <= set(ALL_CARDS)
        with contextlib.suppress(PresidentError):
            move = Move.from_json(damaged_data(rng.choice(moves), rng))
            assert Move.from_json(move.to_json()) == move
