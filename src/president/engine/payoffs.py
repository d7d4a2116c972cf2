"""What a finished round is worth: each seat's points, and the payoff that players seek.

A payoff runs from about 1 down to -1, and those of a round add up to 0. It follows the places in
even steps, unless points come from cards or from a partner: then it follows the points.
"""

from president.engine import bits, codes, turns
from president.engine.rulebook import Rulebook
from president.engine.state import State


def score(s: State) -> None:
    """Fill in `points`, noting each term that is more than a seat's own place."""
    for place in range(s.players):
        s.points[s.order[place]] = s.book.place_points[12 * s.players + place]
    if s.book.captures:
        _score_captures(s)
    elif s.book.counts_cards_left:
        _score_cards_left(s)
    if s.book.partners:
        _score_teams(s)


def _add(s: State, seat: int, reason: str, count: int, points: int) -> None:
    s.points[seat] += points
    if s.log is not None and points:
        s.note(reason, seat, (count, points))


def _score_captures(s: State) -> None:
    first, last = s.order[0], s.order[s.players - 1]
    for place in range(s.players - 1):
        _add(s, s.order[place], "tricks", 0, s.captured[s.order[place]])
    _add(s, first, "last-tricks", 0, s.captured[last])
    _add(s, first, "last-hand", s.counts[last], s.book.points_in(s.hands[last], s.twins[last]))


def _score_cards_left(s: State) -> None:
    for place in range(s.players):
        left = s.counts[s.order[place]]
        _add(s, s.order[place], "cards-left", left, cost_of(s.book, left))


def cost_of(book: Rulebook, cards_left: int) -> int:
    return cards_left * (1 + bits.count(book.dearer_from & bits.bit(min(cards_left + 1, 62)) - 1))


def _score_teams(s: State) -> None:
    """Give each seat its team's points. Partners sit alternately."""
    even = odd = 0
    for place in range(s.players):
        seat = s.order[place]
        even, odd = even + s.points[seat] * (1 - seat % 2), odd + s.points[seat] * (seat % 2)
        if s.log is not None and s.points[seat]:
            _note_shares(s, seat, place)
    for seat in range(s.players):
        s.points[seat] = odd if seat % 2 else even
        if s.book.rewards_not_last and not turns.are_partners(s, seat, s.order[s.players - 1]):
            _add(s, seat, "not-last", 0, 1)


def _note_shares(s: State, seat: int, place: int) -> None:
    if s.book.place_points[12 * s.players + place]:
        s.note("place", seat, (place + 1, s.points[seat]))
    for other in range(s.players):
        if other != seat and turns.are_partners(s, seat, other):
            s.note("partner", other, (place + 1, s.points[seat]))


def payoff(s: State, seat: int) -> float:
    """A seat's payoff, once `is_settled`. Any hands that are left must be open."""
    if s.book.pays_by_place:
        return of_place(s.place_of(seat), s.players)
    score(s)
    total = 0
    for other in range(s.players):
        total += s.points[other]
    return of_points(s.book, s.players, s.points[seat], total)


def is_settled(s: State, seat: int) -> bool:
    """Whether nothing that is still to come can change a seat's payoff."""
    if s.phase == codes.OVER:
        return True
    return not s.holding >> seat & 1 and s.book.pays_by_place and s.place_of(seat) != codes.NOBODY


def of_place(place: int, players: int) -> float:
    """From 1 for place 0 down to -1 for the last, in even steps."""
    return (players - 1 - 2.0 * place) / (players - 1)


def of_points(book: Rulebook, players: int, own: int, total: int) -> float:
    """How far a seat's points are ahead of the others' mean, as a share of the widest lead."""
    lead = (players * own - total) / (players - 1.0)
    widest = 1.0 * book.widest_score[players]
    if book.counts_cards_left:
        widest = cost_of(book, book.largest_hand[players]) * (players // 2 if book.partners else 1)
    if book.partners:
        widest *= players // 2 / (players - 1.0)
    return (-lead if book.lowest_wins else lead) / max(widest, 1.0)


def in_places(s: State, seat: int) -> float:
    """A payoff on the scale of places, from 0. Where places pay, it is the place."""
    if s.book.pays_by_place:
        return s.place_of(seat)
    return (1 - payoff(s, seat)) * (s.players - 1) / 2.0
