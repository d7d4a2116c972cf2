"""Whether a play may go on the table, and in what role. Its cards are held and well formed."""

from president.engine import bits, codes, turns
from president.engine.action import Action
from president.engine.state import State


def verdict(s: State, seat: int, play: Action) -> int:
    book = s.book
    if s.run and _completes_four(s, seat, play):
        return codes.COMPLETION
    if seat != s.turn:
        return codes.NOT_YOUR_TURN
    if s.required and not play.held & s.required:
        return codes.MUST_INCLUDE
    if play.size > 1 and play.held & book.trump_jokers:
        return codes.TRUMP_ALONE
    is_trump = play.size == 1 and play.held & book.trumps != 0
    if s.demand and (is_trump or play.code != codes.SET or play.level != s.pile_level):
        return codes.MUST_MATCH
    if is_trump:
        return codes.TRUMP
    if s.pile_code == codes.PASS:
        return codes.ORDINARY
    if play.size == 1 and play.held == book.spade_three and is_lone_joker_on_table(s):
        return codes.SPADE_THREE
    if book.quad_bomb:
        role = _bomb_verdict(s, play)
        if role != codes.ORDINARY:
            return role
    if s.pile_code == codes.SEQUENCE:
        role = _on_sequence(s, play)
    elif play.code != codes.SET:
        return codes.NEEDS_SET
    elif play.naturals & book.transparent and play.size == s.pile_size:
        return codes.TRANSPARENT
    else:
        role = _on_set(s, play)
    if role < codes.REFUSED and (s.lock or s.rank_locked):
        return _through_locks(s, play, role)
    return role


def may_pass(s: State) -> bool:
    return s.pile_code != codes.PASS or (s.book.leader_may_pass and not s.required)


def strength(s: State, level: int) -> int:
    """A set's level in the order in force. Jokers stay highest."""
    if level != codes.JOKER_LEVEL and s.is_reversed():
        return s.book.levels - 1 - level
    return level


def stronger_cards(s: State, level: int) -> int:
    """The cards of every level that beats `level` in the order in force."""
    if level == codes.JOKER_LEVEL:
        return 0
    if s.is_reversed():
        return bits.below_level(level) | s.book.jokers
    return s.book.deck & ~bits.below_level(level + 1)


def is_lone_joker_on_table(s: State) -> bool:
    return s.pile_level == codes.JOKER_LEVEL and s.pile_size == 1


def is_bomb_on_table(s: State) -> bool:
    return s.book.quad_bomb and _is_four(s.pile_code, s.pile_level, s.pile_size, s.pile_wilds)


def twos_may_be_fewer(s: State) -> bool:
    """Whether 2s would beat the set on the table with one card less."""
    return (
        s.book.one_fewer != 0
        and s.pile_size > 1
        and s.pile_level < s.book.levels - 1
        and not s.is_reversed()
    )


def _is_four(code: int, level: int, size: int, wilds: int) -> bool:
    return code == codes.SET and size == 4 and wilds == 0 and level != codes.JOKER_LEVEL


def _completes_four(s: State, seat: int, play: Action) -> bool:
    return (
        play.code == codes.SET
        and play.level == s.pile_level
        and play.wilds == 0
        and play.size == turns.completion(s, seat)
    )


def _bomb_verdict(s: State, play: Action) -> int:
    """`ORDINARY` where bombs have no say."""
    is_bomb = _is_four(play.code, play.level, play.size, play.wilds)
    if is_bomb_on_table(s):
        is_higher = strength(s, play.level) > strength(s, s.pile_level)
        return codes.BOMB if is_bomb and is_higher else codes.BOMB_ON_TABLE
    if is_bomb and not s.demand and not (s.pile_code == codes.SET and s.pile_size > 4):
        return codes.BOMB
    return codes.ORDINARY


def _on_set(s: State, play: Action) -> int:
    book = s.book
    if play.size < s.pile_size:
        is_twos = play.naturals & book.one_fewer != 0 and play.size == s.pile_size - 1
        return codes.ORDINARY if is_twos and twos_may_be_fewer(s) else codes.WRONG_SIZE
    is_bigger = play.size > s.pile_size
    if is_bigger and not book.bigger_sets:
        return codes.WRONG_SIZE
    if play.level != s.pile_level:
        is_higher = strength(s, play.level) > strength(s, s.pile_level)
        return (
            codes.ORDINARY if is_higher or (is_bigger and book.bigger_any_rank) else codes.TOO_LOW
        )
    return _on_same_rank(s, play, is_bigger)


def _on_same_rank(s: State, play: Action, is_bigger: bool) -> int:
    book = s.book
    if not book.match_top and play.level == s.top_level():
        return codes.TOP_ON_TOP
    if is_bigger and (book.bigger_any_rank or book.equal_allowed):
        return codes.ORDINARY
    if book.pure_beats_wild and not is_bigger and s.pile_wilds and not play.wilds:
        return codes.ORDINARY
    if book.equal_by_suit and play.level != codes.JOKER_LEVEL:
        best = bits.highest(bits.suits_at(play.naturals, play.level))
        return codes.ORDINARY if best > bits.highest(s.pile_natural_suits) else codes.SUIT_TOO_LOW
    return codes.MATCHING if book.equal_allowed else codes.TOO_LOW


def _on_sequence(s: State, play: Action) -> int:
    if play.code != codes.SEQUENCE or play.size != s.pile_size:
        return codes.NEEDS_SEQUENCE
    return codes.ORDINARY if tops_sequence(s, play.level) else codes.SEQUENCE_TOO_WEAK


def tops_sequence(s: State, level: int) -> bool:
    """Whether a sequence that reaches up to `level` beats the one of its length on the table."""
    rise = s.pile_level - level if s.is_reversed() else level - s.pile_level
    return rise >= (1 if s.book.sequences_overlap else s.pile_size)


def _through_locks(s: State, play: Action, role: int) -> int:
    if play.code == codes.SET and play.level == codes.JOKER_LEVEL:
        return role
    if s.lock and (play.suits & s.lock if s.book.partial_lock else play.suits) != s.lock:
        return codes.SUIT_LOCKED
    if s.rank_locked and not is_next_rank(s, play.level):
        return codes.RANK_LOCKED
    return role


def is_next_rank(s: State, level: int) -> bool:
    return (
        level != codes.JOKER_LEVEL
        and s.pile_level != codes.JOKER_LEVEL
        and strength(s, level) == strength(s, s.pile_level) + 1
    )
