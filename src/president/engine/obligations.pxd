cimport cython
from president.engine cimport bits, codes, exchange, judge, places, turns
from president.engine.action cimport Action, Actions
from president.engine.bits cimport Bits
from president.engine.plays cimport listing
from president.engine.state cimport State

cpdef bint binds(State s) noexcept
@cython.locals(is_ranked=bint)
cpdef Bits highest_cards(State s) noexcept
cdef void narrow(State s, Actions out) noexcept
@cython.locals(play=Action)
cdef bint has_to_play(State s, Actions out) noexcept
@cython.locals(out=Actions, is_bound=bint, is_pass=bint, must_play=bint)
cdef int objection(State s, Action action) noexcept
