cimport cython
from president.bots.planning cimport Planner
from president.engine cimport bits, codes
from president.engine.action cimport Action
from president.engine.bits cimport Bits
from president.engine.state cimport State

cdef Bits fitting(Bits cards, int lock, int wilds, int size) noexcept
cdef int answers_to(State s, Planner plan, Action play, int lock, bint is_flipped) noexcept
@cython.locals(is_sure=bint)
cdef int comeback(State s, Planner plan, Action play, Bits hand, int lock) noexcept
@cython.locals(total=int)
cdef int exposure(Planner plan) noexcept
@cython.locals(commanded=int)
cdef int suits_commanded(State s, Planner plan, Bits hand) noexcept
