"""Which plays are legal, stated naively and apart from the engine. Cards are their names."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations, product

JOKER_LEVEL = 99


@dataclass(frozen=True)
class Play:
    kind: str
    level: int
    """Its rank's place in `card_order`; for a sequence, its highest."""
    cards: tuple[str, ...]
    naturals: tuple[str, ...]

    @property
    def size(self):
        return len(self.cards)

    @property
    def wilds(self):
        return self.size - len(self.naturals)

    @property
    def is_jokers(self):
        return self.level == JOKER_LEVEL

    @property
    def suits(self):
        return set() if self.is_jokers else {card[1] for card in self.naturals}

    @property
    def levels(self):
        span = self.size if self.kind == "sequence" else 1
        return range(self.level - span + 1, self.level + 1)


@dataclass
class Trick:
    table: Play | None = None
    table_suits: frozenset = frozenset()
    jack_back: bool = False
    lock: frozenset = frozenset()
    rank_lock: bool = False
    demand: bool = False
    is_covered: bool = False
    """Whether the last play was transparent."""
    run: tuple[str, ...] = ()
    """The natural cards of one rank on top of the trick."""


def rank_name(rules, play):
    return rules.card_order[play.level] if play.level < len(rules.card_order) else "X"


def readings(rules, cards):
    """Every combination that exactly these cards can be."""
    if all(card[0] == "X" for card in cards):
        is_alone = len(cards) == 1 or rules.joker != "trump"
        return {Play("set", JOKER_LEVEL, cards, cards)} if cards and is_alone else set()
    if rules.joker != "wild" and any(card[0] == "X" for card in cards):
        return set()
    printed = [card for card in cards if card[0] != "X"]
    fixed = [card for card in printed if card[0] not in rules.wild_ranks] or printed
    found = set(_sequences(rules, cards, printed, fixed))
    if len({card[0] for card in fixed}) == 1:
        found.add(Play("set", rules.card_order.index(fixed[0][0]), cards, tuple(fixed)))
    return found


def _sequences(rules, cards, printed, fixed):
    if rules.sequences == "none" or len(cards) < 3 or len({c[0] for c in fixed}) < len(fixed):
        return
    order = rules.card_order[: -1 if rules.sequence_ranks == "no-top" else None]
    fitting = [card for card in printed if rules.sequences == "any" or card[1] == fixed[0][1]]
    for low in range(-rules.extra_ranks, len(order) + rules.extra_ranks - len(cards) + 1):
        ranks = order[max(low, 0) : low + len(cards)]
        # A wild card that fits a place as printed is natural there.
        places = [[card for card in fitting if card[0] == rank] for rank in ranks]
        for naturals in product(*filter(None, places)):
            if set(fixed) <= set(naturals):
                yield Play("sequence", low + len(cards) - 1, cards, naturals)


def candidates(rules, hand, table):
    """Enough handfuls to hold a legal play if there is any, even in a very large hand."""
    wilds = [card for card in hand if card[0] == "X" or card[0] in rules.wild_ranks]
    for rank in dict.fromkeys(card[0] for card in hand):
        own = [card for card in hand if card[0] == rank]
        others = [card for card in wilds if card[0] != rank]
        for count, spare in product(range(len(own)), range(len(others) + 1)):
            for cards in dict.fromkeys(combinations(own, count + 1)):
                yield from (cards + more for more in dict.fromkeys(combinations(others, spare)))
    if table and table.kind == "sequence":
        for low in range(-1, len(rules.card_order)):
            ranks = rules.card_order[max(low, 0) : low + table.size]
            places = [dict.fromkeys([*(c for c in hand if c[0] == r), None]) for r in ranks]
            for chosen in product(*places):
                cards = tuple(filter(None, chosen))
                spare = (Counter(wilds) - Counter(cards)).elements()
                yield from (cards + more for more in combinations(spare, table.size - len(cards)))
    elif not table:
        yield tuple(hand)


def is_named(card, entries):
    return card in entries or card[0] in entries


def is_trump(rules, play):
    if play.size > 1:
        return False
    return rules.joker == "trump" if play.is_jokers else is_named(play.cards[0], rules.trump_cards)


def is_top_card(rules, play):
    return play.size == 1 and play.cards[0] in rules.top_cards


def is_low_joker(rules, play, is_reversed):
    return rules.joker_reverses and is_reversed and play.is_jokers and play.size == 1


def beats_many(rules, play, table):
    """Whether a `beats` row lets few cards go on more."""
    return not play.wilds and any(
        row.on == rank_name(rules, play) and row.count == play.size < table.size <= row.size
        for row in rules.beats
    )


def is_bomb(rules, play):
    is_four = play.kind == "set" and play.size == 4 and not play.wilds and not play.is_jokers
    return rules.quad_bomb and is_four


def is_spade_three(rules, trick, play):
    on_lone_joker = trick.table and trick.table.is_jokers and trick.table.size == 1
    return bool(rules.spade_three and on_lone_joker and play.cards == ("3S",))


def is_transparent(rules, trick, play):
    table = trick.table
    fits = table and table.kind == play.kind == "set" and table.size == play.size
    return bool(fits and rank_name(rules, play) == rules.transparent)


def completes_four(rules, trick, play):
    return bool(
        rules.complete_out_of_turn
        and trick.run
        and len(trick.run) + play.size == 4
        and all(card[0] == trick.run[0][0] for card in play.cards)
    )


def top_rank(rules, revolution):
    return rules.card_order[0 if revolution else -1]


def steps_above(play, table, is_reversed):
    """How many ranks `play` stands above `table`, in the order in force."""
    if play.is_jokers or table.is_jokers or not is_reversed:
        return play.level - table.level
    return table.level - play.level


def best_suit(rules, play):
    return max(map(rules.suit_order.index, play.suits), default=-1)


def is_pure_on_wild(rules, play, table):
    return rules.pure_beats_wild and table.wilds > 0 and not play.wilds


def is_legal(rules, trick, revolution, play):
    table = trick.table
    if table is None:
        return True
    is_reversed = revolution != trick.jack_back
    step = steps_above(play, table, is_reversed)
    is_apart = is_trump(rules, play) or is_top_card(rules, play)
    if trick.demand and ((play.kind, step) != ("set", 0) or is_apart):
        return False
    if is_trump(rules, play) or is_spade_three(rules, trick, play):
        return True
    if is_bomb(rules, table):
        return is_bomb(rules, play) and step > 0
    if is_bomb(rules, play) and not trick.demand:
        return table.kind == "sequence" or table.size <= 4
    if is_transparent(rules, trick, play):
        is_on_another = trick.is_covered or rank_name(rules, table) == rules.transparent
        return rules.transparent_stacks or not is_on_another
    if is_top_card(rules, play) and table.size == 1:
        if table.is_jokers:
            return is_low_joker(rules, table, is_reversed)
        return table.cards[0] not in rules.top_cards[rules.top_cards.index(play.cards[0]) :]
    if play.kind != table.kind or not _fits_suit_lock(rules, trick, play):
        return False
    if play.kind == "sequence":
        return play.size == table.size and step >= (
            play.size if rules.sequence_beats == "above" else 1
        )
    if trick.rank_lock and step != 1 and not play.is_jokers:
        return False
    if play.size < table.size:
        is_twos = rank_name(rules, play) == "2" and play.size == table.size - 1
        is_allowed = (rules.twos == "one-fewer" and is_twos) or beats_many(rules, play, table)
        return is_allowed and step > 0 and not is_reversed
    if is_low_joker(rules, play, is_reversed) and not table.is_jokers:
        return False
    if is_low_joker(rules, table, is_reversed) and not play.is_jokers:
        return play.size == 1 or rules.bigger_sets != "no"
    if is_top_card(rules, table) and not play.is_jokers:
        return play.size > 1 and rules.bigger_sets == "any"
    if step == 0 and not rules.match_top and rank_name(rules, play) == top_rank(rules, revolution):
        return False
    if play.size > table.size and rules.bigger_sets == "any":
        return True
    if play.size != table.size and rules.bigger_sets == "no":
        return False
    return step > 0 or (step == 0 and _may_equal(rules, play, table))


def _may_equal(rules, play, table):
    if play.size == table.size and is_pure_on_wild(rules, play, table):
        return True
    if rules.equal == "suit":
        return best_suit(rules, play) > best_suit(rules, table)
    return rules.equal != "no"


def _fits_suit_lock(rules, trick, play):
    if not trick.lock or play.is_jokers:
        return True
    is_one_suit = play.kind == "sequence" and rules.sequences == "suit"
    for supplied in product("DCHS", repeat=0 if is_one_suit else min(play.wilds, 4)):
        suits = play.suits | set(supplied)
        if play.kind == "set" and len(suits) < 4 and len(suits) * rules.decks < play.size:
            continue  # The wilds would stand for more copies of a card than there are.
        if suits == trick.lock or (rules.suit_lock == "partial" and suits >= trick.lock):
            return True
    return False
