cimport cython
from president.bots cimport planning
from president.bots.combining.tactics cimport Tactics
from president.bots.planning cimport Planner
from president.bots.policy cimport Policy
from president.engine cimport bits, codes, places, steps, triggers
from president.engine.action cimport Action
from president.engine.bits cimport Bits
from president.engine.rulebook cimport Rulebook
from president.engine.state cimport State

cdef class CasualPolicy(Policy):
    cdef Planner planner
    cdef Rulebook book
    cdef readonly Tactics tactics
    @cython.locals(turns_round=bint)
    cdef int pick(self, State s) noexcept
    cdef int _worth(self, State s, Action action) noexcept
    @cython.locals(is_sure=bint, may_let_out=bint)
    cdef int _tempo(self, State s, Action play) noexcept
    cdef int _hand_worth(self, State s, Bits hand, Bits twins) noexcept
    @cython.locals(is_top_card=bint)
    cdef int _power_of(self, State s, Action action) noexcept
    cdef int _power(self, State s, int level) noexcept
