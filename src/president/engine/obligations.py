"""Rules that forbid a move because of what else the player could do.

They are `last_card_rule` and `must_play`.
"""

from president.engine import bits, codes, exchange, judge, places, turns
from president.engine.action import COMPILED, Action, Actions
from president.engine.plays import listing
from president.engine.state import State

_SHARED = Actions()  # Compiled code holds the GIL while it uses this.


def binds(s: State) -> bool:
    """Whether the player in turn, leading or facing a single, has to hold off the next one."""
    if not s.book.last_card_rule or s.pile_size > 1 or s.required or s.phase != codes.PLAYING:
        return False
    return s.counts[turns.next_seat(s, s.turn, s.holding)] == 1


def highest_cards(s: State) -> int:
    """The highest card of the player in turn, and any that are its equals."""
    if s.hands[s.turn] & s.book.top_cards and not s.hands[s.turn] & s.book.jokers:
        return exchange.best_card(s.book, s.hands[s.turn] & s.book.top_cards)
    top = bits.highest(s.hands[s.turn])
    is_ranked = s.book.big_joker if top >> 2 == codes.JOKER_LEVEL else s.book.equal_by_suit
    return bits.bit(top) if is_ranked else s.hands[s.turn] & bits.of_level(top >> 2)


def narrow(s: State, out: Actions) -> None:
    """Turn a list of plays into all that a player who is bound may do."""
    out.spell_out()
    kept = 0
    for index in range(out.count):
        if out.at(index).size > 1:
            out.at(kept).copy_from(out.at(index))
            kept += 1
    out.count = kept
    cards = highest_cards(s) if s.pile_size or not kept else 0
    while cards:
        play = out.spare()
        play.become(codes.PLAY, bits.lowest(cards) >> 2, cards & -cards)
        if judge.keep_if_legal(s, out, play):
            return
        cards &= cards - 1
    if s.pile_size:
        out.end_with_pass()


def has_to_play(s: State, out: Actions) -> bool:
    """Whether a list of plays holds one that `must_play` insists on."""
    for index in range(out.count):
        play = out.at(index)
        if play.code == codes.PLAY and (
            play.size < s.counts[s.turn] or not places.is_banned_finish(s, play)
        ):
            return True
    return False


def objection(s: State, action: Action) -> int:
    """Why the player in turn may not take an action that is otherwise legal; or `ORDINARY`."""
    is_bound, is_pass = binds(s), action.code == codes.PASS
    if action.size > 1 or not (is_bound or (is_pass and s.book.must_play)):
        return codes.ORDINARY
    out = _SHARED if COMPILED else Actions()
    actor, s.actor = s.actor, s.turn  # Somebody else may be weighing a claim.
    listing.fill(s, out, False)
    if is_bound:
        narrow(s, out)
    s.actor = actor
    if is_bound:
        if not s.pile_size and out.at(0).size > 1:
            return codes.MUST_LEAD_SEVERAL
        if not (out.pass_index >= 0 if is_pass else action.held & highest_cards(s) != 0):
            return codes.MUST_PLAY_HIGHEST
    must_play = is_pass and s.book.must_play and has_to_play(s, out)
    return codes.MUST_PLAY if must_play else codes.ORDINARY
