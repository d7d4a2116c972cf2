"""A round as a few lines of text, with whichever hands its state holds."""

from collections.abc import Sequence

from president.engine import codes
from president.engine.state import State
from president.match.translation import expected_kind


def as_text(s: State, names: Sequence[str]) -> str:
    """`names` are by seat."""
    width = max(map(len, names))
    lines = [f"Table: {_pile(s)}"]
    for seat, name in enumerate(names):
        hand = " ".join(map(str, s.book.unpack(s.hands[seat], s.twins[seat])))
        mark = ">" if seat == s.actor and s.phase != codes.OVER else " "
        rank = f"rank {s.status_of[seat] + 1:<2} " if s.ranked else ""
        status = _status(s, seat)
        lines.append(f"{mark} {name:<{width}}  {rank}{s.counts[seat]:>2} held  {status:<10} {hand}")
    return "\n".join(map(str.rstrip, lines))


def _pile(s: State) -> str:
    book = s.book
    if not s.pile_size:
        return "empty" + ", revolution" * s.revolution
    rank = book.rank_at(s.pile_level)
    is_set = s.pile_span == 1
    notes = {
        " ".join([rank] * s.pile_size) if is_set else f"{s.pile_size} in a row to {rank}": True,
        f"in {''.join(book.suit_names(s.pile_suits))}": book.suits_count and s.pile_suits,
        f"{s.pile_wilds} wild": s.pile_wilds,
        "revolution": s.revolution,
        "jack back": s.jack_back,
        f"locked to {''.join(book.suit_names(s.lock))}": s.lock,
        "rank locked": s.rank_locked,
        "match or pass": s.demand,
    }
    return ", ".join(note for note, applies in notes.items() if applies)


def _status(s: State, seat: int) -> str:
    if seat in (placed := s.order[: s.placed]):
        return f"place {placed.index(seat) + 1}"
    if not s.holding >> seat & 1:
        return "penalised"
    if seat == s.turn:
        return f"to {expected_kind(s)}" + f" {s.owed}" * (s.owed > 1)
    if seat == s.actor:
        return "may claim"
    return "passed" if s.passed >> seat & 1 else "played" if seat == s.owner else ""
