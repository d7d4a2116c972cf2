cimport cython
from president.engine cimport bits, choices, codes, effects, exchange, judge, obligations, turns
from president.engine.action cimport Action, Actions
from president.engine.plays cimport listing, sets
from president.engine.state cimport State

cdef Actions _SHARED

cpdef void fill(State s, Actions out, bint by_suit) noexcept
cdef void _oblige(State s, Actions out) noexcept
@cython.locals(out=Actions)
cpdef list actions(State s, bint by_suit)
cpdef int expected_code(State s) noexcept
cdef void _add_choices(State s, Actions out) noexcept
cpdef int verdict(State s, int seat, Action action) noexcept
@cython.locals(role=int)
cdef int _verdict_in_trick(State s, int seat, Action action) noexcept
cpdef void take(State s, int seat, Action action) noexcept
cpdef bint attempt(State s, int seat, Action action) noexcept
cpdef int judged(State s, int seat, Action action) noexcept
