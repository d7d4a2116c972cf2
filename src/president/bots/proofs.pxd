cimport cython
from president.engine cimport bits, codes, steps
from president.engine.action cimport Action, Actions
from president.engine.state cimport State

cdef int MAX_DEPTH

@cython.final
cdef class Prover:
    cdef int seat, place
    cdef readonly int nodes
    cdef readonly bint is_open
    cdef list states, lists

    cpdef bint wins(self, Action action) noexcept
    cdef State _state(self, int depth)
    cdef Actions _actions(self, int depth)
    cdef bint _wins_after(self, int depth, int seat, Action action) noexcept
    @cython.locals(may_wait=bint)
    cdef bint _has_a_win(self, int depth, State s, Actions actions) noexcept
    cdef bint _wins_against_all(self, int depth, State s, Actions actions) noexcept
