cimport cython
from president.engine cimport bits, codes, triggers, turns
from president.engine.action cimport Action
from president.engine.state cimport State

cdef void line_up(State s, int seat, Action play) noexcept
cdef void _queue_cards(State s, int seat, Action play, int action) noexcept
cdef void queue(State s, int action, int seat, int owed, int least) noexcept
@cython.locals(is_of_cards=bint)
cdef bint start_next(State s) noexcept
cdef void _move_everyone_on(State s, int seat, int seats_left) noexcept
cdef void _drop_first(State s) noexcept
cdef void _wait_for(State s, int seat, int action) noexcept
cpdef bint may_decline(State s) noexcept
cdef bint choose(State s, Action choice) noexcept
cdef void _strike_level(State s, int level) noexcept
