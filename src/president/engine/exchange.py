"""From the deal to the first lead: the exchange, one card at a time, and who leads."""

from president.engine import bits, codes, turns
from president.engine.action import Action
from president.engine.rulebook import Rulebook
from president.engine.state import State


def best_card(book: Rulebook, cards: int) -> int:
    """Jokers, then trumps, then by rank and suit."""
    if cards & book.jokers:
        cards &= book.jokers
        return cards & -cards
    return bits.bit(bits.highest(cards & book.trumps if cards & book.trumps else cards))


def worst_card(book: Rulebook, cards: int) -> int:
    if cards & ~book.trumps & ~book.jokers:
        cards &= ~book.trumps
    return cards & -cards


def begin(s: State) -> None:
    """Start a round whose hands are dealt."""
    s.holding = (1 << s.players) - 1
    s.exchange_step = -1
    _next_step(s)


def _next_step(s: State) -> None:
    """The lower players give from the last place up, then the higher from the President down."""
    book = s.book
    pairs = s.players >> 1 if s.ranked else 0
    s.asked = 0
    while s.exchange_step + 1 < 2 * pairs:
        s.exchange_step += 1
        is_return = s.exchange_step >= pairs
        pair = s.exchange_step - pairs if is_return else s.exchange_step
        s.owed = book.exchange[pair]
        if not s.owed:
            continue
        s.turn, s.partner = s.by_status[pair], s.by_status[s.players - 1 - pair]
        if is_return:
            s.phase = codes.RETURNING_WORST if book.returns_worst else codes.RETURNING
        elif book.asks:
            s.phase = codes.ASKING
        else:
            s.phase = codes.TRIBUTE
            s.turn, s.partner = s.partner, s.turn
        s.actor = s.turn
        return
    turns.start_trick(s, _first_leader(s))


def forced_card(s: State) -> int:
    """The card that the player to act has to give next."""
    if s.phase == codes.TRIBUTE:
        return best_card(s.book, s.hands[s.turn])
    return worst_card(s.book, _as_dealt(s, s.turn))


def _as_dealt(s: State, seat: int) -> int:
    return bits.without(s.hands[seat], s.twins[seat], s.received[seat], s.received_twins[seat])


def may_stand_in(s: State, card: int) -> bool:
    """Whether `card` may be given as the forced card."""
    forced = forced_card(s)
    if not card & _as_dealt(s, s.turn) or bits.lowest(card) >> 2 != bits.lowest(forced) >> 2:
        return False
    return card == forced or card & s.book.jokers != 0 or not s.book.suits_count_in_exchange


def give(s: State, choice: Action) -> None:
    _move_card(s, s.turn, s.partner, choice.held)


def ask(s: State, level: int) -> None:
    s.decisions += 1
    found = s.hands[s.partner] & bits.of_level(level)
    if found:
        card = (
            best_card(s.book, found)
            if level == codes.JOKER_LEVEL
            else bits.bit(bits.highest(found))
        )
        _move_card(s, s.partner, s.turn, card)
    else:
        s.asked |= 1 << level


def _move_card(s: State, giver: int, taker: int, card: int) -> None:
    s.take(giver, card, 0)
    s.add(taker, card)
    s.handed[giver] |= card
    s.received_twins[taker] |= s.received[taker] & card
    s.received[taker] |= card
    s.owed -= 1
    if not s.owed:
        s.decisions += 1
        _next_step(s)


def swap(s: State, giver: int, taker: int, card: int, instead_of: int) -> None:
    """Correct a gift already made, to another card of the same rank."""
    s.take(taker, instead_of, 0)
    s.add(giver, instead_of)
    s.take(giver, card, 0)
    s.add(taker, card)
    s.handed[giver] = s.handed[giver] & ~instead_of | card
    s.received[taker] = s.received[taker] & ~instead_of | card


def left_of(s: State, seat: int) -> int:
    return turns.next_round_the_table(seat, (1 << s.players) - 1, s.book.anticlockwise)


def first_served(s: State) -> int:
    return s.dealer if s.book.dealer_served_first else left_of(s, s.dealer)


def leading_card(s: State) -> int:
    """The card whose holder leads this round, if a card decides that."""
    book = s.book
    is_decided = s.ranked and (book.president_leads or book.last_leads or book.left_leads)
    return 0 if is_decided else book.first_card


def _first_leader(s: State) -> int:
    book = s.book
    if s.ranked and book.president_leads:
        return s.by_status[0]
    if s.ranked and book.last_leads:
        return s.by_status[s.players - 1]
    dealt = 0
    for seat in range(s.players):
        dealt |= s.hands[seat]
    if not leading_card(s) or not dealt:
        return left_of(s, s.dealer)
    card = book.first_card if dealt & book.first_card else dealt & -dealt
    if book.first_card_required:
        s.required = card
    seat = first_served(s)
    while not s.hands[seat] & card:
        seat = left_of(s, seat)
    return seat
