"""Banned finishes seen in advance, so that a player can be warned while there is still a choice."""

from president.cards import Cards
from president.engine import codes, places, steps
from president.engine.plays import reading
from president.engine.state import State
from president.match.moves import Move
from president.match.view import View, engine_view


def banned(view: View) -> Cards:
    """The cards in hand that would be a banned finish if they were played last, on their own."""
    if not view.rules.finish_ban or view.phase != "play":
        return ()
    return _banned_among(engine_view(view).position(), view.hand)


def strands(view: View, play: Move) -> bool:
    """Whether a legal play gives up the last way of going out that is not banned."""
    if not view.rules.finish_ban or len(banned(view)) == len(view.hand):
        return False
    s, rest = engine_view(view).position(), list(view.hand)
    for card in play.cards:
        rest.remove(card)
    # The play is made on a copy, since a revolution changes which rank is the top one.
    steps.take(s, s.actor, engine_view(view).actions(play)[0])
    may_shed_more = s.phase != codes.PLAYING
    return bool(rest) and not may_shed_more and len(_banned_among(s, tuple(rest))) == len(rest)


def _banned_among(s: State, cards: Cards) -> Cards:
    alone = {card: reading.readings(s, *s.book.pack((card,)))[0] for card in cards}
    return tuple(card for card in cards if places.is_banned_finish(s, alone[card]))
