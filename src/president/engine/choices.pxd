from president.engine cimport bits, codes, triggers, turns
from president.engine.action cimport Action
from president.engine.state cimport State

cdef void line_up(State s, int seat, Action play) noexcept
cdef void _queue(State s, int phase, int seat, int owed) noexcept
cdef bint start_next(State s) noexcept
cdef bint choose(State s, Action choice) noexcept
cdef void _strike_level(State s, int level) noexcept
