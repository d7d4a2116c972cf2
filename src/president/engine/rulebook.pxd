cimport cython
from president.engine cimport bits, codes
from president.engine.bits cimport Bits

@cython.final
cdef class Rulebook:
    cdef readonly object rules
    cdef readonly dict bit_of, card_at
    cdef readonly int levels, decks, deck_size
    cdef readonly Bits deck, deck_twins, jokers, wilds
    cdef readonly bint is_simple, suits_count, suits_count_in_exchange

    cdef readonly bint equal_by_suit, equal_allowed, equal_skips, equal_demands, match_top
    cdef readonly bint pure_beats_wild, bigger_sets, bigger_any_rank, quad_bomb
    cdef readonly bint sequences, mixed_sequences, sequences_overlap, extra_ranks
    cdef readonly Bits one_fewer, transparent, trump_jokers, trumps, spade_three

    cdef readonly bint hard_passing, once_round, turns_by_status, anticlockwise
    cdef readonly bint suit_lock, partial_lock, wild_locks, rank_lock, four_clears, claims
    cdef readonly bint leader_may_pass, beat_own_play
    cdef readonly int stalemate

    cdef readonly int revolution_set, revolution_sequence
    cdef readonly Bits jacks, sevens, tens, queens, clearing, clearing_pairs, skipping, reversing
    cdef readonly bint top_clears, sequence_effects, wild_effects, has_effects
    cdef readonly Bits banned, banned_alone, eights
    cdef readonly bint top_banned, first_offender_last, president_falls, falls_to_last_only
    cdef readonly bint last_leads_after_out, going_out_clears

    cdef readonly bint draws_ranks, reseat, president_deals, dealer_served_first
    cdef readonly bint odd_cards_to_lowest, equal_hands, aside_shown, first_card_required
    cdef readonly bint president_leads, last_leads, left_leads, asks, returns_worst
    cdef readonly Bits dealer_card, first_card
    cdef readonly int shuffle_seats, forget_ranks, hand_size, rounds, target
    cdef readonly int[6] exchange

    cpdef bint ends_match(self, Bits rounds_played, Bits highest_total) noexcept
    @cython.locals(once=Bits, twice=Bits)
    cpdef tuple pack(self, some)
    cpdef tuple unpack(self, Bits once, Bits twice=*)
