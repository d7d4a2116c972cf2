cimport cython
from president.engine cimport bits, codes
from president.engine.bits cimport Bits
from president.engine.deck cimport Deck
from president.engine.effect_table cimport EffectTable
from president.engine.plays.kinds cimport Kinds

@cython.final
cdef class Rulebook(Deck):
    cdef readonly Kinds kinds
    cdef readonly EffectTable effects
    cdef readonly bint is_simple, has_effects
    cdef readonly bint suits_count, suits_count_in_exchange, wild_sets_by_suit

    cdef readonly bint equal_by_suit, equal_by_every_suit, equal_allowed, equal_skips
    cdef readonly bint equal_demands, match_top, pure_beats_wild, bigger_sets, bigger_any_rank
    cdef readonly bint sequences, mixed_sequences, extra_ranks, lone_wilds
    cdef readonly bint big_joker, jokers_pair_as_top, has_crossings, has_unusual_sets
    cdef readonly Bits one_fewer, transparent, trump_jokers, trumps, spade_three, doubtful
    cdef readonly Bits top_cards, odd_singles
    cdef readonly int[56] top_order
    cdef readonly bint skips_for_each, transparent_stacks, joker_reverses

    cdef readonly bint hard_passing, once_round, turns_by_status, anticlockwise, alternates
    cdef readonly bint suit_lock, partial_lock, wild_locks, rank_lock, four_clears, claims
    cdef readonly bint leader_may_pass, beat_own_play, last_card_rule, must_play, has_obligations
    cdef readonly bint skips_wrap, offers_lock
    cdef readonly bint sequence_effects, wild_effects, revolutions
    cdef readonly int stalemate

    cdef readonly Bits banned, banned_alone, eights
    cdef readonly bint top_banned, first_offender_last, president_falls, falls_to_last_only
    cdef readonly bint last_leads_after_out, going_out_clears, ends_at_first_out

    cdef readonly bint draws_ranks, reseat, dealer_served_first, odd_cards_to_lowest
    cdef readonly bint equal_hands, aside_shown, aside_to_lead, first_card_required
    cdef readonly bint president_leads, last_leads, left_leads, dealer_leads, dealer_leads_first
    cdef readonly bint lowest_card_stands_in, asks, pools, returns_worst, exchange_shown
    cdef readonly bint picks, returns_blind, has_exemptions, sets_exempt
    cdef readonly Bits dealer_card, first_card, exempt, low_cards
    cdef readonly int dealer_status, shuffle_seats, forget_ranks, hand_size
    cdef readonly int[6] exchange

    cdef readonly int rounds, target
    cdef readonly bint captures, counts_cards_left, rewards_not_last, partners
    cdef readonly bint pays_by_place, lowest_wins
    cdef readonly Bits dearer_from
    cdef readonly int[156] place_points
    cdef readonly int[13] widest_score, largest_hand

    @cython.locals(is_level=bint)
    cpdef bint ends_match(self, Bits rounds_played, Bits highest_total, Bits lowest_total) noexcept
