"""Whether a play may go on the pile, and in what role. Its cards are held and well formed."""

from president.engine import codes, turns
from president.engine.action import Action, Actions
from president.engine.plays import ranking
from president.engine.state import State


def verdict(s: State, seat: int, play: Action) -> int:
    if s.run and _completes_four(s, seat, play):
        return codes.COMPLETION
    if seat != s.turn:
        return codes.NOT_YOUR_TURN
    if s.required and not play.held & s.required:
        return codes.MUST_INCLUDE
    if play.size > 1 and play.held & s.book.trump_jokers:
        return codes.TRUMP_ALONE
    is_trump = play.size == 1 and play.held & s.book.trumps != 0
    if s.demand and (is_trump or not _is_match(s, play)):
        return codes.MUST_MATCH
    if is_trump:
        return codes.TRUMP
    if not s.pile_size:
        return ranking.as_lead(play) if play.tier else codes.ORDINARY
    if play.size == 1 and play.held == s.book.spade_three and _is_lone_joker_on_pile(s):
        return codes.SPADE_THREE
    role = ranking.on_pile(s, play)
    if (s.lock or s.rank_locked) and codes.is_in_kind(role):
        return _through_locks(s, play, role)
    return role


def keep_if_legal(s: State, out: Actions, play: Action) -> bool:
    """Keep `play`, the list's spare action, if the actor may make it."""
    play.role = verdict(s, s.actor, play)
    if not codes.is_legal(play.role):
        return False
    out.count += 1
    return True


def may_pass(s: State) -> bool:
    return s.pile_size > 0 or (s.book.leader_may_pass and not s.required)


def _is_match(s: State, play: Action) -> bool:
    is_top_card = play.size == 1 and play.held & s.book.top_cards != 0
    return play.span == 1 and play.level == s.pile_level and not is_top_card


def _is_lone_joker_on_pile(s: State) -> bool:
    return s.pile_level == codes.JOKER_LEVEL and s.pile_size == 1


def _completes_four(s: State, seat: int, play: Action) -> bool:
    return (
        play.span == 1
        and play.level == s.pile_level
        and play.wilds == 0
        and play.size == turns.completion(s, seat)
    )


def _through_locks(s: State, play: Action, role: int) -> int:
    if play.span == 1 and play.level == codes.JOKER_LEVEL:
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
        and ranking.strength(s, level) == ranking.strength(s, s.pile_level) + 1
    )
