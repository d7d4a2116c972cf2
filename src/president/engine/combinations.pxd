cimport cython
from president.engine cimport bits, codes
from president.engine.action cimport Action
from president.engine.bits cimport Bits
from president.engine.rulebook cimport Rulebook
from president.engine.state cimport State

cdef int ANY_SUIT

cdef Bits span(Rulebook book, int top, int size) noexcept
cdef Bits usable_wilds(Rulebook book, Bits naturals) noexcept
cdef bint read_set(State s, Action play, Bits held, Bits twins, int level) noexcept
cdef bint read_sequence(State s, Action play, Bits held, Bits twins, int top, int suit) noexcept
cdef void _declare_suits(State s, Action play) noexcept
cdef int other_suits(Action play, int after) noexcept
@cython.locals(play=Action)
cpdef list readings(State s, Bits held, Bits twins)
cpdef tuple stands_for(Rulebook book, Action play)
@cython.locals(whole=Bits)
cpdef Action declared_as(Rulebook book, Action play, tuple cards)
