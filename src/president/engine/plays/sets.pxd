cimport cython
from president.engine cimport bits, codes, judge, turns
from president.engine.action cimport Action, Actions
from president.engine.bits cimport Bits
from president.engine.plays cimport powers, ranking, wilds
from president.engine.plays.kinds cimport Kind
from president.engine.state cimport State

cpdef bint read(State s, Action play, Bits held, Bits twins, int level) noexcept
@cython.locals(kind=Kind)
cdef bint _grade(State s, Action play) noexcept
cdef void add(State s, Actions out, bint by_suit) noexcept
cdef void _begin(Actions out, Bits cards, Bits lasts) noexcept
cdef void _add_simple_sets(State s, Actions out) noexcept
cdef void _add_naturals(State s, Actions out, int level, int size, bint by_suit) noexcept
@cython.locals(every_suit=bint, is_mixed=bint)
cdef void _add_any_sets(State s, Actions out, bint by_suit) noexcept
cdef Bits _higher_cards(State s) noexcept
cdef void _add_plain_level(State s, Actions out, int level) noexcept
cdef void _add_plain_suits(Actions out, Bits own, int level, int size) noexcept
cdef bint _is_pile_unusual(State s) noexcept
cdef Bits _exceptions(State s) noexcept
@cython.locals(every_suit=bint)
cdef void add_level(State s, Actions out, int level, bint by_suit) noexcept
cdef Bits _sizes(State s, int level) noexcept
@cython.locals(room=Bits, card=Bits, chosen=Bits, twice=Bits)
cdef void _add_shape(
    State s, Actions out, int level, int naturals, Bits wild, Bits wild_twins, bint by_suit
) noexcept
cdef void _add_other_suits(State s, Actions out, Action usual) noexcept
