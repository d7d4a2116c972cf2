"""Which effects a play fires. Nothing here changes the round, so bots ask it too."""

from president.engine import bits, codes
from president.engine.action import Action
from president.engine.plays import reading
from president.engine.state import State


def amount(s: State, play: Action, action: int) -> int:
    """For how many cards a play does an action. Of several rows, the larger count applies."""
    most = 0
    if _may_fire(s, play, action):
        for row in range(s.book.effects.first[action], s.book.effects.first[action + 1]):
            most = max(most, _firing(s, play, row))
    return most


def insisted(s: State, play: Action, action: int) -> int:
    """The same, without the rows that leave it to the player."""
    most = 0
    for row in range(s.book.effects.first[action], s.book.effects.first[action + 1]):
        if not s.book.effects.optional >> row & 1:
            most = max(most, _firing(s, play, row))
    return most


def sayings(s: State, play: Action) -> list[str]:
    """The texts that a play about to be made calls for."""
    if not _may_fire(s, play, codes.SAYS):
        return []
    rows = range(s.book.effects.first[codes.SAYS], s.book.effects.first[codes.SAYS + 1])
    return [s.book.effects.texts[row] for row in rows if _firing(s, play, row)]


def _may_fire(s: State, play: Action, action: int) -> bool:
    if not s.book.effects.may_fire[action] & (-1 if play.wilds else play.naturals):
        return False
    if play.role == codes.TRANSPARENT:
        return action in (codes.SKIPS, codes.TURNS_ROUND, codes.SAYS)
    return play.span == 1 or s.book.sequence_effects


def _firing(s: State, play: Action, row: int) -> int:
    """How many cards of a play fire a row; 0 unless they are as many as it asks."""
    if play.span > 1 and s.book.effects.sets_only >> row & 1:
        return 0
    top = bits.of_level(s.top_level()) if s.book.effects.on_top >> row & 1 else 0
    count = reading.count_among(s.book, play, s.book.effects.cards[row] | top)
    if not s.book.effects.counts[row] >> min(count, 62) & 1:
        return 0
    return 1 if s.book.effects.once >> row & 1 else count


def clearing(s: State, play: Action) -> int:
    """Why a play that is about to be made would end the trick at once; or `GOES_ON`."""
    if play.role == codes.TRUMP:
        return codes.BY_TRUMP
    if play.role == codes.SPADE_THREE:
        return codes.BY_SPADE_THREE
    if s.book.four_clears and run_after(s, play) >= 4:
        return codes.BY_FOUR
    if _may_fire(s, play, codes.CLEARS):
        first = s.book.effects.first[codes.CLEARS]
        for row in range(first, s.book.effects.first[codes.CLEARS + 1]):
            if _firing(s, play, row):
                return codes.BY_PAIR if s.book.effects.sets_only >> row & 1 else codes.BY_RANK
    return codes.GOES_ON


def skips(s: State, play: Action) -> int:
    """How many players a play would skip, unless it clears."""
    for_equal = 1 if play.role == codes.MATCHING and s.book.equal_skips else 0
    if for_equal and s.book.skips_for_each:
        for_equal = play.size
    return max(for_equal, amount(s, play, codes.SKIPS))


def revolts(s: State, play: Action) -> bool:
    """However many reasons a play has to make a revolution, it makes one."""
    if s.book.effects.may_fire[codes.REVOLTS] and amount(s, play, codes.REVOLTS):
        return True
    return 0 < s.book.kinds.revolts_from[play.row] <= play.size and play.role != codes.TRANSPARENT


def run_after(s: State, play: Action) -> int:
    """How many natural cards of one rank would lie on top of the trick."""
    if play.span > 1 or play.level == codes.JOKER_LEVEL or play.role == codes.TRANSPARENT:
        return 0
    return play.size - play.wilds + (s.run if play.level == s.pile_level else 0)


def lock_after(s: State, play: Action) -> int:
    """The suits that the trick would be locked to after a play."""
    if not s.book.suit_lock or not s.pile_size or not codes.is_in_kind(play.role):
        return s.lock
    if s.book.wild_locks and not play.suits:
        return 0  # Jokers on their own stand for no suit, and so end the lock.
    if (play.wilds or s.pile_wilds) and not s.book.wild_locks:
        return s.lock
    if s.book.partial_lock:
        return s.lock | play.suits & s.pile_suits
    return play.suits if play.suits and play.suits == s.pile_suits else s.lock
