"""The engine's three verbs, for any phase of a round: list actions, judge one, take one."""

from president.engine import bits, choices, codes, effects, exchange, judge, obligations, turns
from president.engine.action import COMPILED, Action, Actions
from president.engine.plays import listing, sets
from president.engine.state import State

# Compiled code holds the GIL from filling this to reading it, so threads can share it.
_SHARED = Actions()


def fill(s: State, out: Actions, by_suit: bool) -> None:
    """List the actor's actions: one play for each shape, in its lowest legal suits.

    With `by_suit`, plays are told apart by suit too, where suits count, and by what they carry.
    """
    if s.phase != codes.PLAYING:
        _add_choices(s, out)
    elif s.actor != s.turn:
        listing.fill_claims(s, out)
        out.end_with_pass()
    else:
        if s.book.kinds.has_others and (s.pile_span != 1 or s.book.kinds.others_beat_sets):
            listing.fill(s, out, by_suit)
        else:
            sets.add(s, out, by_suit)
        if s.book.has_obligations:
            _oblige(s, out)
        elif s.pile_size or (s.book.leader_may_pass and judge.may_pass(s)):
            out.pass_index = out.count
            out.count += 1


def _oblige(s: State, out: Actions) -> None:
    if obligations.binds(s):
        obligations.narrow(s, out)
    elif judge.may_pass(s):
        out.end_with_pass()
    if s.book.must_play and out.pass_index >= 0 and obligations.has_to_play(s, out):
        out.count, out.pass_index = out.pass_index, -1


def actions(s: State, by_suit: bool) -> list[Action]:
    out = _SHARED if COMPILED else Actions()
    fill(s, out, by_suit)
    return out.kept(s.book)


def expected_code(s: State) -> int:
    """The action that the round waits for. A pass may do for a play, or decline a choice."""
    if s.phase == codes.PLAYING:
        return codes.PLAY
    if s.phase == codes.ASKING:
        return codes.ASK
    if s.phase == codes.NAMING:
        return codes.NAME
    if s.phase in (codes.LAYING_BEST, codes.LAYING):
        return codes.LAY
    if s.phase in (codes.TAKING, codes.PICKING):
        return codes.TAKE
    if s.phase == codes.LOCKING:
        return codes.LOCK
    return codes.DISCARD if s.phase == codes.DISCARDING else codes.GIVE


def _add_choices(s: State, out: Actions) -> None:
    out.begin(codes.PASS, 0, 0)
    if s.phase == codes.OVER:
        return
    code = expected_code(s)
    if codes.names_rank(code):
        for level in range(codes.JOKER_LEVEL + 1):
            if s.book.deck & bits.of_level(level) and not s.asked >> level & 1:
                out.add(code, level, 0)
        return
    if code == codes.LOCK:
        out.add(code, 0, 0)
    else:
        cards = exchange.listed_cards(s) if codes.is_exchange(s.phase) else s.hands[s.turn]
        out.begin(code, 0, cards)
    if choices.may_decline(s):
        out.end_with_pass()


def verdict(s: State, seat: int, action: Action) -> int:
    """The role in which `seat` may take an action, or why it may not."""
    if s.phase == codes.OVER:
        return codes.NO_ROUND
    if seat != s.turn and not (s.phase == codes.PLAYING and turns.completion(s, seat)):
        return codes.NOT_YOUR_TURN
    if action.code == codes.PASS and s.phase != codes.PLAYING and choices.may_decline(s):
        return codes.ORDINARY
    if (codes.PLAY if action.code == codes.PASS else action.code) != expected_code(s):
        return codes.WRONG_DECISION
    if action.code == codes.TAKE:
        return codes.ORDINARY if action.held & exchange.on_offer(s) else codes.NOT_IN_POOL
    if action.held & ~s.hands[seat] or action.twins & ~s.twins[seat]:
        return codes.NOT_HELD
    if s.phase == codes.PLAYING:
        return _verdict_in_trick(s, seat, action)
    if codes.names_rank(action.code):
        if action.level < 0 or not s.book.deck & bits.of_level(action.level):
            return codes.RANK_NOT_IN_DECK
        return codes.ALREADY_ASKED if s.asked >> action.level & 1 else codes.ORDINARY
    return exchange.verdict(s, action.held)


def _verdict_in_trick(s: State, seat: int, action: Action) -> int:
    if action.code == codes.PASS:
        role = codes.ORDINARY if judge.may_pass(s) else codes.MUST_LEAD
    else:
        role = judge.verdict(s, seat, action)
    if s.book.has_obligations and seat == s.turn and codes.is_legal(role):
        objection = obligations.objection(s, action)
        return role if objection == codes.ORDINARY else objection
    return role


def take(s: State, seat: int, action: Action) -> None:
    """Take an action that was just listed or judged."""
    if action.code == codes.PASS and s.phase == codes.PLAYING:
        if seat == s.turn:
            turns.take_pass(s)
        else:
            turns.decline_claim(s, seat)
    elif action.code == codes.PLAY:
        effects.play_cards(s, seat, action)
    elif codes.is_exchange(s.phase):
        exchange.take(s, action)
    else:
        effects.choose(s, action)


def attempt(s: State, seat: int, action: Action) -> bool:
    """Take an action if it is legal, and return whether it is."""
    role = verdict(s, seat, action)
    if codes.is_legal(role):
        action.role = role
        take(s, seat, action)
    return codes.is_legal(role)


def judged(s: State, seat: int, action: Action) -> int:
    """The verdict, also noted in the action so that its effects can be foreseen."""
    action.role = verdict(s, seat, action)
    return action.role
