"""What a handful of cards can be, by asking each kind's builder."""

from president.engine import bits, codes
from president.engine.action import Action
from president.engine.plays import attached, patterns, powers, runs, sets, traits, wilds
from president.engine.plays.kinds import Kind
from president.engine.rulebook import Rulebook
from president.engine.state import State


def readings(s: State, held: int, twins: int) -> list[Action]:
    """Everything that these cards can be, legal or not: by row, and the highest first."""
    found = _as_sets(s, held, twins)
    size = bits.count(held) + bits.count(twins)
    for kind in s.book.kinds.others:
        if kind.least <= size <= kind.most:
            found += _as_kind(s, kind, held, twins)
    return found


def _highest_first(s: State, count: int) -> range:
    return range(count) if s.is_reversed() else range(count - 1, -1, -1)


def _as_sets(s: State, held: int, twins: int) -> list[Action]:
    book, play = s.book, Action()
    found = []
    for level in [codes.JOKER_LEVEL, *_highest_first(s, book.levels)]:
        if sets.read(s, play, held, twins, level):
            found.append(play.kept(book))
            usual = play.suits
            suits = wilds.other_suits(play, 0) if book.wild_locks and play.wilds else 0
            while suits:
                if suits != usual:
                    play.suits = suits
                    found.append(play.kept(book))
                suits = wilds.other_suits(play, suits)
    return found


def _as_kind(s: State, kind: Kind, held: int, twins: int) -> list[Action]:
    book, play = s.book, Action()
    found = []
    if kind.builder == traits.RUNS:
        suits = [0, 1, 2, 3] if kind.suits == traits.ONE_SUIT else [traits.ANY_SUIT]
        for top in _highest_first(s, book.kinds.rungs + 1):
            for suit in suits:
                if runs.read(s, kind, play, held, twins, top, suit):
                    found.append(play.kept(book))
    elif kind.builder == traits.ATTACHED:
        for level in _highest_first(s, book.levels):
            if attached.read(s, kind, play, held, twins, level):
                found.append(play.kept(book))
    elif patterns.read(s, kind, play, held, twins):
        found.append(play.kept(book))
    return found


def count_among(book: Rulebook, play: Action, cards: int) -> int:
    """How many of a play's cards are among some, for effects. Wilds count if the rules say so."""
    natural = bits.total(play.naturals, play.natural_twins, cards)
    if not play.wilds or not book.wild_effects:
        return natural
    if play.span == 1:
        is_whole_rank = not book.deck & bits.of_level(play.level) & ~cards
        return natural + play.wilds if natural and is_whole_rank else natural
    kind = book.kinds.rows[play.row]
    filled = bits.of_level(play.level)
    if kind.builder == traits.RUNS:
        filled = book.kinds.span(powers.level_in(play.power), play.span)
    stood_for = kind.width * bits.count(bits.levels_with(filled & cards, 4))
    whole_ranks = bits.levels_with(filled & cards, 4) * 15
    return stood_for + bits.total(play.naturals, play.natural_twins, cards & ~whole_ranks)
