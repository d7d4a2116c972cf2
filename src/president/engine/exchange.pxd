cimport cython
from president.engine cimport bits, codes, turns
from president.engine.action cimport Action
from president.engine.bits cimport Bits
from president.engine.rulebook cimport Rulebook
from president.engine.state cimport State

cpdef Bits best_card(Rulebook book, Bits cards) noexcept
cpdef Bits worst_card(Rulebook book, Bits cards) noexcept
cdef Bits _top_card(Rulebook book, Bits cards, int sign) noexcept
cdef void begin(State s) noexcept
@cython.locals(is_second_half=bint)
cdef void _next_step(State s) noexcept
cpdef Bits forced_card(State s) noexcept
cdef Bits _exempt(State s, Bits cards) noexcept
cdef Bits _as_dealt(State s, int seat) noexcept
cdef bint _next_swap_step(State s) noexcept
cdef bint _next_pool_step(State s, int pairs) noexcept
cpdef bint is_forced(State s) noexcept
cpdef Bits listed_cards(State s) noexcept
cpdef Bits on_offer(State s) noexcept
cpdef Bits twins_on_offer(State s) noexcept
cdef int verdict(State s, Bits card) noexcept
@cython.locals(is_ranked=bint)
cdef bint _may_stand_in(State s, Bits card) noexcept
cdef void take(State s, Action choice) noexcept
cdef void _use_pool(State s, Bits card, bint is_laid) noexcept
cdef void _settle_one(State s) noexcept
cdef Bits _stand_in(State s, Bits card) noexcept
cdef int _holder(State s, Bits card) noexcept
cdef void _ask(State s, int level) noexcept
cdef void _move_card(State s, int giver, int taker, Bits card) noexcept
cpdef int left_of(State s, int seat) noexcept
cpdef int first_served(State s) noexcept
cdef int _first_leader(State s) noexcept
cpdef void swap(State s, int giver, int taker, Bits card, Bits instead_of) noexcept
@cython.locals(is_decided=bint)
cpdef Bits leading_card(State s) noexcept
