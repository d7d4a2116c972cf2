cimport cython
from president.engine cimport bits, codes, judge
from president.engine.action cimport Action, Actions
from president.engine.bits cimport Bits
from president.engine.plays cimport ranking, traits, wilds
from president.engine.plays.kinds cimport Kind
from president.engine.state cimport State

cpdef bint read(State s, Kind kind, Action play, Bits held, Bits twins) noexcept
cdef bint _is_straight(State s, Bits levels, int length) noexcept
@cython.locals(digits=Bits)
cdef Bits _levels_listed(Bits cards, Bits twins) noexcept
@cython.locals(digits=Bits)
cdef Bits suits_listed(Bits cards, Bits twins) noexcept
@cython.locals(listed=Bits, best_tie=Bits)
cdef void add_flushes(State s, Kind kind, Actions out, bint by_suit) noexcept
@cython.locals(has_enough=bint)
cdef bint _search(State s, Kind kind, Actions out, Bits cards, Bits once, Bits twice) noexcept
cdef void add_named(State s, Kind kind, Actions out, bint by_suit) noexcept
cdef bint _add_each_rank(
    State s, Kind kind, Actions out, Bits cards, Bits chosen, bint wants_all
) noexcept
