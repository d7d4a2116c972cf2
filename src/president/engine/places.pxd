cimport cython
from president.engine cimport bits, codes
from president.engine.action cimport Action
from president.engine.bits cimport Bits
from president.engine.rulebook cimport Rulebook
from president.engine.state cimport State

cpdef Bits banned_cards(Rulebook book, bint in_revolution, bint alone) noexcept
cdef void capture_trick(State s) noexcept
@cython.locals(eights_clear=bint)
cpdef bint is_banned_finish(State s, Action play) noexcept
cdef void go_out(State s, int seat, bint offends) noexcept
cdef void topple_president(State s) noexcept
cdef void draw_lots(State s) noexcept
cdef void end_round(State s) noexcept
@cython.locals(best=int)
cdef int _best_placed(State s, int waiting) noexcept
cdef bint _is_ahead(State s, int seat, int other) noexcept
