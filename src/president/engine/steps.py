"""The engine's three verbs, for any phase of a round: list actions, judge one, take one."""

from president.engine import bits, codes, effects, exchange, judge, sequences, sets, turns
from president.engine.action import COMPILED, Action, Actions
from president.engine.state import State

# Compiled code holds the GIL from filling this to reading it, so threads can share it.
_SHARED = Actions()


def fill(s: State, out: Actions, by_suit: bool) -> None:
    """List the actor's actions: one play for each shape, in its lowest legal suits.

    With `by_suit`, plays are told apart by suit too, where suits count.
    """
    if s.phase != codes.PLAYING:
        _add_choices(s, out)
        return
    if s.actor != s.turn:
        out.begin(0, 0)
        sets.add_level(s, out, s.pile_level, False)
        out.end_with_pass()
        return
    by_suit = by_suit and s.book.suits_count
    sets.add_sets(s, out, by_suit)
    if s.book.sequences and s.pile_code != codes.SET:
        sequences.add_sequences(s, out, by_suit)
    if s.pile_code != codes.PASS or (s.book.leader_may_pass and judge.may_pass(s)):
        out.end_with_pass()


def actions(s: State, by_suit: bool) -> list[Action]:
    out = _SHARED if COMPILED else Actions()
    fill(s, out, by_suit)
    return out.kept(s.book)


def expected_code(s: State) -> int:
    """The kind of action that a phase of choices waits for."""
    if s.phase == codes.ASKING:
        return codes.ASK
    if s.phase == codes.NAMING:
        return codes.NAME
    return codes.DISCARD if s.phase == codes.DISCARDING else codes.GIVE


def is_forced_gift(s: State) -> bool:
    return s.phase == codes.TRIBUTE or s.phase == codes.RETURNING_WORST


def _add_choices(s: State, out: Actions) -> None:
    out.begin(0, 0)
    if s.phase == codes.OVER:
        return
    code = expected_code(s)
    if code >= codes.NAME:
        for level in range(codes.JOKER_LEVEL + 1):
            if s.book.deck & bits.of_level(level) and not s.asked >> level & 1:
                out.add(code, level, 0)
        return
    cards = exchange.forced_card(s) if is_forced_gift(s) else s.hands[s.turn]
    while cards:
        out.add(code, bits.lowest(cards) >> 2, cards & -cards)
        cards &= cards - 1


def verdict(s: State, seat: int, action: Action) -> int:
    """The role in which `seat` may take an action, or why it may not."""
    if s.phase == codes.OVER:
        return codes.NO_ROUND
    may_claim = s.phase == codes.PLAYING and turns.completion(s, seat) > 0
    if seat != s.turn and not may_claim:
        return codes.NOT_YOUR_TURN
    if (
        action.code > codes.SEQUENCE
        if s.phase == codes.PLAYING
        else action.code != expected_code(s)
    ):
        return codes.WRONG_DECISION
    if action.held & ~s.hands[seat] or action.twins & ~s.twins[seat]:
        return codes.NOT_HELD
    if action.code == codes.PASS:
        return codes.ORDINARY if judge.may_pass(s) else codes.MUST_LEAD
    if action.code <= codes.SEQUENCE:
        return judge.verdict(s, seat, action)
    if action.code >= codes.NAME:
        if action.level < 0 or not s.book.deck & bits.of_level(action.level):
            return codes.RANK_NOT_IN_DECK
        return codes.ALREADY_ASKED if s.asked >> action.level & 1 else codes.ORDINARY
    if is_forced_gift(s) and not exchange.may_stand_in(s, action.held):
        return codes.NOT_BEST if s.phase == codes.TRIBUTE else codes.NOT_WORST
    return codes.ORDINARY


def take(s: State, seat: int, action: Action) -> None:
    """Take an action that was just listed or judged."""
    if action.code == codes.PASS:
        if seat == s.turn:
            turns.take_pass(s)
        else:
            turns.decline_claim(s, seat)
    elif s.phase == codes.PLAYING:
        effects.play_cards(s, seat, action)
    elif s.phase == codes.ASKING:
        exchange.ask(s, action.level)
    elif s.phase < codes.HANDING_ON:
        exchange.give(s, action)
    else:
        effects.choose(s, action)


def attempt(s: State, seat: int, action: Action) -> int:
    """Judge an action, take it if it is legal, and return the verdict."""
    role = verdict(s, seat, action)
    if role < codes.REFUSED:
        action.role = role
        take(s, seat, action)
    return role


def judged(s: State, seat: int, action: Action) -> int:
    """The verdict, also noted in the action so that its effects can be foreseen."""
    action.role = verdict(s, seat, action)
    return action.role
