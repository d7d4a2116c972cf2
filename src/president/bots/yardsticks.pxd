cimport cython
from president.bots.policy cimport Policy
from president.engine cimport bits, codes, exchange
from president.engine.action cimport Action
from president.engine.plays cimport powers, ranking
from president.engine.state cimport State

cdef class RandomPolicy(Policy):
    cdef int pick(self, State s) noexcept

cdef class LowestPolicy(Policy):
    cdef int pick(self, State s) noexcept

@cython.locals(is_held=bint, is_special=bint)
cdef int _cost(State s, Action action) noexcept
