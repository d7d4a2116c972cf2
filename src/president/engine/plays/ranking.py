"""Whether a play beats the pile: first by tier, then by family, then by power."""

from president.engine import bits, codes
from president.engine.action import Action
from president.engine.plays import powers
from president.engine.plays.kinds import Kind
from president.engine.state import State


def on_pile(s: State, play: Action) -> int:
    """The role in which a play beats the pile, or why it does not. Locks are not its business."""
    if play.tier | s.pile_tier:
        if play.tier > s.pile_tier and _may_bomb(s, play):
            return codes.BOMB
        if s.pile_tier:
            is_higher = play.family == s.pile_family and rise(s, play.power) > 0
            return codes.BOMB if play.tier == s.pile_tier and is_higher else codes.BOMB_ON_TABLE
    if play.family != s.pile_family:
        return _across_families(s, play)
    if play.span > 1:
        return codes.ORDINARY if rise(s, play.power) > 0 else codes.TOO_WEAK
    if play.naturals & s.book.transparent:
        is_stacked = s.covered or bits.of_level(s.pile_level) & s.book.transparent != 0
        is_barred = is_stacked and not s.book.transparent_stacks
        return codes.TRANSPARENT_ON_TABLE if is_barred else codes.TRANSPARENT
    if s.book.odd_singles and play.size == 1 and (play.held | s.pile_cards) & s.book.odd_singles:
        ours, theirs = _standing(s, play.held), _standing(s, s.pile_cards)
        if ours != theirs or play.held & s.book.top_cards:
            return _between_singles(s, play, ours > theirs)
    if play.power == s.pile_power:
        return _on_same_rank(s, play, False)
    return codes.ORDINARY if rise(s, play.power) > 0 else codes.TOO_LOW


def _standing(s: State, card: int) -> int:
    """Orders the single cards that stand apart from their rank. An ordinary one is 0."""
    if card & s.book.jokers:
        return -1 if s.book.joker_reverses and s.is_reversed() else 64
    return s.book.top_order[bits.lowest(card)]


def _between_singles(s: State, play: Action, is_higher: bool) -> int:
    if is_higher:
        return codes.TOP_CARD if play.held & s.book.top_cards else codes.ORDINARY
    return codes.TOP_CARD_ON_TABLE if s.pile_cards & s.book.top_cards else codes.TOO_LOW


def is_odd_single_on_pile(s: State) -> bool:
    """Whether the pile is a top card, or a joker that the reversed order has brought low."""
    return (
        s.pile_size == 1
        and s.pile_cards & s.book.odd_singles != 0
        and _standing(s, s.pile_cards) < 64
    )


def as_lead(play: Action) -> int:
    return codes.BOMB if play.tier and play.row else codes.ORDINARY


def rise(s: State, power: int) -> int:
    """How far a power of the pile's family is above what it has to beat."""
    overlap = powers.of(0, s.pile_span - 1, 0) if s.book.kinds.kept_apart >> s.pile_row & 1 else 0
    if s.revolution != s.jack_back:
        return powers.turned(power) - powers.turned(s.pile_power) - overlap
    return power - s.pile_power - overlap


def _may_bomb(s: State, play: Action) -> bool:
    """Not against a demand; and a bomb that is still a set does not go on a larger set."""
    return not s.demand and (play.row != s.pile_row or play.size >= s.pile_size)


def _across_families(s: State, play: Action) -> int:
    book = s.book
    if book.has_crossings and not s.is_reversed():
        for crossing in book.kinds.crossings:
            if (
                play.row == crossing.kind.row
                and s.pile_row == crossing.on_kind.row
                and crossing.least <= play.size <= crossing.most
                and crossing.on_least <= s.pile_size <= crossing.on_most
                and bits.of_level(play.level) & crossing.cards
                and bits.of_level(s.pile_level) & crossing.on_cards
                and (crossing.role == codes.BOMB or not play.wilds)
            ):
                return crossing.role
    if play.span > 1 or s.pile_span > 1:
        return codes.WRONG_KIND
    if play.size < s.pile_size:
        is_twos = play.naturals & book.one_fewer != 0 and play.size == s.pile_size - 1
        return codes.ORDINARY if is_twos and twos_may_be_fewer(s) else codes.WRONG_SIZE
    if not book.bigger_sets:
        return codes.WRONG_SIZE
    if play.level != codes.JOKER_LEVEL and is_odd_single_on_pile(s):
        is_higher = book.bigger_any_rank or s.pile_level == codes.JOKER_LEVEL
        return codes.ORDINARY if is_higher else codes.TOP_CARD_ON_TABLE
    if play.power == s.pile_power:
        return _on_same_rank(s, play, True)
    return codes.ORDINARY if book.bigger_any_rank or rise(s, play.power) > 0 else codes.TOO_LOW


def twos_may_be_fewer(s: State) -> bool:
    """Whether 2s would beat the set on the pile with one card less."""
    return (
        s.book.one_fewer != 0
        and s.pile_size > 1
        and s.pile_level < s.book.levels - 1
        and not s.is_reversed()
    )


def _on_same_rank(s: State, play: Action, is_bigger: bool) -> int:
    """Between two sets of one rank, `equal` and its like decide."""
    book = s.book
    if not book.match_top and play.level == s.top_level():
        return codes.TOP_ON_TOP
    if is_bigger and (book.bigger_any_rank or book.equal_allowed):
        return codes.ORDINARY
    if book.pure_beats_wild and not is_bigger and s.pile_wilds and not play.wilds:
        return codes.ORDINARY
    if play.level == codes.JOKER_LEVEL:
        if book.big_joker and (lead := _suit_lead(s, play, False)):
            return codes.ORDINARY if lead > 0 else codes.TOO_LOW
    elif book.equal_by_suit:
        is_higher = _suit_lead(s, play, book.equal_by_every_suit) > 0
        return codes.ORDINARY if is_higher else codes.SUIT_TOO_LOW
    return codes.MATCHING if book.equal_allowed else codes.TOO_LOW


def _suit_lead(s: State, play: Action, by_every_card: bool) -> int:
    """Above 0 if a set has better suits than the pile of its rank, below 0 if it has worse."""
    ours, theirs = bits.suits_at(play.naturals, play.level), s.pile_natural_suits
    if not by_every_card:
        return bits.highest(2 * ours + 1) - bits.highest(2 * theirs + 1)
    our_twins = bits.suits_at(play.natural_twins, play.level)
    differing = ours ^ theirs | our_twins ^ s.pile_twin_suits
    if not differing:
        return 0
    suit = bits.bit(bits.highest(differing))
    return bits.total(ours, our_twins, suit) - bits.total(theirs, s.pile_twin_suits, suit)


def may_answer(s: State, kind: Kind) -> bool:
    """Whether any play of a kind might go on the pile. It spares a builder its search."""
    return not s.pile_size or kind.tier > s.pile_tier or kind.crosses or shares_group(s, kind)


def shares_group(s: State, kind: Kind) -> bool:
    return kind.family_of(s.pile_size) == s.pile_family


def is_outranked(s: State, kind: Kind, size: int, level: int, best_tie: int) -> bool:
    """Whether no choice of cards could make a play of this shape beat the pile of its family."""
    if kind.family_of(size) != s.pile_family:
        return False
    return rise(s, kind.power_of(size, level, best_tie)) <= 0


def strength(s: State, level: int) -> int:
    """A set's level in the order in force. Jokers stay highest."""
    if level != codes.JOKER_LEVEL and s.is_reversed():
        return s.book.levels - 1 - level
    return level


def strength_of(s: State, action: Action) -> int:
    """The same for an action. A top card ranks with the jokers, and a reversed joker below all."""
    if action.size == 1 and action.held & s.book.odd_singles:
        return -1 if _standing(s, action.held) < 0 else codes.JOKER_LEVEL
    return strength(s, action.level)


def stronger_cards(s: State, level: int) -> int:
    """The cards of every level that beats `level` in the order in force."""
    if level == codes.JOKER_LEVEL:
        return 0
    if s.revolution != s.jack_back:
        return bits.below_level(level) | s.book.jokers
    return s.book.deck & ~bits.below_level(level + 1)
