cimport cython
from president.engine cimport bits, codes
from president.engine.action cimport Action
from president.engine.plays cimport reading
from president.engine.state cimport State

cpdef int amount(State s, Action play, int action) noexcept
cdef int insisted(State s, Action play, int action) noexcept
@cython.locals(row=int)
cpdef list sayings(State s, Action play)
cdef bint _may_fire(State s, Action play, int action) noexcept
cdef int _firing(State s, Action play, int row) noexcept
cpdef int clearing(State s, Action play) noexcept
cpdef int skips(State s, Action play) noexcept
cpdef bint revolts(State s, Action play) noexcept
cdef int run_after(State s, Action play) noexcept
cpdef int lock_after(State s, Action play) noexcept
