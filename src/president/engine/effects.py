"""What a legal play does, in the order of effects that `docs/rules.md` gives."""

from president.engine import bits, codes, combinations, judge, places, turns
from president.engine.action import Action
from president.engine.state import State


def play_cards(s: State, seat: int, play: Action) -> None:
    """Make a play whose `role` the judge has given."""
    s.decisions += 1
    s.passes_in_a_row = s.required = s.offered = 0
    s.owner = s.turn = s.actor = seat
    s.show(seat, play.held, play.twins)
    s.pending_offence = s.counts[seat] == 0 and places.is_banned_finish(s, play)
    s.pending_skips = skips(s, play)
    if play.role <= codes.MATCHING and not s.book.has_effects:
        s.pending_clear = codes.GOES_ON
        _lay(s, play)
        _finish_play(s)
        return
    s.pending_clear = clearing(s, play)
    put_on_table(s, seat, play)
    if s.book.sevens | s.book.tens | s.book.queens:
        s.owed = firing(s, play, s.book.sevens)
        s.owed_discards = firing(s, play, s.book.tens)
        s.owed_names = firing(s, play, s.book.queens)
        _next_choice(s)
    else:
        _finish_play(s)


def firing(s: State, play: Action, cards: int) -> int:
    """How many cards of a play fire an effect that belongs to the ranks of `cards`."""
    book = s.book
    if play.code == codes.SET:
        if not play.naturals & cards or play.role == codes.TRANSPARENT:
            return 0
        return play.size if book.wild_effects else play.size - play.wilds
    if not book.sequence_effects:
        return 0
    if book.wild_effects:
        return bits.count(combinations.span(book, play.level, play.size) & cards) >> 2
    return bits.count(play.naturals & cards)


def _firing_even_if_transparent(s: State, play: Action, cards: int) -> int:
    if play.role != codes.TRANSPARENT:
        return firing(s, play, cards)
    if not play.naturals & cards:
        return 0
    return play.size if s.book.wild_effects else play.size - play.wilds


def clearing(s: State, play: Action) -> int:
    """Why a play that is about to be made would end the trick at once; or `GOES_ON`."""
    book = s.book
    if play.role == codes.TRUMP:
        return codes.BY_TRUMP
    if play.role == codes.SPADE_THREE:
        return codes.BY_SPADE_THREE
    if not book.has_effects:
        return codes.GOES_ON
    if book.four_clears and _run_after(s, play) >= 4:
        return codes.BY_FOUR
    if firing(s, play, book.clearing | (bits.of_level(s.top_level()) if book.top_clears else 0)):
        return codes.BY_RANK
    if play.code == codes.SET and firing(s, play, book.clearing_pairs) == 2:
        return codes.BY_PAIR
    return codes.GOES_ON


def skips(s: State, play: Action) -> int:
    """How many players a play would skip, unless it clears."""
    for_equal = 1 if play.role == codes.MATCHING and s.book.equal_skips else 0
    if not s.book.skipping:
        return for_equal
    return max(for_equal, _firing_even_if_transparent(s, play, s.book.skipping))


def revolts(s: State, play: Action) -> bool:
    least = s.book.revolution_set if play.code == codes.SET else s.book.revolution_sequence
    return 0 < least <= play.size and play.role != codes.TRANSPARENT


def _run_after(s: State, play: Action) -> int:
    if play.code != codes.SET or play.level == codes.JOKER_LEVEL or play.role == codes.TRANSPARENT:
        return 0
    return play.size - play.wilds + (s.run if play.level == s.pile_level else 0)


def put_on_table(s: State, seat: int, play: Action) -> None:
    """Lay a play, turn things round and start locks."""
    if s.book.has_effects:
        lock, rank_locked = lock_after(s, play), _locks_rank(s, play)
        _turn_things_round(s, seat, play)
        if lock and lock != s.lock and not s.pending_clear:
            s.note("suit-lock", seat, None)
        if rank_locked and not s.rank_locked and not s.pending_clear:
            s.note("rank-lock", seat, None)
        s.lock = lock
        s.rank_locked = s.rank_locked or rank_locked
        s.run = _run_after(s, play) if s.book.four_clears else 0
        s.demand = False
        s.pending_demand = play.role == codes.MATCHING and s.book.equal_demands
    if play.role == codes.TRANSPARENT:
        s.note("transparent", seat, None)
        return
    if play.role == codes.BOMB:
        s.note("bomb", seat, None)
    _lay(s, play)


def _lay(s: State, play: Action) -> None:
    s.pile_code, s.pile_level = play.code, play.level
    s.pile_size, s.pile_wilds, s.pile_suits = play.size, play.wilds, play.suits
    s.pile_natural_suits = bits.suits_at(play.naturals, play.level)


def _turn_things_round(s: State, seat: int, play: Action) -> None:
    if revolts(s, play):
        s.revolution = not s.revolution
        s.note("revolution" if s.revolution else "counter-revolution", seat, None)
    if s.book.jacks and not s.jack_back and firing(s, play, s.book.jacks):
        s.jack_back = True
        s.note("jack-back", seat, None)
    if s.book.reversing and _firing_even_if_transparent(s, play, s.book.reversing):
        s.backwards = not s.backwards
        s.note("direction", seat, None)


def _answers_in_kind(s: State, play: Action) -> bool:
    return s.pile_code != codes.PASS and play.role <= codes.MATCHING


def lock_after(s: State, play: Action) -> int:
    """The suits that the trick would be locked to after a play."""
    book = s.book
    if not book.suit_lock or not _answers_in_kind(s, play):
        return s.lock
    if book.wild_locks and not play.suits:
        return 0  # Jokers on their own stand for no suit, and so end the lock.
    if (play.wilds or s.pile_wilds) and not book.wild_locks:
        return s.lock
    if book.partial_lock:
        return s.lock | play.suits & s.pile_suits
    return play.suits if play.suits and play.suits == s.pile_suits else s.lock


def _locks_rank(s: State, play: Action) -> bool:
    return (
        s.book.rank_lock
        and play.code == codes.SET
        and _answers_in_kind(s, play)
        and judge.is_next_rank(s, play.level)
    )


def _next_choice(s: State) -> None:
    """Wait for the next choice that the play calls for: 7s, then 10s, then queens."""
    held = s.counts[s.owner]
    if s.owed and held:
        s.phase, s.owed = codes.HANDING_ON, min(s.owed, held)
        s.partner = turns.next_seat(s, s.owner, s.holding)
    elif s.owed_discards and held:
        s.phase, s.owed = codes.DISCARDING, min(s.owed_discards, held)
        s.owed_discards = 0
    elif s.owed_names:
        s.phase, s.owed = codes.NAMING, s.owed_names
        s.owed_names = s.owed_discards = 0
    else:
        s.phase = codes.PLAYING
        s.owed = s.owed_discards = 0
        _finish_play(s)


def choose(s: State, choice: Action) -> None:
    """Hand on or discard one card, or name one rank."""
    if s.phase == codes.HANDING_ON:
        s.take(s.owner, choice.held, 0)
        s.add(s.partner, choice.held)
    elif s.phase == codes.DISCARDING:
        s.show(s.owner, choice.held, 0)
    else:
        _bomb_level(s, choice.level)
    s.owed -= 1
    if not s.owed or s.phase == codes.NAMING:
        s.decisions += 1
    if not s.owed:
        _next_choice(s)


def _bomb_level(s: State, level: int) -> None:
    seat = s.owner
    for _ in range(s.players):
        lost, twins = s.hands[seat] & bits.of_level(level), s.twins[seat] & bits.of_level(level)
        if lost:
            s.show(seat, lost, twins)
            if s.log is not None:
                s.note("lost", seat, s.book.unpack(lost, twins))
        seat = turns.next_seat(s, seat, (1 << s.players) - 1)


def _finish_play(s: State) -> None:
    """Give places; then clear, or else skip and pass the turn."""
    if s.counts[s.owner] == 0 or s.book.queens:
        _give_places(s)
        if not s.holding & s.holding - 1:
            places.end_round(s)
            return
        if s.book.going_out_clears and not s.counts[s.owner] and not s.pending_clear:
            s.pending_clear = codes.BY_GOING_OUT
    if s.pending_clear:
        turns.end_trick(s, s.pending_clear)
        return
    s.demand = s.pending_demand and not s.pending_skips
    turns.after_play(s, s.pending_skips)
    if s.demand:
        s.note("demand", s.owner, None)


def _give_places(s: State) -> None:
    was_first_free = s.placed == 0
    seat = s.owner
    for _ in range(s.players if s.book.queens else 1):
        if s.holding >> seat & 1 and s.counts[seat] == 0:
            places.go_out(s, seat, seat == s.owner and s.pending_offence)
        seat = turns.next_seat(s, seat, (1 << s.players) - 1)
    if s.book.president_falls and s.ranked and was_first_free and s.placed:
        places.topple_president(s)
