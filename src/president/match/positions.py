"""The legal plays of a hand on a table, with no match around them."""

from collections.abc import Iterator

from president.cards import Cards
from president.engine import dealing, effects, judge
from president.engine.rulebook import rulebook_for
from president.errors import PresidentError
from president.match import listing, translation
from president.match.deal_check import not_in_deck
from president.match.moves import Move
from president.match.refusals import IllegalMove
from president.rules import Rules


def plays_on(
    rules: Rules,
    hand: Cards,
    table: Cards = (),
    stands_for: Cards | None = None,
    *,
    every_reading: bool = False,
) -> tuple[Iterator[Move], bool]:
    """Every play of `hand` on a `table` that was just led, and whether a pass is allowed."""
    book = rulebook_for(rules)
    try:
        book.pack(hand + table)
    except KeyError as error:
        card = error.args[0]
        if card not in book.bit_of:
            raise PresidentError("bad-position", not_in_deck(card, rules)) from None
        message = f"{card} is named too many times under these rules"
        raise PresidentError("bad-position", message) from None
    s = dealing.seated(book, 2, None, 0)
    dealing.give_hands(s, [hand, table], (), 1 if table else 0)
    if table:
        try:
            (led,) = translation.to_actions(s, 1, Move("play", table, stands_for), (0, 1))
        except IllegalMove as refusal:
            message = f"{' '.join(map(str, table))} is not a play under these rules: {refusal}"
            raise PresidentError("bad-position", message) from None
        effects.put_on_pile(s, 1, led)
        s.owner, s.turn, s.actor = 1, 0, 0
    return listing.every_play(s, every_reading), judge.may_pass(s)
