"""The options as flags, sets of cards and tables of rows, which the engine reads quickly."""

from functools import lru_cache

from president.engine import bits, codes
from president.engine.deck import Deck
from president.engine.effect_table import EffectTable
from president.engine.plays.rows import kinds_for
from president.rules import OPTIONS, Rules

_TURN_ORDER = {
    *("passing", "turn_order", "direction", "leader_may_pass", "beat_own_play", "skips_wrap"),
}
_OBLIGATIONS = {"last_card_rule", "must_play"}
_SIMPLE = {"card_order", "suit_order", "equal", "match_top", "twos", "jokers", "joker"}
"""What the two shortcuts allow for. Any other option of play, a new one too, turns them off."""


class Rulebook(Deck):
    def __init__(self, rules: Rules) -> None:
        Deck.__init__(self, rules)
        self.kinds = kinds_for(self)
        self.effects = EffectTable(self)
        self._read_plays(rules)
        self._read_tricks(rules)
        self._read_finish(rules)
        self._read_deal(rules)
        self._read_exchange(rules)
        self._read_scores(rules)
        self._read_suits(rules)
        in_tricks = _changed(rules, "tricks", "effects") - _TURN_ORDER - _OBLIGATIONS
        has_rows = bool([row for row in rules.effects if row.do != "say"])
        self.has_effects = bool(in_tricks) or has_rows or self.equal_demands or self.skips_for_each
        in_plays = _changed(rules, "deck", "plays", "jokers") - _SIMPLE
        if (
            rules.bigger_sets == "rank"
            and self.match_top
            and not self.equal_by_suit | self.one_fewer
        ):
            in_plays.discard("bigger_sets")
        self.is_simple = not (in_plays or self.has_effects or self.wilds or rules.beats)

    def _read_plays(self, rules: Rules) -> None:
        self.equal_by_suit = rules.equal in ("suit", "every-suit")
        self.equal_by_every_suit = rules.equal == "every-suit"
        self.equal_allowed = rules.equal in ("yes", "skip", "or-nothing")
        self.equal_skips = rules.equal == "skip"
        self.skips_for_each = self.equal_skips and rules.equal_skips == "each"
        self.equal_demands = rules.equal == "or-nothing"
        self.match_top = rules.match_top
        self.pure_beats_wild = rules.pure_beats_wild
        self.one_fewer = self.named(["2"]) if rules.twos == "one-fewer" else 0
        self.bigger_sets = rules.bigger_sets != "no"
        self.bigger_any_rank = rules.bigger_sets == "any"
        self.sequences = rules.sequences != "none"
        self.mixed_sequences = rules.sequences == "any"
        self.extra_ranks = rules.extra_ranks
        self.lone_wilds = rules.lone_wilds
        self.transparent = self.named([rules.transparent])
        self.transparent_stacks = rules.transparent_stacks
        self.trump_jokers = self.jokers if rules.joker == "trump" else 0
        self.trumps = self.named(rules.trump_cards) | self.trump_jokers
        self.spade_three = self.named(["3S"]) if rules.spade_three else 0
        self.big_joker = rules.big_joker
        self._read_odd_singles(rules)
        self.jokers_pair_as_top = rules.joker_pair == "top-rank"
        self.has_crossings = len(self.kinds.crossings) > 0
        self.has_unusual_sets = bool(
            self.kinds.bombs or rules.largest_set or self.jokers_pair_as_top
        )
        has_odd_jokers = rules.big_joker or rules.joker_pair != "highest"
        self.doubtful = self.trumps | self.transparent | self.odd_singles
        self.doubtful |= self.jokers if has_odd_jokers else 0
        """The cards that may be other than a plain set of their rank, whatever the pile."""

    def _read_odd_singles(self, rules: Rules) -> None:
        self.top_cards = self.named(rules.top_cards)
        self.top_order = [0] * 56  # By card: its place in `top_cards`, from 1.
        for place, card in enumerate(rules.top_cards, 1):
            self.top_order[bits.lowest(self.named([card]))] = place
        self.joker_reverses = rules.joker_reverses
        self.odd_singles = self.top_cards | (self.jokers if self.joker_reverses else 0)

    def _read_suits(self, rules: Rules) -> None:
        named = rules.trump_cards + rules.finish_ban + rules.top_cards
        named_cards = [entry for entry in named if len(entry) == 2]
        self.suits_count = bool(
            self.equal_by_suit
            or self.suit_lock
            or self.spade_three
            or named_cards
            or self.effects.names_cards
            or self.kinds.suits_count
        )
        self.suits_count_in_exchange = self.suits_count or bool(
            (self.first_card and rules.later_lead == "first")
            or [entry for entry in rules.tribute_exempt if len(entry) == 2]
        )
        # Beside many kinds of play, every choice of suits with wilds would swell the lists.
        self.wild_sets_by_suit = self.equal_by_suit or self.suit_lock or len(self.kinds.others) < 2

    def _read_tricks(self, rules: Rules) -> None:
        self.hard_passing = rules.passing == "hard"
        self.once_round = rules.passing == "once"
        self.turns_by_status = rules.turn_order == "ranks"
        self.anticlockwise = rules.direction != "clockwise"
        self.alternates = rules.direction == "alternate"
        self.suit_lock = rules.suit_lock != "none"
        self.partial_lock = rules.suit_lock == "partial"
        self.wild_locks = rules.wild_locks and self.suit_lock
        self.rank_lock = rules.rank_lock
        self.offers_lock = rules.rank_lock and rules.rank_lock_optional
        self.skips_wrap = rules.skips_wrap
        self.four_clears = rules.four_clears
        self.claims = rules.complete_out_of_turn
        self.leader_may_pass = rules.leader_may_pass
        self.beat_own_play = rules.beat_own_play
        self.stalemate = rules.stalemate
        self.last_card_rule, self.must_play = rules.last_card_rule, rules.must_play
        self.has_obligations = rules.last_card_rule or rules.must_play
        self.sequence_effects, self.wild_effects = rules.sequence_effects, rules.wild_effects
        self.revolutions = rules.revolution != "none" or self.effects.may_fire[codes.REVOLTS] != 0

    def _read_finish(self, rules: Rules) -> None:
        self.ends_at_first_out = rules.round_ends == "first-out"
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
        lowest_diamond = self.named(["3D"]) or self.named([self.ranks[0] + "D"]) or 1
        self.dealer_card = lowest_diamond if rules.opening == "dealer" else 0
        self.reseat = rules.reseat
        self.shuffle_seats = rules.shuffle_seats
        self.forget_ranks = rules.forget_ranks
        self.dealer_status = {"president": 0, "third": 2, "last": 11}[rules.dealer]
        self.dealer_served_first = rules.deal_from == "dealer"
        self.odd_cards_to_lowest = rules.leftover == "lowest"
        self.equal_hands = rules.leftover in ("shown", "hidden", "to-lead")
        self.aside_shown = rules.shows_leftover
        self.aside_to_lead = rules.shows_leftover and rules.leftover == "to-lead"
        self.hand_size = rules.hand_size
        self.first_card = self.named([rules.first_lead])
        self.first_card_required = rules.first_lead_plays_it
        self.president_leads = rules.later_lead == "president"
        self.last_leads = rules.later_lead == "last"
        self.left_leads = rules.later_lead == "left"
        self.dealer_leads = rules.later_lead == "dealer"
        self.dealer_leads_first = rules.first_lead == "dealer"
        self.lowest_card_stands_in = rules.first_lead_missing == "lowest"

    def _read_exchange(self, rules: Rules) -> None:
        self.exchange = [*rules.exchange_for(codes.MAX_SEATS), 0, 0, 0, 0, 0, 0][:6]
        self.asks = rules.exchange_take == "ask"
        self.returns_worst = rules.exchange_return == "worst"
        self.pools = rules.exchange_take == "pool"
        self.exchange_shown = rules.exchange_shown
        self.picks = rules.exchange_take == "pick"
        self.returns_blind = rules.exchange_return == "blind"
        self.has_exemptions = bool(rules.tribute_exempt)
        self.exempt = self.named(rules.tribute_exempt)
        self.sets_exempt = "sets" in rules.tribute_exempt
        up_to_ten = bits.below_level(self.level_of("T") + 1) & ~self.trumps & ~self.top_cards
        self.low_cards = up_to_ten if rules.low_hand_swaps else 0

    def _read_scores(self, rules: Rules) -> None:
        self.rounds, self.target = rules.rounds, rules.target
        self.captures = rules.points == "captured"
        self.counts_cards_left = rules.points == "cards-left"
        self.rewards_not_last = rules.points == "team-places"
        self.partners, self.pays_by_place = rules.partners, rules.pays_by_place
        self.lowest_wins = rules.lowest_total_wins
        self.dearer_from = sum({bits.bit(size) for size in rules.dearer_from})
        self.place_points = [0] * 156  # Twelve places for each number of players.
        self.widest_score = [0] * 13  # By number of players, as is the next.
        self.largest_hand = [0] * 13
        for players in range(2, 13):
            points = rules.points_by_place(players)
            for place in range(players):
                self.place_points[12 * players + place] = points[place]
            best = sorted(points, reverse=True)
            widest = sum(best[: players // 2]) - sum(best[players // 2 :]) + self.rewards_not_last
            in_deck = self.points_in(self.deck, self.deck_twins)
            self.widest_score[players] = in_deck if self.captures else widest
            self.largest_hand[players] = rules.hand_size or (self.deck_size - 1) // players + 1

    def ends_match(self, rounds_played: int, highest_total: int, lowest_total: int) -> bool:
        """Teams that are level at the target play on."""
        is_level = self.partners and highest_total == lowest_total
        return 0 < self.rounds <= rounds_played or (
            0 < self.target <= highest_total and not is_level
        )

    def __reduce__(self) -> tuple[object, ...]:
        return rulebook_for, (self.rules,)


def _changed(rules: Rules, *groups: str) -> set[str]:
    """The options of some groups that are not at their defaults."""
    listed = [option for option in OPTIONS.values() if option.group in groups]
    return {option.key for option in listed if getattr(rules, option.key) != option.default}


@lru_cache(maxsize=256)
def rulebook_for(rules: Rules) -> Rulebook:
    return Rulebook(rules)
