"""Rules that forbid a move because of what else the player could do: `last_card_rule`."""

from president.engine import bits, codes, judge, turns
from president.engine.action import Action, Actions
from president.engine.plays import listing
from president.engine.state import State


def binds(s: State) -> bool:
    """Whether the player in turn, leading or facing a single, has to hold off the next one."""
    if not s.book.last_card_rule or s.pile_size > 1 or s.required or s.phase != codes.PLAYING:
        return False
    return s.counts[turns.next_seat(s, s.turn, s.holding)] == 1


def highest_cards(s: State) -> int:
    """The highest card of the player in turn, and any that are its equals."""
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


def objection(s: State, action: Action) -> int:
    """Why a player who is bound may not take an action that is otherwise legal; or `ORDINARY`."""
    if action.size > 1:
        return codes.ORDINARY
    out = Actions()
    listing.fill(s, out, False)
    narrow(s, out)
    if not s.pile_size and out.at(0).size > 1:
        return codes.MUST_LEAD_SEVERAL
    is_allowed = (
        out.pass_index >= 0 if action.code == codes.PASS else action.held & highest_cards(s)
    )
    return codes.ORDINARY if is_allowed else codes.MUST_PLAY_HIGHEST
