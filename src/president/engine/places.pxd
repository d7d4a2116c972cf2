from president.engine cimport bits, codes
from president.engine.action cimport Action
from president.engine.state cimport State

cpdef bint is_banned_finish(State s, Action play) noexcept
cdef void go_out(State s, int seat, bint offends) noexcept
cdef void topple_president(State s) noexcept
cdef void draw_lots(State s) noexcept
cdef void end_round(State s) noexcept
cpdef int place_of(State s, int seat) noexcept
