"""From the deal to the first lead: the exchange, one card at a time, and who leads."""

from president.engine import bits, codes, turns
from president.engine.action import Action
from president.engine.rulebook import Rulebook
from president.engine.state import State


def best_card(book: Rulebook, cards: int) -> int:
    """Jokers, then trumps, then top cards, then by rank and suit."""
    if cards & book.jokers:
        cards &= book.jokers
        return bits.bit(bits.highest(cards)) if book.big_joker else cards & -cards
    if cards & book.trumps:
        return bits.bit(bits.highest(cards & book.trumps))
    if cards & book.top_cards:
        return _top_card(book, cards, 1)
    return bits.bit(bits.highest(cards))


def worst_card(book: Rulebook, cards: int) -> int:
    plain = cards & ~book.trumps & ~book.jokers
    if plain & ~book.top_cards:
        cards = plain & ~book.top_cards
    elif plain:
        return _top_card(book, plain, -1)
    return cards & -cards


def _top_card(book: Rulebook, cards: int, sign: int) -> int:
    """Of the top cards among some, the last of the list for a `sign` of 1, or the first for -1."""
    cards &= book.top_cards
    found = bits.lowest(cards)
    while cards:
        if sign * (book.top_order[bits.lowest(cards)] - book.top_order[found]) > 0:
            found = bits.lowest(cards)
        cards &= cards - 1
    return bits.bit(found)


def begin(s: State) -> None:
    """Start a round whose hands are dealt."""
    s.holding = (1 << s.players) - 1
    s.exchange_step = -1
    if s.pool:
        s.phase, s.owed = codes.TAKING, bits.count(s.pool) + bits.count(s.pool_twins)
        s.turn = s.actor = _holder(s, _stand_in(s, s.book.first_card))
    else:
        _next_step(s)


def _next_step(s: State) -> None:
    """The lower players give from the last place up, then the higher from the President down.

    Where the higher choose blind, they simply give first.
    """
    book = s.book
    pairs = s.players >> 1 if s.ranked else 0
    s.asked = 0
    if book.low_cards and pairs:
        if _next_swap_step(s):
            return
        pairs = 0 if s.swapping else pairs
    if book.pools and _next_pool_step(s, pairs):
        return
    while s.exchange_step + 1 < 2 * pairs:
        s.exchange_step += 1
        is_second_half = s.exchange_step >= pairs
        pair = s.exchange_step - pairs if is_second_half else s.exchange_step
        s.owed = book.exchange[pair]
        if not s.owed:
            continue
        s.turn, s.partner = s.by_status[pair], s.by_status[s.players - 1 - pair]
        if is_second_half != book.returns_blind:
            s.phase = codes.RETURNING_WORST if book.returns_worst else codes.RETURNING
        elif book.asks or book.picks:
            s.phase = codes.ASKING if book.asks else codes.PICKING
        else:
            s.phase = codes.TRIBUTE
            s.turn, s.partner = s.partner, s.turn
        s.actor = s.turn
        return
    turns.start_trick(s, _first_leader(s))


def _next_swap_step(s: State) -> bool:
    """The last player gives a hand of low cards whole, and gets the President's as it was dealt."""
    first, last = s.by_status[0], s.by_status[s.players - 1]
    if s.exchange_step < 0 and not s.hands[last] & ~s.book.low_cards:
        s.swapping = s.counts[first]
        s.phase, s.turn, s.partner, s.owed = codes.TRIBUTE, last, first, s.counts[last]
    elif s.swapping and s.exchange_step == 0:
        s.phase, s.turn, s.partner, s.owed = codes.RETURNING_WORST, first, last, s.swapping
    else:
        if s.swapping:
            s.note("hands-swapped", last, None)
        return False
    s.exchange_step += 1
    s.actor = s.turn
    return True


def _next_pool_step(s: State, pairs: int) -> bool:
    """The lower players lay their best and the higher take; the higher lay and the lower take."""
    while s.exchange_step + 1 < 4 * pairs:
        s.exchange_step += 1
        stage, pair = s.exchange_step // pairs, s.exchange_step % pairs
        if stage == 3:
            pair = pairs - 1 - pair
        s.owed = s.book.exchange[pair]
        if s.owed:
            s.phase = codes.TAKING if stage & 1 else codes.LAYING if stage else codes.LAYING_BEST
            s.turn = s.actor = s.by_status[s.players - 1 - pair if stage in (0, 3) else pair]
            return True
    return False


def is_forced(s: State) -> bool:
    """Whether the player to act has no say in which cards change hands."""
    if s.phase == codes.TAKING:
        return s.owed == bits.count(s.pool) + bits.count(s.pool_twins)
    return s.phase in (codes.TRIBUTE, codes.RETURNING_WORST)


def listed_cards(s: State) -> int:
    """The cards from which the player to act chooses the next."""
    if is_forced(s):
        return forced_card(s)
    if s.phase == codes.LAYING_BEST:
        best = best_card(s.book, s.hands[s.turn])
        if best & s.book.jokers:
            return best if s.book.big_joker else s.hands[s.turn] & s.book.jokers
        if best & s.book.top_cards:
            return best
        equals = s.book.trumps if best & s.book.trumps else s.book.deck
        return s.hands[s.turn] & equals & bits.of_level(bits.lowest(best) >> 2)
    return on_offer(s) if s.phase in (codes.TAKING, codes.PICKING) else s.hands[s.turn]


def on_offer(s: State) -> int:
    """The cards that may be taken: those face up, or the lower player's."""
    return _as_dealt(s, s.partner) if s.phase == codes.PICKING else s.pool


def twins_on_offer(s: State) -> int:
    return s.twins[s.partner] & ~s.received[s.partner] if s.phase == codes.PICKING else s.pool_twins


def forced_card(s: State) -> int:
    """The card that the player to act has to give or take next."""
    if s.phase == codes.TAKING:
        return s.pool & -s.pool
    if s.phase == codes.TRIBUTE:
        cards = _as_dealt(s, s.turn)
        if s.book.has_exemptions and cards & ~_exempt(s, cards):
            cards &= ~_exempt(s, cards)
        return best_card(s.book, cards)
    return worst_card(s.book, _as_dealt(s, s.turn))


def _exempt(s: State, cards: int) -> int:
    """A set of which a card has just been given is a set still."""
    if not s.book.sets_exempt:
        return s.book.exempt
    sets = bits.levels_holding(cards, s.twins[s.turn] & ~s.received[s.turn], 2)
    return s.book.exempt | (sets | bits.levels_with(s.handed[s.turn], 1)) * 15


def _as_dealt(s: State, seat: int) -> int:
    return bits.without(s.hands[seat], s.twins[seat], s.received[seat], s.received_twins[seat])


def verdict(s: State, card: int) -> int:
    """Whether the player to act may part with a card that they hold."""
    if s.phase == codes.LAYING_BEST:
        return codes.ORDINARY if card & listed_cards(s) else codes.NOT_BEST
    if is_forced(s) and not _may_stand_in(s, card):
        return codes.NOT_BEST if s.phase == codes.TRIBUTE else codes.NOT_WORST
    return codes.ORDINARY


def _may_stand_in(s: State, card: int) -> bool:
    """Whether `card` may be given as the forced card."""
    forced = forced_card(s)
    if not card & _as_dealt(s, s.turn) or bits.lowest(card) >> 2 != bits.lowest(forced) >> 2:
        return False
    is_ranked = s.book.big_joker if card & s.book.jokers else s.book.suits_count_in_exchange
    return card == forced or not is_ranked


def take(s: State, choice: Action) -> None:
    """Take one action of the exchange."""
    if choice.code == codes.ASK:
        _ask(s, choice.level)
    elif choice.code == codes.GIVE:
        _move_card(s, s.turn, s.partner, choice.held)
    elif s.phase == codes.PICKING:
        _move_card(s, s.partner, s.turn, choice.held)
    else:
        _use_pool(s, choice.held, choice.code == codes.LAY)


def _use_pool(s: State, card: int, is_laid: bool) -> None:
    if is_laid:
        s.take(s.turn, card, 0)
        s.pool_twins, s.pool = s.pool_twins | s.pool & card, s.pool | card
        s.gone_twins, s.gone = s.gone_twins | s.gone & card, s.gone | card
    else:
        s.add(s.turn, card)
        s.pool, s.pool_twins = bits.without(s.pool, s.pool_twins, card, 0), s.pool_twins & ~card
        s.gone, s.gone_twins = bits.without(s.gone, s.gone_twins, card, 0), s.gone_twins & ~card
    _settle_one(s)


def _ask(s: State, level: int) -> None:
    s.decisions += 1
    found = _as_dealt(s, s.partner) & bits.of_level(level)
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
    _settle_one(s)


def _settle_one(s: State) -> None:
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
    return turns.next_round_the_table(seat, (1 << s.players) - 1, s.dealt_backwards)


def first_served(s: State) -> int:
    return s.dealer if s.book.dealer_served_first else left_of(s, s.dealer)


def leading_card(s: State) -> int:
    """The card whose holder leads this round, if a card decides that."""
    book = s.book
    is_decided = book.president_leads or book.last_leads or book.left_leads or book.dealer_leads
    return 0 if s.ranked and is_decided else book.first_card


def _first_leader(s: State) -> int:
    book = s.book
    if s.ranked and book.president_leads:
        return s.by_status[0]
    if s.ranked and book.last_leads:
        return s.by_status[s.players - 1]
    if s.ranked and book.left_leads:
        return left_of(s, s.dealer)
    if book.dealer_leads_first or (s.ranked and book.dealer_leads):
        return s.dealer
    card = _stand_in(s, book.first_card) if book.first_card else 0
    if not card or (card != book.first_card and not book.lowest_card_stands_in):
        return left_of(s, s.dealer)
    if book.first_card_required:
        s.required = card
    return _holder(s, card)


def _stand_in(s: State, card: int) -> int:
    """A card if somebody holds it, or else the lowest that is held."""
    dealt = 0
    for seat in range(s.players):
        dealt |= s.hands[seat]
    return card if dealt & card else dealt & -dealt


def _holder(s: State, card: int) -> int:
    seat = first_served(s)
    while not s.hands[seat] & card:
        seat = left_of(s, seat)
    return seat
