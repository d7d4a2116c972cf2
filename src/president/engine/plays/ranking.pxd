cimport cython
from president.engine cimport bits, codes
from president.engine.action cimport Action
from president.engine.bits cimport Bits
from president.engine.plays cimport powers
from president.engine.plays.kinds cimport Crossing, Kind
from president.engine.state cimport State

@cython.locals(is_higher=bint, is_stacked=bint, is_barred=bint)
cdef int on_pile(State s, Action play) noexcept
cdef int _standing(State s, Bits card) noexcept
cdef int _between_singles(State s, Action play, bint is_higher) noexcept
cpdef bint is_odd_single_on_pile(State s) noexcept
cdef int as_lead(Action play) noexcept
cdef Bits rise(State s, Bits power) noexcept
cdef bint _may_bomb(State s, Action play) noexcept
@cython.locals(crossing=Crossing, is_twos=bint, is_higher=bint)
cdef int _across_families(State s, Action play) noexcept
cpdef bint twos_may_be_fewer(State s) noexcept
@cython.locals(lead=int, is_higher=bint)
cdef int _on_same_rank(State s, Action play, bint is_bigger) noexcept
cdef int _suit_lead(State s, Action play, bint by_every_card) noexcept
cdef bint may_answer(State s, Kind kind) noexcept
cdef bint shares_group(State s, Kind kind) noexcept
cdef bint is_outranked(State s, Kind kind, int size, int level, Bits best_tie) noexcept
cpdef int strength(State s, int level) noexcept
cpdef int strength_of(State s, Action action) noexcept
cpdef Bits stronger_cards(State s, int level) noexcept
