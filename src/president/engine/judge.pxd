cimport cython
from president.engine cimport codes, turns
from president.engine.action cimport Action, Actions
from president.engine.plays cimport ranking
from president.engine.state cimport State

@cython.locals(is_trump=bint)
cpdef int verdict(State s, int seat, Action play) noexcept
cdef bint keep_if_legal(State s, Actions out, Action play) noexcept
cpdef bint may_pass(State s) noexcept
@cython.locals(is_top_card=bint)
cdef bint _is_match(State s, Action play) noexcept
cdef bint _is_lone_joker_on_pile(State s) noexcept
cdef bint _completes_four(State s, int seat, Action play) noexcept
cdef int _through_locks(State s, Action play, int role) noexcept
cdef bint is_next_rank(State s, int level) noexcept
