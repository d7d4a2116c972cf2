cimport cython
from president.engine cimport bits, codes
from president.engine.bits cimport Bits
from president.engine.plays cimport powers, traits

@cython.final
cdef class Kind:
    cdef readonly str name, group
    cdef readonly tuple refusals
    cdef readonly Bits cards, wilds
    cdef readonly Bits[14] mates
    cdef readonly int builder, least, most, tier, grade, width, suits, tie, revolts_from
    cdef readonly bint any_size, prefers_pure, may_overlap
    cdef public int row, first_family
    cdef public bint crosses

    cdef int family_of(self, int size) noexcept
    cdef Bits power_of(self, int size, int level, Bits tie) noexcept

@cython.final
cdef class Crossing:
    cdef readonly Kind kind, on_kind
    cdef readonly Bits cards, on_cards
    cdef readonly int least, most, on_least, on_most, role

@cython.final
cdef class Kinds:
    cdef readonly list rows, crossings, bombs, others
    cdef readonly int[32] revolts_from
    cdef readonly int[16] level_at
    cdef Bits[16] below
    cdef readonly int rungs, kept_apart, largest_set, plain_size, tier_of_four
    cdef readonly Bits large_sizes, small_sizes, small_cards
    cdef readonly bint has_others, others_beat_sets, suits_count, follows_levels

    cdef void _note_unusual(self, int least, int most, Bits cards) noexcept
    cpdef Bits span(self, int top, int length) noexcept
