from president.engine cimport bits, codes, combinations, judge, sets
from president.engine.action cimport Action, Actions
from president.engine.bits cimport Bits
from president.engine.state cimport State

cdef void add_sequences(State s, Actions out, bint by_suit) noexcept
cdef void _add_suit(State s, Actions out, int first, Bits own, int suit, int wilds) noexcept
cdef bint _is_listed(Actions out, int first, int top, int size, int wilds) noexcept
cdef bint _search(
    State s, Actions out, Bits cards, Bits chosen, int wanted, int top, int size, int suit
) noexcept
cdef Bits _worth_trying(State s, Bits cards, Bits chosen) noexcept
cdef bint _try(State s, Actions out, Bits naturals, int top, int size, int suit) noexcept
