from president.engine cimport bits
from president.engine.action cimport Action
from president.engine.bits cimport Bits
from president.engine.plays cimport traits
from president.engine.rulebook cimport Rulebook
from president.engine.state cimport State

cdef Bits usable(Rulebook book, Bits naturals) noexcept
cdef Bits cheapest(State s, Bits pool, Bits twins, int wanted) noexcept
cdef Bits doubled(Bits chosen, Bits twins, int wanted) noexcept
cdef void declare_suits(State s, Action play) noexcept
cpdef int other_suits(Action play, int after) noexcept
cdef bint have_suits(Rulebook book, int suits, Bits naturals) noexcept
