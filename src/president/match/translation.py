"""Between the moves that players make and the actions that the engine takes."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import cast

from president.cards import Cards, names
from president.engine import action as actions
from president.engine import bits, codes, exchange, obligations, steps
from president.engine.action import VERBS, Action
from president.engine.plays import ranking, reading, stand_ins
from president.engine.rulebook import Rulebook
from president.engine.state import State
from president.match.moves import PASS, Move, MoveKind, Shape
from president.match.refusals import IllegalMove

CARD_CHOICES = ("give", "discard", "lay", "take")
"""The moves that the engine takes one card at a time."""

_PLAIN_REFUSALS = {
    codes.TRUMP_ALONE: "trump-alone",
    codes.MUST_LEAD: "must-lead",
    codes.MUST_PLAY: "must-play",
    codes.TRANSPARENT_ON_TABLE: "transparent-on-transparent",
    codes.MUST_LEAD_SEVERAL: "must-lead-several",
}
_RANK_REFUSALS = {
    codes.MUST_MATCH: "must-match",
    codes.TOP_ON_TOP: "top-on-top",
    codes.RANK_LOCKED: "rank-locked",
}
_shape = lru_cache(maxsize=4096)(Shape)  # A server holds many events, which can share these.


def expected_kind(s: State) -> MoveKind:
    return cast(MoveKind, VERBS[steps.expected_code(s)])


def shape_of(book: Rulebook, play: Action) -> Shape:
    return _shape(book.kinds.rows[play.row].name, book.rank_at(play.level), play.size, play.wilds)


def to_move(book: Rulebook, action: Action) -> Move:
    """A whole move, or one card of a choice of several."""
    kind = cast(MoveKind, VERBS[action.code])
    if kind == "pass":
        return PASS
    if kind in ("name", "ask"):
        return Move(kind, rank=book.rank_at(action.level))
    cards = book.unpack(action.held, action.twins)
    if kind != "play":
        return Move(kind, cards)
    might_be_wild = action.wilds or (action.span > 1 and action.held & book.wilds)
    stands_for = stand_ins.stands_for(book, action) if might_be_wild else None
    return _play(cards, stands_for, shape_of(book, action))


@lru_cache(maxsize=8192)
def _play(cards: Cards, stands_for: Cards | None, shape: Shape) -> Move:
    """The same few thousand plays come up in every round, and are slow to make."""
    return Move("play", cards, stands_for, shape=shape)


def chosen_move(s: State, decide: Callable[[], Action], take: Callable[[Action], None]) -> Move:
    """A whole move from a player of single actions, who is asked once for each card of a choice."""
    kind, owed = expected_kind(s), s.owed
    if kind not in CARD_CHOICES:
        return to_move(s.book, decide())
    cards: Cards = ()
    while len(cards) < owed and (action := decide()).code != codes.PASS:
        cards += s.book.unpack(action.held)
        if len(cards) < owed:
            take(action)
    return Move(kind, cards)


def to_actions(s: State, seat: int, move: Move, seating: Sequence[int]) -> list[Action]:
    """The judged actions that make up a move. Raises `IllegalMove`, and never changes `s`."""
    if s.phase == codes.OVER:
        raise IllegalMove("no-round")
    if steps.verdict(s, seat, actions.make(s.book, codes.PASS)) == codes.NOT_YOUR_TURN:
        raise IllegalMove("not-your-turn", turn=seating[s.turn])
    expected = expected_kind(s)
    if move.kind != expected and not (move.kind == "pass" and expected in ("play", "lock")):
        raise IllegalMove("wrong-decision", expected=expected)
    if move.kind in CARD_CHOICES:
        return _chosen_cards(s, seat, move.cards)
    if move.kind == "play":
        action = _best_reading(s, seat, move)
    elif move.kind in ("pass", "lock"):
        action = actions.make(s.book, codes.PASS if move.kind == "pass" else codes.LOCK)
    else:
        action = actions.make(s.book, steps.expected_code(s), s.book.level_of(move.rank or ""))
    verdict = steps.judged(s, seat, action)
    if verdict == codes.NOT_YOUR_TURN:
        raise IllegalMove("not-your-turn", turn=seating[s.turn])
    if not codes.is_legal(verdict):
        raise _refusal(s, verdict, move)
    return [action]


def legal_readings(s: State, seat: int, cards: Cards) -> list[Action]:
    """The legal plays that exactly these cards make, the default first."""
    try:
        found = reading.readings(s, *s.book.pack(cards))
    except KeyError:
        return []
    return [play for play in found if codes.is_legal(steps.judged(s, seat, play))]


def _held(s: State, seat: int, cards: Cards) -> tuple[int, int]:
    try:
        held, twins = s.book.pack(cards)
        if not (held & ~s.hands[seat] or twins & ~s.twins[seat]):
            return held, twins
    except KeyError:
        pass
    if foreign := [card for card in cards if card not in s.book.bit_of]:
        raise IllegalMove("card-not-in-deck", cards=names(foreign))
    missing = Counter(cards) - Counter(s.book.unpack(s.hands[seat], s.twins[seat]))
    raise IllegalMove("not-held", cards=names(missing.elements()))


def _why_no_play(book: Rulebook, cards: Cards) -> IllegalMove:
    if len({card.rank for card in cards}) == 1 and len(cards) > book.kinds.largest_set:
        return IllegalMove("set-too-large", most=book.kinds.largest_set)
    if any(kind.name not in ("set", "sequence") for kind in book.kinds.others):
        return IllegalMove("not-a-play")
    if book.pack(cards)[0] & book.jokers & ~book.wilds:
        return IllegalMove("trump-alone" if book.trump_jokers else "joker-not-wild")
    return IllegalMove("not-a-combination" if book.sequences else "not-a-set")


def _best_reading(s: State, seat: int, move: Move) -> Action:
    """The first legal reading, or else the one whose refusal says most."""
    book = s.book
    if not move.cards:
        raise IllegalMove("no-cards")
    held, twins = _held(s, seat, move.cards)
    found = reading.readings(s, held, twins)
    if not found:
        raise _why_no_play(book, move.cards)
    if move.stands_for is not None:
        declared = (stand_ins.declared_as(book, play, move.stands_for) for play in found)
        found = [play for play in declared if play is not None]
        if not found:
            raise IllegalMove("bad-wilds", stands_for=names(move.stands_for) or ["-"])
    return min(
        found,
        key=lambda play: (
            0 if codes.is_legal(steps.verdict(s, seat, play)) else 1 + (play.row != s.pile_row)
        ),
    )


def _chosen_cards(s: State, seat: int, cards: Cards) -> list[Action]:
    least = fewest_owed(s)
    if least < s.owed and not least <= len(cards) <= s.owed:
        raise IllegalMove("count-out-of-range", least=least, most=s.owed, given=len(cards))
    if not least <= len(cards) <= s.owed:
        raise IllegalMove("wrong-count", needed=s.owed, given=len(cards))
    if expected_kind(s) != "take":
        _held(s, seat, cards)
    elif Counter(cards) - Counter(pool := on_offer(s)):
        raise IllegalMove("not-in-pool", cards=names(pool))
    book, trial = s.book, s.copy()
    waiting = [
        actions.make(book, steps.expected_code(s), at >> 2, bits.bit(at))
        for at in map(book.bit_of.__getitem__, cards)
    ]
    taken = []
    while waiting:
        # Forced cards have to go in the order of their worth.
        action = next((a for a in waiting if steps.attempt(trial, seat, a)), None)
        if action is None:
            if s.phase == codes.LAYING_BEST:
                raise IllegalMove(
                    "not-best", cards=names(book.unpack(exchange.listed_cards(s))[-1:])
                )
            code = "not-best" if s.phase == codes.TRIBUTE else "not-worst"
            raise IllegalMove(code, cards=names(forced_gift(s)))
        waiting.remove(action)
        taken.append(action)
    return taken + [actions.make(book, codes.PASS)] * (len(cards) < s.owed)


def fewest_owed(s: State) -> int:
    return max(s.owed - s.spared, 0)


def on_offer(s: State) -> Cards:
    """The cards that the player to act may take from."""
    return s.book.unpack(exchange.on_offer(s), exchange.twins_on_offer(s))


def forced_gift(s: State) -> Cards:
    """The cards that the player to act has no choice but to give or take."""
    trial = s.copy()
    cards: Cards = ()
    for _ in range(s.owed):
        card = exchange.forced_card(trial)
        cards += s.book.unpack(card)
        steps.take(
            trial,
            s.turn,
            actions.make(s.book, steps.expected_code(s), bits.lowest(card) >> 2, card),
        )
    return tuple(sorted(cards))


def _refusal(s: State, verdict: int, move: Move) -> IllegalMove:
    book = s.book
    rank = book.rank_at(s.pile_level)
    if verdict in _PLAIN_REFUSALS:
        return IllegalMove(_PLAIN_REFUSALS[verdict])
    if verdict in _RANK_REFUSALS:
        return IllegalMove(_RANK_REFUSALS[verdict], rank=rank)
    match verdict:
        case codes.MUST_INCLUDE:
            return IllegalMove("must-include", card=str(book.unpack(s.required)[0]))
        case codes.WRONG_KIND | codes.TOO_WEAK | codes.BOMB_ON_TABLE:
            return _outclassed(s, verdict)
        case codes.TOP_CARD_ON_TABLE:
            return IllegalMove("top-card-on-table", card=str(book.unpack(s.pile_cards)[0]))
        case codes.MUST_PLAY_HIGHEST:
            card = book.unpack(obligations.highest_cards(s))[-1]
            return IllegalMove("must-play-highest", card=str(card))
        case codes.WRONG_SIZE:
            code = "too-few" if book.bigger_sets else "wrong-size"
            code = "wrong-size-or-twos" if ranking.twos_may_be_fewer(s) else code
            return IllegalMove(code, needed=s.pile_size, given=len(move.cards))
        case codes.TOO_LOW:
            is_reversed = s.is_reversed() and (
                s.pile_level != codes.JOKER_LEVEL or ranking.is_odd_single_on_pile(s)
            )
            code = ("too-high" if is_reversed else "too-low") + "-or-equal" * book.equal_allowed
            return IllegalMove(code, rank=rank)
        case codes.SUIT_TOO_LOW if book.equal_by_every_suit and s.pile_size > 1:
            return IllegalMove("too-weak", kind="set")
        case codes.SUIT_TOO_LOW:
            return IllegalMove("suit-too-low", suit=book.suit_names(s.pile_natural_suits)[-1])
        case codes.SUIT_LOCKED:
            code = "suit-partly-locked" if book.partial_lock else "suit-locked"
            return IllegalMove(code, suits=list(book.suit_names(s.lock)))
        case codes.ALREADY_ASKED:
            return IllegalMove("already-asked", rank=move.rank)
    assert verdict == codes.RANK_NOT_IN_DECK
    return IllegalMove("rank-not-in-deck", rank=move.rank)


def _outclassed(s: State, verdict: int) -> IllegalMove:
    """The pile's own row says how to refuse a play of another family, or a weaker one."""
    kind = s.book.kinds.rows[s.pile_row]
    if verdict == codes.BOMB_ON_TABLE:
        return IllegalMove("bomb-too-weak" if s.pile_row else "bomb-on-table")
    code = kind.refusals[verdict == codes.TOO_WEAK]
    details: dict[str, dict[str, object]] = {
        "needs-sequence": {"needed": s.pile_size},
        "needs-kind": {"kind": kind.group, "needed": s.pile_size},
        "too-weak": {"kind": kind.name},
    }
    return IllegalMove(code, **details.get(code, {}))
