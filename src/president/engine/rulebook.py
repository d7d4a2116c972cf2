"""The options as flags and sets of cards, which the engine reads quickly."""

from collections.abc import Iterable
from functools import lru_cache

from president.cards import JOKER, Card, Cards
from president.engine import bits, codes
from president.rules import Rules


class Rulebook:
    """Also translates between cards and their bits, which follow the rules' own orders."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._read_deck(rules)
        self._read_plays(rules)
        self._read_tricks(rules)
        self._read_effects(rules)
        self._read_deal(rules)
        self.is_simple = not (
            self.wilds | self.deck_twins | self.transparent | self.spade_three
            or self.trumps != self.trump_jokers
            or self.has_effects
            or self.bigger_sets
            or self.sequences
            or self.quad_bomb
        )
        named_cards = [entry for entry in rules.trump_cards + rules.finish_ban if len(entry) == 2]
        self.suits_count = bool(
            self.equal_by_suit
            or self.suit_lock
            or rules.sequences == "suit"
            or self.spade_three
            or named_cards
        )
        self.suits_count_in_exchange = self.suits_count or bool(
            self.first_card and rules.later_lead == "first"
        )

    def _read_deck(self, rules: Rules) -> None:
        self.levels = len(rules.card_order)
        self.decks = rules.decks
        self.bit_of = {
            each: int(each)
            if each.is_joker
            else 4 * rules.sort_key(each)[0] + rules.sort_key(each)[1]
            for each in rules.deck
        }
        self.card_at = {index: each for each, index in self.bit_of.items()}
        self.deck, self.deck_twins = self.pack(rules.deck)
        self.deck_size = len(rules.deck)
        self.jokers = self.named([JOKER])
        self.wilds = self.named(rules.wild_ranks) | (self.jokers if rules.joker == "wild" else 0)

    def _read_plays(self, rules: Rules) -> None:
        self.equal_by_suit = rules.equal == "suit"
        self.equal_allowed = rules.equal in ("yes", "skip", "or-nothing")
        self.equal_skips = rules.equal == "skip"
        self.equal_demands = rules.equal == "or-nothing"
        self.match_top = rules.match_top
        self.pure_beats_wild = rules.pure_beats_wild
        self.one_fewer = self.named(["2"]) if rules.twos == "one-fewer" else 0
        self.bigger_sets = rules.bigger_sets != "no"
        self.bigger_any_rank = rules.bigger_sets == "any"
        self.sequences = rules.sequences != "none"
        self.mixed_sequences = rules.sequences == "any"
        self.sequences_overlap = rules.sequence_beats == "higher"
        self.extra_ranks = rules.extra_ranks
        self.transparent = self.named([rules.transparent])
        self.trump_jokers = self.jokers if rules.joker == "trump" else 0
        self.trumps = self.named(rules.trump_cards) | self.trump_jokers
        self.quad_bomb = rules.quad_bomb
        self.spade_three = self.named(["3S"]) if rules.spade_three else 0

    def _read_tricks(self, rules: Rules) -> None:
        self.hard_passing = rules.passing == "hard"
        self.once_round = rules.passing == "once"
        self.turns_by_status = rules.turn_order == "ranks"
        self.anticlockwise = rules.direction == "anticlockwise"
        self.suit_lock = rules.suit_lock != "none"
        self.partial_lock = rules.suit_lock == "partial"
        self.wild_locks = rules.wild_locks and self.suit_lock
        self.rank_lock = rules.rank_lock
        self.four_clears = rules.four_clears
        self.claims = rules.complete_out_of_turn
        self.leader_may_pass = rules.leader_may_pass
        self.beat_own_play = rules.beat_own_play
        self.stalemate = rules.stalemate

    def _read_effects(self, rules: Rules) -> None:
        self.revolution_set = 4 if rules.revolution != "none" else 0
        self.revolution_sequence = rules.revolution_sequence if rules.revolution == "all" else 0
        self.jacks = self.named(["J"]) if rules.jack_back else 0
        self.sevens = self.named(["7"]) if rules.seven_pass else 0
        self.tens = self.named(["T"]) if rules.ten_discard else 0
        self.queens = self.named(["Q"]) if rules.queen_bomber else 0
        self.clearing = self.named(rules.clear_ranks)
        self.top_clears = "top" in rules.clear_ranks
        self.clearing_pairs = self.named(rules.clear_pairs)
        self.skipping = self.named(rules.skip_ranks)
        self.reversing = self.named(rules.reverse_ranks)
        self.sequence_effects = rules.sequence_effects
        self.wild_effects = rules.wild_effects
        self.has_effects = bool(
            self.revolution_set | self.jacks | self.sevens | self.tens | self.queens
            or self.clearing | self.clearing_pairs | self.skipping | self.reversing
            or self.top_clears
            or self.four_clears
            or self.suit_lock
            or self.rank_lock
            or self.equal_demands
        )
        self.banned = self.named([entry for entry in rules.finish_ban if len(entry) == 1])
        self.banned_alone = self.named([entry for entry in rules.finish_ban if len(entry) == 2])
        self.top_banned = "top" in rules.finish_ban
        self.eights = self.named(["8"])
        self.first_offender_last = rules.offenders == "first-last"
        self.president_falls = rules.president_falls != "no"
        self.falls_to_last_only = rules.president_falls == "last"
        self.last_leads_after_out = rules.after_out == "last"
        self.going_out_clears = rules.after_out == "clear"

    def _read_deal(self, rules: Rules) -> None:
        self.draws_ranks = rules.opening == "ranks"
        lowest_diamond = "3D" if "3" in rules.card_order else rules.card_order[0] + "D"
        self.dealer_card = self.named([lowest_diamond]) if rules.opening == "dealer" else 0
        self.reseat = rules.reseat
        self.shuffle_seats = rules.shuffle_seats
        self.forget_ranks = rules.forget_ranks
        self.president_deals = rules.dealer == "president"
        self.dealer_served_first = rules.deal_from == "dealer"
        self.odd_cards_to_lowest = rules.leftover == "lowest"
        self.equal_hands = rules.leftover in ("shown", "hidden")
        self.aside_shown = rules.leftover == "shown" and not rules.hand_size
        self.hand_size = rules.hand_size
        self.first_card = self.named([rules.first_lead])
        self.first_card_required = rules.first_lead_plays_it
        self.president_leads = rules.later_lead == "president"
        self.last_leads = rules.later_lead == "last"
        self.left_leads = rules.later_lead == "left"
        self.exchange = [*rules.exchange, 0, 0, 0, 0, 0, 0][:6]
        self.asks = rules.exchange_take == "ask"
        self.returns_worst = rules.exchange_return == "worst"
        self.rounds = rules.rounds
        self.target = rules.target

    def ends_match(self, rounds_played: int, highest_total: int) -> bool:
        return 0 < self.rounds <= rounds_played or 0 < self.target <= highest_total

    def named(self, entries: Iterable[str]) -> int:
        """The cards that some ranks and cards stand for. Any other word stands for none."""
        wanted = set(entries)
        found = [each for each in self.bit_of if each.rank in wanted or str(each) in wanted]
        return self.pack(found)[0]

    def pack(self, some: Iterable[Card]) -> tuple[int, int]:
        """Cards as a set and its twins. Raises `KeyError` with a card that the deck cannot give."""
        once = twice = 0
        for each in some:
            mark = bits.bit(self.bit_of[each])
            if mark & (twice if self.decks == 2 else once):
                raise KeyError(each)
            twice |= once & mark
            once |= mark
        return once, twice

    def unpack(self, once: int, twice: int = 0) -> Cards:
        """The cards of a set and its twins, from low to high."""
        found = []
        while once:
            index = bits.lowest(once)
            found.append(self.card_at[index])
            if twice >> index & 1:
                found.append(self.card_at[index])
            once &= once - 1
        return tuple(found)

    def rank_at(self, level: int) -> str:
        return self.rules.card_order[level] if 0 <= level < self.levels else JOKER

    def level_of(self, rank: str) -> int:
        """A rank's level, or -1 if it is not in the deck."""
        if rank == JOKER:
            return codes.JOKER_LEVEL if self.jokers else -1
        return self.rules.card_order.find(rank) if len(rank) == 1 else -1

    def suit_names(self, suits: int) -> tuple[str, ...]:
        return tuple([name for at, name in enumerate(self.rules.suit_order) if suits >> at & 1])

    def card_of(self, level: int, suit: int) -> Card:
        return self.card_at[4 * level + suit]

    def __reduce__(self) -> tuple[object, ...]:
        return rulebook_for, (self.rules,)


@lru_cache(maxsize=256)
def rulebook_for(rules: Rules) -> Rulebook:
    return Rulebook(rules)
